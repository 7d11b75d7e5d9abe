"""Which page a lobby shows to a visitor now. Once it is launched, its game's pages take over."""

from typing import Any, Protocol

from flask import Response, request

from mnemosaic import languages
from mnemosaic.blueprints import match_pages, room_pages
from mnemosaic.blueprints.page_names import Kind, Screen, address
from mnemosaic.models import records
from mnemosaic.models.codes import CodeKind
from mnemosaic.models.lobbies import Lobby, LobbyRecord, LobbyState
from mnemosaic.rules.messages import READER
from mnemosaic.services.lobbies import door, snapshots
from mnemosaic.services.lobbies.games import GAMES
from mnemosaic.services.lobbies.views import LobbyView, lobby_view
from mnemosaic.web import language, limits
from mnemosaic.web.htmx import fragment, go_to, page
from mnemosaic.web.sessions import viewer


class GamePages(Protocol):
    def game_page(self, lobby: LobbyRecord, status: int, context: dict[str, Any]) -> Response:
        """In play or finished, for someone who is in the lobby."""

    def big_screen(self, lobby: LobbyRecord, context: dict[str, Any]) -> Response:
        """In play or finished, for nobody in particular."""

    def update(self, lobby: LobbyRecord, view: LobbyView, showing: Screen | str) -> Response | None:
        """In play or finished: the panel of the screen, or None if another suits now."""

    def lobby_parts(self, game: str) -> str:
        """The template with the macros that a lobby asks of this game."""

    def result_url(self, code: str, launch: int) -> str:
        """Open to anyone with the code, for good."""


PAGES: dict[CodeKind, GamePages] = {CodeKind.ROOM: room_pages, CodeKind.MATCH: match_pages}


def read(code: str) -> LobbyRecord:
    """Asking for a lobby in which one has a seat is no guess at a code."""
    lobby = snapshots.by_code(code.upper()) if code.isalpha() else None
    if lobby and lobby.seat_of(viewer()):
        return lobby
    with limits.guessing_codes():
        return lobby or snapshots.of(door.find(code))


def find(code: str) -> Lobby:
    """For a use case."""
    return records.tracked(Lobby, read(code))


def game_parts(game: str) -> str:
    return PAGES[GAMES[game].code_kind].lobby_parts(game)


def result_url(lobby: LobbyRecord | LobbyView, launch: int | None = None) -> str | None:
    """Of the last game that has ended, unless one is named. It opens as the game that it was."""
    launch = lobby.launches - (lobby.state is LobbyState.PLAYING) if launch is None else launch
    if not 0 < launch <= len(lobby.played):
        return None
    return PAGES[GAMES[lobby.played[launch - 1]].code_kind].result_url(lobby.code, launch)


def elsewhere(lobby: LobbyRecord, launch: int | None, kind: CodeKind) -> Response | None:
    """The way to a launch that was of another kind of game than its address says."""
    played = [GAMES[name].code_kind for name in lobby.played]
    is_other = played[launch - 1 : launch] != [kind] if launch else kind not in played
    url = result_url(lobby, launch or None) if is_other else None
    return go_to(url) if url else None


def lobby_page(lobby: LobbyRecord, status: int = 200, **context: Any) -> Response:
    lobby = snapshots.of(lobby)
    view = lobby_view(lobby, viewer())
    context |= {"lobby": view, "showing": Screen.main(view), "url": address(view)}
    if not view.is_in:
        return page("lobbies/door.html", status, **context)
    if view.state is LobbyState.OPEN:
        result = Screen.result(view)
        if not (result and _comes_from_a_game()):
            return page("lobbies/lobby.html", status, **context)
        context |= {"showing": result, "url": address(view, showing=result)}
    return PAGES[view.kind].game_page(lobby, status, context)


def options_page(lobby: LobbyRecord, status: int = 200, **context: Any) -> Response:
    lobby = snapshots.of(lobby)
    view = lobby_view(lobby, viewer())
    if not view.is_in:
        return go_to(address(view))
    context |= {"lobby": view, "showing": Screen.beside(Kind.OPTIONS, view)}
    return page("lobbies/options.html", status, **context)


def speak_to_the_tv() -> None:
    """It has a language of its own, even as a tab of the host's browser."""
    READER.set(languages.get(language.of_the_request("tv_language")))


def big_screen(lobby: LobbyRecord) -> Response:
    speak_to_the_tv()
    lobby = snapshots.of(lobby)
    view = lobby_view(lobby, None)
    context: dict[str, Any] = {"lobby": view, "showing": Screen(Kind.TV)}
    if view.state in (LobbyState.OPEN, LobbyState.CLOSED):
        return page("tv/lobby.html", **context)
    return PAGES[view.kind].big_screen(lobby, context)


def changed_view(lobby: LobbyRecord, view: LobbyView, showing: Screen | str) -> Response:
    lobby, showing = snapshots.of(lobby), Screen.read(showing)
    if showing.kind is Kind.TV:
        return big_screen(lobby)  # It has no form to spare.
    if view.is_in and view.state is not LobbyState.OPEN:
        return PAGES[view.kind].update(lobby, view, showing) or lobby_page(lobby)
    # Someone who is still reading the result is told of a rematch, and not dragged to it.
    if showing in (Screen.main(view), Screen.beside(Kind.OPTIONS, view), Screen.result(view)):
        return fragment("lobbies/_panel.html", lobby=view, showing=showing)
    return lobby_page(lobby)


def _comes_from_a_game() -> bool:
    """They get its result first, however soon the host has called the rematch."""
    is_a_move = request.method == "POST" and request.blueprint not in ("lobbies", "night")
    return is_a_move or Screen.read(request.args.get("showing", "")).is_of_a_game
