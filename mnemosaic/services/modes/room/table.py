"""Who is at a room's table, and which chain is in whose hands."""

from mnemosaic.models import records
from mnemosaic.models.base import is_sqlite
from mnemosaic.models.chains import LinkRecord
from mnemosaic.models.lobbies import SeatState
from mnemosaic.models.players import PlayerRecord
from mnemosaic.models.rooms import PlaceRecord, RoomRecord, whole_room
from mnemosaic.models.turns import TurnRecord
from mnemosaic.rules.mosaic.modes import room as rules
from mnemosaic.services.chains import links
from mnemosaic.services.locks import lock
from mnemosaic.services.modes.room.launches import latest_room as latest_room
from mnemosaic.services.modes.room.launches import room_of as room_of
from mnemosaic.services.modes.room.progress import OpenTurn as OpenTurn
from mnemosaic.services.modes.room.progress import open_turns as open_turns


def read_room_of(turn: TurnRecord) -> RoomRecord:
    return whole_room(room_id_of(turn))


def room_id_of(turn: TurnRecord) -> int:
    room_id = links.chain_of(turn).room_id
    assert room_id is not None, f"a {turn.mode} turn has no room"
    return room_id


def lock_lobby_of(turn: TurnRecord) -> None:
    if not is_sqlite():  # There a use case holds every lock from its start.
        lock(read_room_of(turn).lobby)


def place_of(room: RoomRecord, turn: TurnRecord) -> PlaceRecord:
    """An open turn moves with its seat, so the two always have the same player."""
    return next(place for place in room.places if place.player_id == turn.player_id)


def place_after(room: RoomRecord, turn: TurnRecord, rounds: int = 0) -> PlaceRecord:
    """Who holds this turn's chain so many rounds later. An ended turn stays when its seat moves."""
    chain = [each.id for each in room.chains].index(records.still_there(turn.chain_id))
    return room.place_for(chain, turn.position + rounds)


def own_place(room: RoomRecord, player: PlayerRecord | None) -> PlaceRecord | None:
    return next((place for place in room.places if player and place.player_id == player.id), None)


def links_of(room: RoomRecord, place: PlaceRecord) -> list[LinkRecord]:
    """Once all rounds are played: its own links, and those that the house made for it."""
    return [
        room.chain_for(place, position).links[position - 1]
        for position in range(1, room.length + 1)
    ]


def is_seated(place: PlaceRecord) -> bool:
    return place.seat is not None and place.seat.state is SeatState.SEATED


def is_covered(place: PlaceRecord) -> bool:
    """Whether the house plays at once for this place."""
    is_there = is_seated(place) and place.misses < rules.MISSES_BEFORE_COVER
    return place.player_id is None or not is_there


def load_for_a_round(room: RoomRecord) -> None:
    """The released name of `RoomRecord.load_links`."""
    room.load_links()
