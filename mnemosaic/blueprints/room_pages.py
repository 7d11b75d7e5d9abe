"""The pages of a room, from its launch to its reveal."""

from typing import Any

from flask import Response, render_template, request, url_for
from markupsafe import Markup

from mnemosaic.blueprints.page_names import Kind, Screen
from mnemosaic.models.lobbies import LobbyRecord
from mnemosaic.models.rooms import Stage
from mnemosaic.services.lobbies import presence, snapshots
from mnemosaic.services.lobbies.views import LobbyView, lobby_view
from mnemosaic.services.modes.room import game, slides, views
from mnemosaic.services.modes.room.reveal import last_reveal
from mnemosaic.web.htmx import fragment, is_htmx, page, see_other
from mnemosaic.web.sessions import viewer

AFTER_A_TURN = Kind.AFTER_A_TURN


def lobby_parts(game: str) -> str:
    return "rooms/lobby.html"


def result_url(code: str, launch: int) -> str:
    return url_for("rooms.last_reveal", code=code, launch=launch)


def game_page(lobby: LobbyRecord, status: int, context: dict[str, Any]) -> Response:
    view = context["lobby"]
    if view.stage == Stage.ROLES:
        return page("rooms/role.html", status, role=views.role(lobby, viewer()), **context)
    playing = _round(lobby, view)
    if playing is None:
        if slide := slides.current(lobby, viewer()):
            context |= {"slide": slide, "showing": _show(view)}
        # Under the show it is for a browser without styles, and htmx runs in none such.
        reveal = None if slide and is_htmx() else last_reveal(lobby, viewer())
        return page("rooms/reveal.html", status, reveal=reveal, **context)
    if playing.ready and is_htmx():
        return page("turns/screen.html", screen="ready", view=playing.ready)
    if playing.your_turn_id:
        return see_other("turns.show", turn_id=playing.your_turn_id)
    return page("rooms/waiting.html", status, round=playing, **context)


def big_screen(lobby: LobbyRecord, context: dict[str, Any]) -> Response:
    view = context["lobby"]
    if view.stage == Stage.ROUNDS:
        return page("rooms/tv_round.html", round=_round(lobby, view), **context)
    if slide := slides.current(lobby, None):
        return page("rooms/tv_show.html", slide=slide, **context)
    if view.stage:
        return page("rooms/tv_stage.html", time_left=views.stage_time_left(lobby), **context)
    return page("rooms/tv_end.html", reveal=last_reveal(lobby, None), **context)


def update(lobby: LobbyRecord, view: LobbyView, showing: Screen | str) -> Response | None:
    showing, playing = Screen.read(showing), _round(lobby, view)
    context = {"lobby": view, "showing": showing, "round": playing}
    if showing == Screen.beside(Kind.OPTIONS, view):
        is_awaited = bool(playing and playing.your_turn_id)
        return fragment("lobbies/_panel.html", is_awaited=is_awaited, **context)
    if playing:
        is_waiting = showing == Screen.main(view) and not playing.your_turn_id
        suits = is_waiting or showing == Screen.beside(Kind.AFTER_A_TURN, view)
        return fragment("rooms/_panel.html", **context) if suits else None
    if slide := slides.current(lobby, viewer()):
        suits = showing == _show(view)
        return fragment("rooms/_step.html", slide=slide, **context) if suits else None
    if showing != Screen.main(view):
        return None
    if view.stage:
        return fragment("rooms/_update.html", time_left=views.stage_time_left(lobby), **context)
    return fragment("lobbies/_panel.html", **context)


def panel_after_a_turn(lobby_id: int) -> Markup:
    """For the side-by-side of a room's turn, under which the next round appears."""
    lobby = snapshots.by_id(lobby_id)
    presence.visit(lobby, viewer(), judges_deadlines=request.method == "GET")
    view = lobby_view(lobby := snapshots.of(lobby), viewer())
    showing, playing = Screen.beside(Kind.AFTER_A_TURN, view), _round(lobby, view)
    return Markup(render_template("rooms/_panel.html", lobby=view, showing=showing, round=playing))


def _show(view: LobbyView) -> Screen:
    return Screen.main(view, "lead" if view.is_host else "show")


def _round(lobby: LobbyRecord, view: LobbyView) -> views.Round | None:
    if view.game != game.GAME.name or view.stage != Stage.ROUNDS:
        return None
    return views.current_round(lobby, viewer() if view.is_in else None)
