"""A poll names the screen that it is part of. While that still suits, only its panel changes."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from flask import request, url_for

from mnemosaic.models.lobbies import LobbyRecord, LobbyState
from mnemosaic.services.lobbies.views import LobbyView
from mnemosaic.web.htmx import is_htmx


class Kind(StrEnum):
    DOOR = "door"
    LOBBY = "lobby"
    GAME = "game"
    AFTER_A_TURN = "after"
    RESULT = "finished"
    OPTIONS = "options"
    TV = "screen"


_KINDS = frozenset(Kind)
BIG_SCREEN = Kind.TV
OPTIONS = Kind.OPTIONS


@dataclass(frozen=True)
class Screen:
    """Two that are equal differ at most in their panels."""

    kind: Kind
    launch: int = 0
    game: str = ""
    scene: str = ""

    def __str__(self) -> str:
        return f"{self.kind}-{self.launch}-{self.game}-{self.scene}".rstrip("-")

    @classmethod
    def read(cls, text: "Screen | str") -> "Screen":
        """Whatever is not understood equals no screen of today's, and so gets a whole page."""
        if isinstance(text, Screen):
            return text
        kind, launch, game, scene = [*text.split("-", 3), "", "", ""][:4]
        known = Kind(kind) if kind in _KINDS else Kind.GAME if kind else Kind.DOOR
        return cls(known, int(launch) if launch.isdecimal() and len(launch) < 9 else 0, game, scene)

    @classmethod
    def main(cls, view: LobbyView, scene: str = "") -> "Screen":
        """What the lobby's own address shows. A game may divide it into scenes."""
        if not view.is_in:
            return cls(Kind.DOOR, scene=str(view.barrier))
        if view.state is LobbyState.OPEN:
            return cls(Kind.LOBBY, view.launches, view.game, "host" if view.may_host else "guest")
        if view.stage:
            return cls(Kind.GAME, view.launches, view.game, scene or view.stage)
        return cls(Kind.RESULT, view.launches, view.game, scene or cls._role(view))

    @classmethod
    def beside(cls, kind: Kind, view: LobbyView) -> "Screen":
        return cls(kind, view.launches, view.game, view.stage or view.state)

    @classmethod
    def result(cls, view: LobbyView) -> "Screen | None":
        """Of the last game, for someone in the lobby, until another is launched or chosen."""
        is_last = view.is_in and not view.stage and view.played[-1:] == (view.game,)
        is_shown = is_last and not view.is_picked
        return cls(Kind.RESULT, view.launches, view.game, cls._role(view)) if is_shown else None

    @staticmethod
    def _role(view: LobbyView) -> str:
        """A result has the next game's cards for its host, whoever that becomes."""
        return "host" if view.is_host else ""

    @property
    def is_of_a_game(self) -> bool:
        """Whether it dates from a game or its end, rather than from the lobby or its door."""
        return self.kind not in (Kind.DOOR, Kind.LOBBY) and self.scene != LobbyState.OPEN


def main_page(view: LobbyView) -> str:
    return str(Screen.main(view))


def side_page(kind: str, view: LobbyView) -> str:
    return str(Screen.beside(Screen.read(kind).kind, view))


def result_page(view: LobbyView) -> str:
    return str(Screen.result(view) or Screen(Kind.RESULT, view.launches, view.game))


def is_of_a_game(showing: str) -> bool:
    return Screen.read(showing).is_of_a_game


def is_watching() -> bool:
    """Whether this request is the poll of a `watch` macro, and not a form or a link."""
    return is_htmx() and "showing" in request.args


def address(lobby: LobbyRecord | LobbyView, page: str = "show", **query: Any) -> str:
    return url_for(f"lobbies.{page}", door=lobby.door, code=lobby.code, **query)
