"""The pages of a match. A game brings its own templates, in `templates/matches/<game>/`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from flask import Response, url_for

from mnemosaic.blueprints.page_names import Kind, Screen
from mnemosaic.models.lobbies import LobbyRecord
from mnemosaic.services.lobbies.views import LobbyView
from mnemosaic.services.matches import views
from mnemosaic.web.htmx import fragment, page
from mnemosaic.web.sessions import viewer


@dataclass(frozen=True)
class Staging:
    scene: Callable[[Any], str]
    """Names the scene of a view. Within one, polls leave the player's forms alone."""
    replayed_rounds: range | None = None
    """If the replay goes through the review, a round at each step, rather than through the log."""


STAGING = {
    "soul": Staging(lambda view: f"{view.round}-{'board' if view.rows else 'study'}"),
    "pathcat": Staging(lambda view: str(view.phase), replayed_rounds=range(2, 8)),
    "advent": Staging(lambda view: str(view.round), replayed_rounds=range(1, 9)),
}


def lobby_parts(game: str) -> str:
    return f"matches/{game}/lobby.html"


def result_url(code: str, launch: int) -> str:
    return url_for("matches.review", code=code, launch=launch)


def game_page(lobby: LobbyRecord, status: int, context: dict[str, Any]) -> Response:
    view = context["lobby"]
    if view.stage is None:
        match = views.find_ended(lobby)
        context |= {"table": views.table(match, viewer()), "review": views.review(match)}
        return page("matches/result.html", status, **context)
    moment = views.now(lobby, viewer())
    context |= {"moment": moment, "showing": _scene(view, moment)}
    return page(f"matches/{view.game}/play.html", status, **context)


def big_screen(lobby: LobbyRecord, context: dict[str, Any]) -> Response:
    view = context["lobby"]
    if view.stage is None:
        table = views.table(views.find_ended(lobby), None)
        return page("matches/tv_end.html", table=table, **context)
    moment = views.now(lobby, None)
    context |= {"moment": moment, "view": moment.view, "table": moment.table}
    return page(f"matches/{view.game}/tv.html", **context)


def update(lobby: LobbyRecord, view: LobbyView, showing: Screen | str) -> Response | None:
    showing = Screen.read(showing)
    if showing in (Screen.beside(Kind.OPTIONS, view), Screen.result(view)):
        return fragment("lobbies/_panel.html", lobby=view, showing=showing)
    moment = views.now(lobby, viewer()) if view.stage else None
    if moment is None or showing != _scene(view, moment):
        return None
    return fragment(f"matches/{view.game}/_update.html", lobby=view, showing=showing, moment=moment)


def _scene(view: LobbyView, moment: views.Moment) -> Screen:
    return Screen.main(view, STAGING[view.game].scene(moment.view))
