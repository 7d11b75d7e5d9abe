"""Which page a lobby shows to a visitor now. Once it is launched, its game's pages take over."""

from typing import Any, Protocol

from flask import Response, request

from mnemosaic.blueprints import match_pages, room_pages
from mnemosaic.blueprints.page_names import (
    BIG_SCREEN,
    OPTIONS,
    address,
    is_of_a_game,
    main_page,
    result_page,
    side_page,
)
from mnemosaic.models.codes import CodeKind
from mnemosaic.models.lobbies import Lobby, LobbyState
from mnemosaic.services.lobbies import door
from mnemosaic.services.lobbies.views import LobbyView, lobby_view
from mnemosaic.web import limits
from mnemosaic.web.htmx import fragment, go_to, page
from mnemosaic.web.sessions import visitor


class GamePages(Protocol):
    def game_page(self, lobby: Lobby, status: int, context: dict[str, Any]) -> Response:
        """In play or finished, for someone who is in the lobby."""

    def big_screen(self, lobby: Lobby, context: dict[str, Any]) -> Response:
        """In play or finished, for nobody in particular."""

    def update(self, lobby: Lobby, view: LobbyView, showing: str) -> Response | None:
        """In play: the panel of the page that is showing, or None if another page suits now."""


PAGES: dict[CodeKind, GamePages] = {CodeKind.ROOM: room_pages, CodeKind.MATCH: match_pages}
_MOVES = ("matches.act", "rooms.cast", "rooms.decline")


def find(code: str) -> Lobby:
    if lobby := door.find_own(code, visitor()):
        return lobby
    with limits.guessing_codes():
        return door.find(code)


def lobby_page(lobby: Lobby, status: int = 200, **context: Any) -> Response:
    view = lobby_view(lobby, visitor())
    context |= {"lobby": view, "showing": main_page(view), "url": address(view)}
    if not view.is_in:
        return page("lobbies/door.html", status, **context)
    if view.state is LobbyState.OPEN:
        if not (view.launches and _comes_from_a_game()):
            return page("lobbies/lobby.html", status, **context)
        context |= {"showing": result_page(view), "url": address(view, showing=result_page(view))}
    return PAGES[view.kind].game_page(lobby, status, context)


def options_page(lobby: Lobby, status: int = 200, **context: Any) -> Response:
    view = lobby_view(lobby, visitor())
    if not view.is_in:
        return go_to(address(view))
    context |= {"lobby": view, "showing": side_page(OPTIONS, view)}
    return page("lobbies/options.html", status, **context)


def big_screen(lobby: Lobby) -> Response:
    view = lobby_view(lobby, None)
    context: dict[str, Any] = {"lobby": view, "showing": side_page(BIG_SCREEN, view)}
    if view.state is LobbyState.OPEN:
        return page("lobbies/big_screen.html", **context)
    return PAGES[view.kind].big_screen(lobby, context)


def changed_view(lobby: Lobby, view: LobbyView, showing: str) -> Response:
    is_big_screen = showing.startswith(BIG_SCREEN)
    if view.stage and (view.is_in or is_big_screen):
        panel = PAGES[view.kind].update(lobby, view, showing)
    else:
        panel = _panel_between_games(view, showing)
    return panel or (big_screen(lobby) if is_big_screen else lobby_page(lobby))


def _comes_from_a_game() -> bool:
    """They get its result first, however soon the host has called the rematch."""
    return request.endpoint in _MOVES or is_of_a_game(request.args.get("showing", ""))


def _panel_between_games(view: LobbyView, showing: str) -> Response | None:
    # Someone who is still reading the result is told of the rematch, not dragged to it.
    is_reading = view.is_in and showing == result_page(view)
    kind = showing.partition("-")[0]
    if is_reading or showing in (main_page(view), side_page(kind, view)):
        return fragment("lobbies/_panel.html", lobby=view, showing=showing)
    return None
