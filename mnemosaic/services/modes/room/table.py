"""Who is at a room's table, and which chain is in whose hands."""

from collections import defaultdict
from typing import NamedTuple, overload

from sqlalchemy import bindparam, select
from sqlalchemy.orm import selectinload

from mnemosaic.models import records
from mnemosaic.models.base import LiveTime, db, is_sqlite
from mnemosaic.models.chains import Chain, ChainRecord, Link, LinkRecord
from mnemosaic.models.lobbies import LOCKED_LOBBY, Lobby, LobbyRecord, SeatState
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.models.queries import Many, Query
from mnemosaic.models.rooms import PlaceRecord, Room, RoomRecord, whole_room, with_places
from mnemosaic.models.statements import Statement
from mnemosaic.models.turns import OPEN_STATES, WITH_ITS_CHAIN, Turn, TurnRecord, TurnState
from mnemosaic.rules.mosaic.modes import room as rules
from mnemosaic.services.chains import links
from mnemosaic.services.locks import read_locked

GAME_NAME = "room"
_LAUNCHED = with_places(Room.lobby_id == bindparam("lobby"), Room.launch == bindparam("launch"))
_CHAINS_WITH_LINKS = Query(
    ChainRecord,
    lambda chains: (
        chains.outerjoin(Link)
        .where(Chain.room_id == bindparam("room"))
        .order_by(Chain.id, Link.position)
    ),
    links=Many(LinkRecord, owner="chain"),
)
_LINKS = Query(
    LinkRecord,
    lambda links: (
        links.join(Chain)
        .outerjoin(Player, Player.id == Link.player_id)
        .where(Chain.room_id == bindparam("room"))
        .order_by(Link.position)
    ),
    player=PlayerRecord,
)
_lobby_id = Statement(lambda: select(Room.lobby_id).where(Room.id == bindparam("room")))
_round = Statement(
    lambda: (
        select(Turn.id, Turn.state, Turn.is_excused, Turn.closes_at, Turn.hurried_to)
        .select_from(Chain)
        .outerjoin(Turn, (Turn.chain_id == Chain.id) & (Turn.position == bindparam("round")))
        .where(Chain.room_id == bindparam("room"))
        .order_by(Chain.id)
    )
)


class RoundTurn(NamedTuple):
    id: int
    state: TurnState
    is_excused: bool
    closes_at: LiveTime
    hurried_to: LiveTime | None = None

    @property
    def is_open(self) -> bool:
        return self.state in OPEN_STATES

    @property
    def if_open(self) -> "OpenTurn | None":
        is_shown = self.state is TurnState.SHOWN
        return OpenTurn(self.id, is_shown, self.closes_at) if self.is_open else None


class OpenTurn(NamedTuple):
    id: int
    is_shown: bool
    closes_at: LiveTime

    @property
    def record(self) -> TurnRecord:
        return records.found(WITH_ITS_CHAIN.first(id=self.id))

    @property
    def turn(self) -> Turn:
        return db.session.get_one(Turn, self.id)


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


@records.kept
def _launched(lobby: LobbyRecord) -> RoomRecord:
    room = records.found(_LAUNCHED.first(lobby=lobby.id, launch=lobby.launches))
    return records.attach(room, lobby=lobby)


@overload
def last_played(lobby: Lobby) -> Room | None: ...
@overload
def last_played(lobby: LobbyRecord) -> RoomRecord | None: ...
def last_played(lobby: LobbyRecord) -> RoomRecord | None:
    """None if the last launch was of another game."""
    return latest_room(lobby) if lobby.last_game == GAME_NAME else None


def read_room_of(turn: TurnRecord) -> RoomRecord:
    """With its places, in one statement."""
    return whole_room(room_id_of(turn))


def room_id_of(turn: TurnRecord) -> int:
    return records.found(links.chain_of(turn).room_id)


def lock_lobby_of(turn: TurnRecord) -> None:
    if not is_sqlite():  # There a use case holds every lock from its start.
        lobby_id = records.found(_lobby_id.value(room=room_id_of(turn)))
        records.found(read_locked(LOCKED_LOBBY, lobby_id))


def turns_of_the_round(room: RoomRecord) -> dict[int, RoundTurn]:
    """By place. Every poll asks, and needs too little of each turn to load it whole."""
    rows = _round(room=room.id, round=room.round_number)
    return {
        room.place_for(chain, room.round_number).number: RoundTurn(*row)
        for chain, row in enumerate(rows)
        if row[0]
    }


def open_turns(room: RoomRecord) -> dict[int, OpenTurn]:
    turns = turns_of_the_round(room).items()
    return {number: turn.if_open for number, turn in turns if turn.if_open}


def read_for_a_round(room_id: int) -> RoomRecord:
    """As it now stands, with its places, its chains and their links, in two statements."""
    return records.attach(whole_room(room_id), chains=_CHAINS_WITH_LINKS.all(room=room_id))


def load_links(room: RoomRecord) -> None:
    """Of all its chains, in one query rather than one for each."""
    if all(records.has_read(chain, "links") for chain in room.chains):
        return
    if isinstance(room, Room):
        _load_tracked_links(room)
        return
    by_chain = defaultdict(list)
    for link in _LINKS.all(room=room.id):
        by_chain[link.chain_id].append(link)
    for chain in room.chains:
        chain.adopt(by_chain[chain.id])


def place_of(room: RoomRecord, turn: TurnRecord) -> PlaceRecord:
    """An open turn moves with its seat, so the two always have the same player."""
    return next(place for place in room.places if place.player_id == turn.player_id)


def place_after(room: RoomRecord, turn: TurnRecord, rounds: int = 0) -> PlaceRecord:
    """Who holds this turn's chain so many rounds later. An ended turn stays when its seat moves."""
    chain = [each.id for each in room.chains].index(records.found(turn.chain_id))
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


# For callers that work in the ORM. A room's turn uses nothing below.


def room_of(turn: Turn) -> Room:
    return db.session.get_one(Room, room_id_of(turn))


def load_for_a_round(room: Room) -> None:
    load_links(room)


def _load_tracked_links(room: Room) -> None:
    chains = select(Chain).where(Chain.room_id == room.id).options(selectinload(Chain.links))
    db.session.scalars(chains).all()
