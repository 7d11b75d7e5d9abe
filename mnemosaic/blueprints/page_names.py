"""A poll names the page that it is part of. While that page still suits, only its panel changes."""

from typing import Any

from flask import url_for

from mnemosaic.models.lobbies import Lobby, LobbyState
from mnemosaic.services.lobbies.views import LobbyView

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


def address(lobby: Lobby | LobbyView, page: str = "show", **query: Any) -> str:
    return url_for(f"lobbies.{page}", door=lobby.door, code=lobby.code, **query)
