"""Who is at a room's table, and which chain is in whose hands."""

from typing import NamedTuple

from sqlalchemy import bindparam, select
from sqlalchemy.orm import joinedload, selectinload

from mnemosaic.models.base import LiveTime, db
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.lobbies import Lobby, Seat, SeatState
from mnemosaic.models.players import Player
from mnemosaic.models.rooms import Place, Room
from mnemosaic.models.turns import OPEN_STATES, Turn, TurnState
from mnemosaic.rules.mosaic.modes import room as rules
from mnemosaic.services.chains import links

GAME_NAME = "room"
_WITH_ITS_LOBBY = [joinedload(Room.lobby, innerjoin=True)]
_LAUNCHED = (
    select(Room)
    .where(Room.lobby_id == bindparam("lobby"), Room.launch == bindparam("launch"))
    .options(joinedload(Room.places))
)
_ROUND = (
    select(Turn.id, Turn.state, Turn.is_excused, Turn.closes_at, Turn.hurried_to)
    .select_from(Chain)
    .outerjoin(Turn, (Turn.chain_id == Chain.id) & (Turn.position == bindparam("round")))
    .where(Chain.room_id == bindparam("id"))
    .order_by(Chain.id)
)


class RoundTurn(NamedTuple):
    id: int
    state: TurnState
    is_excused: bool
    closes_at: LiveTime
    hurried_to: LiveTime | None = None

    @property
    def if_open(self) -> "OpenTurn | None":
        is_shown = self.state is TurnState.SHOWN
        return OpenTurn(self.id, is_shown, self.closes_at) if self.state in OPEN_STATES else None


class OpenTurn(NamedTuple):
    id: int
    is_shown: bool
    closes_at: LiveTime

    @property
    def turn(self) -> Turn:
        return db.session.get_one(Turn, self.id)


def latest_room(lobby: Lobby) -> Room:
    """One page asks several times, and a launch never changes its room."""
    known: dict[tuple[int, int], Room] = db.session.info.setdefault("rooms", {})
    key = lobby.id, lobby.launches
    if key not in known or known[key] not in db.session:
        rooms = db.session.scalars(_LAUNCHED, {"lobby": lobby.id, "launch": lobby.launches})
        known[key] = rooms.unique().one()
    return known[key]


def last_played(lobby: Lobby) -> Room | None:
    """None if the last launch was of another game."""
    return latest_room(lobby) if lobby.last_game == GAME_NAME else None


def room_of(turn: Turn) -> Room:
    return db.session.get_one(Room, links.chain_of(turn).room_id, options=_WITH_ITS_LOBBY)


def turns_of_the_round(room: Room) -> dict[int, RoundTurn]:
    """By place. Every poll asks, and needs too little of each turn to load it whole."""
    rows = db.session.execute(_ROUND, {"id": room.id, "round": room.round_number}).all()
    return {
        room.place_for(chain, room.round_number).number: RoundTurn(*row)
        for chain, row in enumerate(rows)
        if row.id
    }


def open_turns(room: Room) -> dict[int, OpenTurn]:
    turns = turns_of_the_round(room).items()
    return {number: turn.if_open for number, turn in turns if turn.if_open}


def load_for_a_round(room: Room) -> None:
    """Everything that dealing one touches, in three queries rather than three for each place."""
    chains = select(Chain).where(Chain.room_id == room.id).options(selectinload(Chain.links))
    seats = select(Seat, Player).outerjoin(Player).where(Seat.lobby_id == room.lobby_id)
    db.session.scalars(chains).all()
    db.session.execute(seats).all()


def load_links(room: Room) -> None:
    if any("links" not in vars(chain) for chain in room.chains):
        chains = select(Chain).where(Chain.room_id == room.id).options(selectinload(Chain.links))
        db.session.scalars(chains).all()


def place_of(room: Room, turn: Turn) -> Place:
    """An open turn moves with its seat, so the two always have the same player."""
    return next(place for place in room.places if place.player_id == turn.player_id)


def place_after(room: Room, turn: Turn, rounds: int = 0) -> Place:
    """Who holds this turn's chain so many rounds later. An ended turn stays when its seat moves."""
    chain = room.chains.index(links.chain_of(turn))
    return room.place_for(chain, turn.position + rounds)


def own_place(room: Room, player: Player | None) -> Place | None:
    return next((place for place in room.places if player and place.player_id == player.id), None)


def links_of(room: Room, place: Place) -> list[Link]:
    """Once all rounds are played: its own links, and those that the house made for it."""
    return [
        room.chain_for(place, position).links[position - 1]
        for position in range(1, room.length + 1)
    ]


def is_seated(place: Place) -> bool:
    return place.seat is not None and place.seat.state is SeatState.SEATED


def is_covered(place: Place) -> bool:
    """Whether the house plays at once for this place."""
    is_there = is_seated(place) and place.misses < rules.MISSES_BEFORE_COVER
    return place.player_id is None or not is_there
