"""Which page a lobby shows to a visitor now, and the panel in it that polls keep up to date.

A poll names the page that it is part of. While that page still suits, only the panel is
replaced, so that no form beside it is disturbed.
"""

from typing import Any

from flask import Response, render_template, url_for
from markupsafe import Markup

from mnemosaic.models.lobbies import Lobby, LobbyState
from mnemosaic.models.rooms import Stage
from mnemosaic.services.lobbies import door, presence
from mnemosaic.services.lobbies.views import LobbyView, lobby_view
from mnemosaic.services.modes.room import reveal as room_reveal
from mnemosaic.services.modes.room import views as room_views
from mnemosaic.web import limits
from mnemosaic.web.htmx import fragment, is_htmx, page, see_other
from mnemosaic.web.sessions import visitor

BIG_SCREEN = "screen"
AFTER_A_TURN = "after"
OPTIONS = "options"


def find(code: str) -> Lobby:
    if lobby := door.find_own(code, visitor()):
        return lobby
    with limits.guessing_codes():
        return door.find(code)


def lobby_page(lobby: Lobby, status: int = 200, **context: Any) -> Response:
    view = lobby_view(lobby, visitor())
    context |= {
        "lobby": view,
        "showing": page_name(view),
        "url": url_for("lobbies.show", code=view.code),
    }
    if not view.is_in:
        return page("lobbies/door.html", status, **context)
    if view.state is LobbyState.OPEN:
        return page("lobbies/lobby.html", status, **context)
    if view.stage == Stage.ROLES:
        return page("rooms/role.html", status, role=room_views.role(lobby, visitor()), **context)
    playing = _round(lobby, view)
    if playing is None:
        reveal = room_reveal.last_reveal(lobby, visitor())
        return page("rooms/reveal.html", status, reveal=reveal, **context)
    if playing.ready and is_htmx():
        return page("turns/screen.html", screen="ready", view=playing.ready)
    if playing.your_turn_id:
        return see_other("turns.show", turn_id=playing.your_turn_id)
    return page("rooms/waiting.html", status, round=playing, **context)


def options_page(lobby: Lobby, status: int = 200, **context: Any) -> Response:
    view = lobby_view(lobby, visitor())
    if not view.is_in:
        return see_other("lobbies.show", code=lobby.code)
    context |= {"lobby": view, "showing": _name(OPTIONS, view), "round": _round(lobby, view)}
    return page("lobbies/options.html", status, **context)


def big_screen(lobby: Lobby) -> Response:
    """Whoever opens it, it is built for nobody in particular."""
    view = lobby_view(lobby, None)
    is_revealed = view.state is not LobbyState.OPEN and view.stage in (None, Stage.VOTE)
    return page(
        "rooms/big_screen.html",
        lobby=view,
        showing=_name(BIG_SCREEN, view),
        round=_round(lobby, view),
        reveal=room_reveal.last_reveal(lobby, None) if is_revealed else None,
    )


def page_name(view: LobbyView) -> str:
    if not view.is_in:
        return f"door-{view.barrier}"
    if view.state is LobbyState.OPEN:
        return f"lobby-{'host' if view.may_host else 'guest'}-{view.launches}"
    return f"{view.stage or view.state}-{view.launches}"


def changed_view(lobby: Lobby, view: LobbyView, showing: str) -> Response:
    playing = _round(lobby, view)
    if showing.startswith(BIG_SCREEN):
        suits = showing == _name(BIG_SCREEN, view)
    elif showing == page_name(view):
        suits = not (playing and playing.your_turn_id)
    else:
        # Someone who is still reading the reveal is told of the rematch, not dragged to it.
        is_reading = showing == f"finished-{view.launches}" and view.state is LobbyState.OPEN
        suits = is_reading or showing in (_name(AFTER_A_TURN, view), _name(OPTIONS, view))
    if suits:
        return fragment("lobbies/_panel.html", lobby=view, showing=showing, round=playing)
    return big_screen(lobby) if showing.startswith(BIG_SCREEN) else lobby_page(lobby)


def panel_after_a_turn(code: str) -> Markup:
    """For the side-by-side of a room's turn, under which the next round appears."""
    lobby = door.find(code)
    presence.visit(lobby, visitor())
    view = lobby_view(lobby, visitor())
    context = {"lobby": view, "showing": _name(AFTER_A_TURN, view), "round": _round(lobby, view)}
    return Markup(render_template("lobbies/_panel.html", **context))


def _round(lobby: Lobby, view: LobbyView) -> room_views.Round | None:
    viewer = visitor() if view.is_in else None
    return room_views.current_round(lobby, viewer) if view.stage else None


def _name(kind: str, view: LobbyView) -> str:
    return f"{kind}-{view.stage or view.state}-{view.launches}"
