"""Which page a lobby shows to a visitor now, and the panel in it that polls keep up to date.

A poll names the page that it is part of. While that page still suits, only the panel is
replaced, so that no form beside it is disturbed.
"""

from typing import Any

from flask import Response, render_template, url_for
from markupsafe import Markup

from mnemosaic.models.lobbies import Lobby, LobbyState
from mnemosaic.services.lobbies import door, presence
from mnemosaic.services.lobbies.views import LobbyView, lobby_view
from mnemosaic.services.modes import room_views
from mnemosaic.web import limits
from mnemosaic.web.htmx import fragment, is_htmx, page, see_other
from mnemosaic.web.sessions import visitor

BIG_SCREEN = "screen"
AFTER_A_TURN = "after"


def find(code: str) -> Lobby:
    if lobby := door.find_own(code, visitor()):
        return lobby
    with limits.guessing_codes():
        return door.find(code)


def lobby_page(lobby: Lobby, status: int = 200, **context: Any) -> Response:
    view = lobby_view(lobby, visitor())
    context |= {"lobby": view, "showing": page_name(view), "url": _url(view)}
    if not view.is_in:
        return page("lobbies/door.html", status, **context)
    if view.state is LobbyState.OPEN:
        return page("lobbies/lobby.html", status, **context)
    if view.state is LobbyState.FINISHED:
        reveal = room_views.reveal(lobby, visitor())
        return page("rooms/reveal.html", status, reveal=reveal, **context)
    playing = room_views.current_round(lobby, visitor())
    if playing.ready and is_htmx():
        return page("turns/screen.html", screen="ready", view=playing.ready)
    if playing.your_turn_id:
        return see_other("turns.show", turn_id=playing.your_turn_id)
    return page("rooms/waiting.html", status, round=playing, **context)


def big_screen(lobby: Lobby) -> Response:
    """Whoever opens it, it is built for nobody in particular."""
    view = lobby_view(lobby, None)
    is_over = view.state in (LobbyState.FINISHED, LobbyState.CLOSED)
    return page(
        "rooms/big_screen.html",
        lobby=view,
        showing=_screen_name(view),
        round=room_views.current_round(lobby, None) if view.state is LobbyState.PLAYING else None,
        reveal=room_views.reveal(lobby, None) if is_over else None,
    )


def page_name(view: LobbyView) -> str:
    if not view.is_in:
        return f"door-{view.barrier}"
    if view.state is LobbyState.OPEN:
        return f"lobby-{'host' if view.may_host else 'guest'}-{view.launches}"
    return f"{view.state}-{view.launches}"


def changed_view(lobby: Lobby, view: LobbyView, showing: str) -> Response:
    if showing.startswith(BIG_SCREEN):
        return _panel(lobby, view, showing) if showing == _screen_name(view) else big_screen(lobby)
    if view.state is LobbyState.PLAYING and view.is_in:
        playing = room_views.current_round(lobby, visitor())
        if showing == f"{AFTER_A_TURN}-{page_name(view)}" or (
            showing == page_name(view) and not playing.your_turn_id
        ):
            return fragment("lobbies/_panel.html", lobby=view, showing=showing, round=playing)
        return lobby_page(lobby)
    # Someone who is still reading the reveal is told of the rematch, not dragged to it.
    is_reading = view.is_in and showing == f"{LobbyState.FINISHED}-{view.launches}"
    if is_reading or showing in (page_name(view), f"{AFTER_A_TURN}-{page_name(view)}"):
        return _panel(lobby, view, showing)
    return lobby_page(lobby)


def panel_after_a_turn(code: str) -> Markup:
    """For the side-by-side of a room's turn, under which the next round appears."""
    lobby = door.find(code)
    presence.visit(lobby, visitor())
    view = lobby_view(lobby, visitor())
    showing = f"{AFTER_A_TURN}-{page_name(view)}"
    return Markup(render_template("lobbies/_panel.html", **_panel_context(lobby, view, showing)))


def _panel(lobby: Lobby, view: LobbyView, showing: str) -> Response:
    return fragment("lobbies/_panel.html", **_panel_context(lobby, view, showing))


def _panel_context(lobby: Lobby, view: LobbyView, showing: str) -> dict[str, Any]:
    viewer = visitor() if view.is_in else None
    playing = room_views.current_round(lobby, viewer) if view.state is LobbyState.PLAYING else None
    return {"lobby": view, "showing": showing, "round": playing}


def _screen_name(view: LobbyView) -> str:
    return f"{BIG_SCREEN}-{view.state}-{view.launches}"


def _url(view: LobbyView) -> str:
    return url_for("lobbies.show", code=view.code)
