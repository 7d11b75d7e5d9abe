"""Finding a room: in the ORM for the ORM's lobby or turn, and as a record for a record."""

from typing import overload

from sqlalchemy import bindparam, select

from mnemosaic.models import records, relations
from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Lobby, LobbyRecord
from mnemosaic.models.rooms import Room, RoomRecord, with_places
from mnemosaic.models.turns import Turn
from mnemosaic.services.chains import links

GAME_NAME = "room"
_LAUNCHED = with_places(Room.lobby_id == bindparam("lobby"), Room.launch == bindparam("launch"))


@overload
def latest_room(lobby: Lobby) -> Room: ...
@overload
def latest_room(lobby: LobbyRecord) -> RoomRecord: ...
def latest_room(lobby: LobbyRecord) -> RoomRecord:
    """One page asks several times, and a launch never changes its room."""
    if not isinstance(lobby, Lobby):
        return _launched(lobby)
    known: dict[tuple[int, int], Room] = db.session.info.setdefault("rooms", {})
    key = lobby.id, lobby.launches
    if key not in known or known[key] not in db.session:
        launched = select(Room).filter_by(lobby_id=lobby.id, launch=lobby.launches)
        known[key] = db.session.scalars(launched).one()
    return known[key]


@relations.kept
def _launched(lobby: LobbyRecord) -> RoomRecord:
    room = records.still_there(_LAUNCHED.first(lobby=lobby.id, launch=lobby.launches))
    return relations.attach(room, lobby=lobby)


@overload
def last_played(lobby: Lobby) -> Room | None: ...
@overload
def last_played(lobby: LobbyRecord) -> RoomRecord | None: ...
def last_played(lobby: LobbyRecord) -> RoomRecord | None:
    """None if the last launch was of another game."""
    return latest_room(lobby) if lobby.last_game == GAME_NAME else None


def room_of(turn: Turn) -> Room:
    return db.session.get_one(Room, links.chain_of(turn).room_id)
