"""The one way in which pages and polls read a lobby: with its seats, and of one moment.

Whatever else a page reads is of that moment too, so a stamp never runs ahead of its view.
"""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

from mnemosaic.models import records
from mnemosaic.models.base import db
from mnemosaic.models.lobbies import LOBBY_BY_CODE, LobbyRecord, whole_lobby
from mnemosaic.models.rooms import LOBBY_OF_A_ROOM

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
    lobby = LOBBY_BY_CODE.first(code=letters)
    return lobby and _known(lobby)


def by_room(room_id: int) -> LobbyRecord:
    db.lease.begin()
    return _known(records.still_there(LOBBY_OF_A_ROOM.first(room=room_id)))


def by_id(lobby_id: int) -> LobbyRecord:
    return db.lease.snapshot().get((LobbyRecord, lobby_id)) or _known(whole_lobby(lobby_id))


def of(lobby: LobbyRecord) -> LobbyRecord:
    """Itself, unless it is the ORM's, or a use case has run since it was read."""
    return by_id(lobby.id)


def _known(lobby: LobbyRecord) -> LobbyRecord:
    db.lease.snapshot()[LobbyRecord, lobby.id] = lobby
    return lobby
