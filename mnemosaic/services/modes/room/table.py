"""Who is at a room's table, and which chain is in whose hands."""

from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.lobbies import Lobby, SeatState
from mnemosaic.models.players import Player
from mnemosaic.models.rooms import Place, Room
from mnemosaic.models.turns import OPEN_STATES, Turn
from mnemosaic.rules.mosaic.modes import room as rules
from mnemosaic.services.chains import links


def latest_room(lobby: Lobby) -> Room:
    latest = select(Room).where(Room.lobby_id == lobby.id, Room.launch == lobby.launches)
    return db.session.scalars(latest).one()


def room_of(turn: Turn) -> Room:
    return db.session.get_one(Room, links.chain_of(turn).room_id)


def open_turns(room: Room) -> dict[int, Turn]:
    """By place."""
    query = select(Turn).join(Chain).where(Chain.room_id == room.id, Turn.state.in_(OPEN_STATES))
    return {place_of(room, turn).number: turn for turn in db.session.scalars(query).all()}


def place_of(room: Room, turn: Turn) -> Place:
    chain_number = [chain.id for chain in room.chains].index(links.chain_of(turn).id)
    return room.places[rules.place_for(chain_number, turn.position, room.size)]


def own_place(room: Room, player: Player | None) -> Place | None:
    return next((place for place in room.places if player and place.player_id == player.id), None)


def links_of(room: Room, place: Place) -> list[Link]:
    """Once all rounds are played: its own links, and those that the house made for it."""
    return [
        room.chains[rules.chain_for(place.number, position, room.size)].links[position - 1]
        for position in range(1, room.size + 1)
    ]


def is_seated(place: Place) -> bool:
    return place.seat is not None and place.seat.state is SeatState.SEATED


def is_covered(place: Place) -> bool:
    """Whether the house plays at once for this place."""
    is_there = is_seated(place) and place.misses < rules.MISSES_BEFORE_COVER
    return place.player_id is None or not is_there
