"""The one way in which pages and polls read a lobby: with its seats, and of one moment.

Whatever else a page reads is of that moment too, so a stamp never runs ahead of its view.
"""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

from mnemosaic.models.base import db
from mnemosaic.models.lobbies import LOBBY_BY_CODE, LobbyRecord, whole_lobby

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


def once(work_out: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """For what is the same for every reader. Its result lasts as long as the snapshot."""

    @wraps(work_out)
    def known(*arguments: *Arguments) -> T:
        results, key = db.lease.snapshot(), (work_out, *arguments)
        if key not in results:
            results[key] = work_out(*arguments)
        result: T = results[key]
        return result

    return known


@once
def by_code(letters: str) -> LobbyRecord | None:
    if lobby := LOBBY_BY_CODE.first(code=letters):
        db.lease.snapshot()[LobbyRecord, lobby.id] = lobby
    return lobby


def by_id(lobby_id: int) -> LobbyRecord:
    known, key = db.lease.snapshot(), (LobbyRecord, lobby_id)
    lobby: LobbyRecord = known.get(key) or known.setdefault(key, whole_lobby(lobby_id))
    return lobby


def of(lobby: LobbyRecord) -> LobbyRecord:
    """Itself, unless it is the ORM's, or a use case has run since it was read."""
    return by_id(lobby.id)
