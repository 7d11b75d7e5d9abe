"""The one way in which pages and polls read a lobby: with its seats, and of one moment.

Whatever else a page reads is of that moment too, so a stamp never runs ahead of its view.
"""

from mnemosaic.models.base import db
from mnemosaic.models.lobbies import LOBBY_BY_CODE, LobbyRecord, whole_lobby


def by_code(letters: str) -> LobbyRecord | None:
    known = db.lease.snapshot()
    if lobby := LOBBY_BY_CODE.first(code=letters):
        known[LobbyRecord, lobby.id] = lobby
    return lobby


def by_id(lobby_id: int) -> LobbyRecord:
    known, key = db.lease.snapshot(), (LobbyRecord, lobby_id)
    lobby: LobbyRecord = known.get(key) or known.setdefault(key, whole_lobby(lobby_id))
    return lobby


def of(lobby: LobbyRecord) -> LobbyRecord:
    """Itself, unless it is the ORM's, or a use case has run since it was read."""
    return by_id(lobby.id)
