"""A poll names the page that it is part of. While that page still suits, only its panel changes."""

from typing import Any

from flask import request, url_for

from mnemosaic.models.lobbies import Lobby, LobbyState
from mnemosaic.services.lobbies.views import LobbyView
from mnemosaic.web.htmx import is_htmx

BIG_SCREEN = "screen"
OPTIONS = "options"


def main_page(view: LobbyView) -> str:
    if not view.is_in:
        return f"door-{view.barrier}"
    if view.state is LobbyState.OPEN:
        return f"lobby-{'host' if view.may_host else 'guest'}-{view.launches}"
    return f"{view.stage or view.state}-{view.launches}"


def side_page(kind: str, view: LobbyView) -> str:
    return f"{kind}-{view.stage or view.state}-{view.launches}"


def result_page(view: LobbyView) -> str:
    return f"{LobbyState.FINISHED}-{view.launches}"


def is_of_a_game(showing: str) -> bool:
    """Whether this page dates from a game or its end, rather than from the lobby or its door."""
    words = showing.split("-")[:2]
    return bool(showing) and {"door", "lobby", LobbyState.OPEN}.isdisjoint(words)


def is_watching() -> bool:
    """Whether this request is the poll of a `watch` macro, and not a form or a link."""
    return is_htmx() and "showing" in request.args


def address(lobby: Lobby | LobbyView, page: str = "show", **query: Any) -> str:
    return url_for(f"lobbies.{page}", door=lobby.door, code=lobby.code, **query)
