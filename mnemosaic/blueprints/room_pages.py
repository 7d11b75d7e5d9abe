"""The pages of a room, from its launch to its reveal."""

from typing import Any

from flask import Response, render_template, request
from markupsafe import Markup

from mnemosaic.blueprints.page_names import BIG_SCREEN, OPTIONS, main_page, side_page
from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.rooms import Stage
from mnemosaic.services.lobbies import door, presence
from mnemosaic.services.lobbies.views import LobbyView, lobby_view
from mnemosaic.services.modes.room import views
from mnemosaic.services.modes.room.reveal import last_reveal
from mnemosaic.web.htmx import fragment, is_htmx, page, see_other
from mnemosaic.web.sessions import visitor

AFTER_A_TURN = "after"


def game_page(lobby: Lobby, status: int, context: dict[str, Any]) -> Response:
    view = context["lobby"]
    if view.stage == Stage.ROLES:
        return page("rooms/role.html", status, role=views.role(lobby, visitor()), **context)
    playing = _round(lobby, view)
    if playing is None:
        return page("rooms/reveal.html", status, reveal=last_reveal(lobby, visitor()), **context)
    if playing.ready and is_htmx():
        return page("turns/screen.html", screen="ready", view=playing.ready)
    if playing.your_turn_id:
        return see_other("turns.show", turn_id=playing.your_turn_id)
    return page("rooms/waiting.html", status, round=playing, **context)


def big_screen(lobby: Lobby, context: dict[str, Any]) -> Response:
    view = context["lobby"]
    if view.stage in (None, Stage.VOTE):
        return page("rooms/big_screen.html", reveal=last_reveal(lobby, None), **context)
    return page("lobbies/big_screen.html", round=_round(lobby, view), **context)


def update(lobby: Lobby, view: LobbyView, showing: str) -> Response | None:
    playing = _round(lobby, view)
    if showing == main_page(view):
        suits = not (playing and playing.your_turn_id)
    else:
        suits = showing in [side_page(kind, view) for kind in (AFTER_A_TURN, BIG_SCREEN, OPTIONS)]
    if not suits:
        return None
    context = {"lobby": view, "showing": showing, "round": playing}
    if showing.startswith((Stage.ROLES, Stage.VOTE, f"{BIG_SCREEN}-{Stage.VOTE}")):
        return fragment("rooms/_update.html", time_left=views.stage_time_left(lobby), **context)
    return fragment("lobbies/_panel.html", **context)


def panel_after_a_turn(lobby_id: int) -> Markup:
    """For the side-by-side of a room's turn, under which the next round appears."""
    lobby = door.by_id(lobby_id)
    presence.visit(lobby, visitor(), judges_deadlines=request.method == "GET")
    view = lobby_view(lobby, visitor())
    showing, playing = side_page(AFTER_A_TURN, view), _round(lobby, view)
    return Markup(
        render_template("lobbies/_panel.html", lobby=view, showing=showing, round=playing)
    )


def _round(lobby: Lobby, view: LobbyView) -> views.Round | None:
    return views.current_round(lobby, visitor() if view.is_in else None) if view.stage else None
