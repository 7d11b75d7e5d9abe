"""The pages of a match. A game brings its own templates, in `templates/matches/<game>/`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from flask import Response

from mnemosaic.blueprints.page_names import BIG_SCREEN, OPTIONS, address, side_page
from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.players import Player
from mnemosaic.services.lobbies.views import LobbyView
from mnemosaic.services.matches import views
from mnemosaic.web.htmx import fragment, page
from mnemosaic.web.sessions import visitor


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


def game_page(lobby: Lobby, status: int, context: dict[str, Any]) -> Response:
    return _page(lobby, visitor(), status, context)


def big_screen(lobby: Lobby, context: dict[str, Any]) -> Response:
    return _page(lobby, None, 200, context | {"url": address(lobby, "big_screen")})


def update(lobby: Lobby, view: LobbyView, showing: str) -> Response | None:
    if showing == side_page(OPTIONS, view):
        return fragment("lobbies/_panel.html", lobby=view, showing=showing)
    moment = views.now(lobby, visitor() if view.is_in else None)
    if showing != _scene(view, moment):
        return None
    return fragment(f"matches/{view.game}/_update.html", lobby=view, showing=showing, moment=moment)


def _page(lobby: Lobby, viewer: Player | None, status: int, context: dict[str, Any]) -> Response:
    view = context["lobby"]
    if view.stage is None:
        match = views.find_ended(lobby)
        context |= {"table": views.table(match, viewer), "review": views.review(match)}
        return page("matches/result.html", status, **context)
    moment = views.now(lobby, viewer)
    context |= {"moment": moment, "showing": _scene(view, moment)}
    return page(f"matches/{view.game}/play.html", status, **context)


def _scene(view: LobbyView, moment: views.Moment) -> str:
    name = side_page("match" if view.is_in else BIG_SCREEN, view)
    return f"{name}-{STAGING[view.game].scene(moment.view)}"
