"""One game of Mnemosaic played in a lobby. The lobby's lock covers it."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum

from sqlalchemy import JSON, ColumnElement, ForeignKey, UniqueConstraint, bindparam, false, select
from sqlalchemy.orm import Mapped, mapped_column, relationship, selectinload

from mnemosaic.models import records, relations
from mnemosaic.models.base import Base, LiveTime, Record, db
from mnemosaic.models.chains import AtLevel, Chain, ChainRecord, Link, LinkRecord
from mnemosaic.models.lobbies import Lobby, LobbyRecord, Seat, SeatRecord, whole_lobby, with_seats
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.models.queries import Many, Query
from mnemosaic.models.relations import related
from mnemosaic.rules.mosaic.modes import room as rules
from mnemosaic.rules.mosaic.saboteur import Verdict


class Stage(StrEnum):
    ROLES = "roles"
    ROUNDS = "rounds"
    VOTE = "vote"
    OVER = "over"


class RoomRecord(AtLevel, Record):
    id: Mapped[int] = mapped_column(primary_key=True)
    lobby_id: Mapped[int] = mapped_column(ForeignKey("lobbies.id"))
    launch: Mapped[int]
    """1 for the lobby's first game, 2 for its rematch."""
    stage: Mapped[Stage] = mapped_column(default=Stage.ROUNDS)
    closes_at: Mapped[LiveTime | None]
    """The end of the role screen, a hold or the vote. A round ends with its last turn."""
    round_number: Mapped[int] = mapped_column(default=0)
    length: Mapped[int] = mapped_column(server_default="0")
    """Of its chains, and so its number of rounds."""
    is_party: Mapped[bool] = mapped_column(default=False, server_default=false())
    was_deserted: Mapped[bool] = mapped_column(default=False)
    revealed_at: Mapped[datetime | None]
    saboteur_number: Mapped[int | None]
    verdict: Mapped[Verdict | None]
    vote_opened_at: Mapped[LiveTime | None]
    is_relaxed: Mapped[bool] = mapped_column(default=False, server_default=false())
    is_held: Mapped[bool] = mapped_column(default=False, server_default=false())
    """The next round waits for the host."""
    show_step: Mapped[int | None]
    """None before the show, and after it."""
    show_moves_at: Mapped[LiveTime | None]
    """When this step has been seen for long enough."""
    show_led_at: Mapped[LiveTime | None]
    """When the host last moved the show, or when it began."""
    chosen_chains: Mapped[list[int]] = mapped_column(JSON, default=list, server_default="[]")
    """For the show, by number, if it does not take them all."""
    skipped_chains: Mapped[list[int]] = mapped_column(JSON, default=list, server_default="[]")

    @related
    def lobby(self) -> LobbyRecord:
        return whole_lobby(self.lobby_id)

    @related
    def places(self) -> Sequence["PlaceRecord"]:
        return whole_room(self.id).places

    @related
    def chains(self) -> Sequence[ChainRecord]:
        return _CHAINS.all(room=self.id)

    @property
    def size(self) -> int:
        return len(self.places)

    @property
    def running_order(self) -> list[int]:
        return self.chosen_chains or list(range(self.size))

    def load_links(self) -> None:
        """Of all its chains, in one query rather than one for each."""
        if not all(relations.has_read(chain, "links") for chain in self.chains):
            self._read_links()

    def _read_links(self) -> None:
        by_chain = defaultdict(list)
        for link in _LINKS.all(room=self.id):
            by_chain[link.chain_id].append(link)
        for chain in self.chains:
            chain.adopt(by_chain[chain.id])

    def chain_for(self, place: "PlaceRecord", round_number: int) -> ChainRecord:
        return self.chains[rules.chain_for(place.number, round_number, self.size, self.length)]

    def place_for(self, chain_number: int, round_number: int) -> "PlaceRecord":
        return self.places[rules.place_for(chain_number, round_number, self.size, self.length)]


class Room(Base, RoomRecord):
    __tablename__ = "rooms"
    __table_args__ = (UniqueConstraint("lobby_id", "launch"),)

    lobby: Mapped[Lobby] = relationship()
    places: Mapped[list["Place"]] = relationship(order_by="Place.number")
    chains: Mapped[list[Chain]] = relationship(order_by=Chain.id)

    def _read_links(self) -> None:
        chains = select(Chain).where(Chain.room_id == self.id).options(selectinload(Chain.links))
        db.session.scalars(chains).all()  # The session keeps them.


class PlaceRecord(Record):
    """A seat as it was launched. It outlives the seat, for the reveal."""

    room_id: Mapped[int] = mapped_column(ForeignKey("rooms.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    seat_id: Mapped[int | None] = mapped_column(
        ForeignKey("seats.id", ondelete="SET NULL"), index=True
    )
    player_id: Mapped[int | None] = mapped_column(ForeignKey("players.id"), index=True)
    """None for the house."""
    name: Mapped[str]
    emblem: Mapped[int] = mapped_column(default=0, server_default="0")
    misses: Mapped[int] = mapped_column(default=0)
    """In a row."""
    has_declined: Mapped[bool] = mapped_column(default=False)
    ballot: Mapped[int | None]
    """The number of the place that this one voted for."""

    @related
    def room(self) -> RoomRecord:
        return whole_room(self.room_id)

    @related
    def seat(self) -> SeatRecord | None:
        return next((seat for seat in self.room.lobby.seats if seat.id == self.seat_id), None)


class Place(Base, PlaceRecord):
    __tablename__ = "places"

    seat: Mapped[Seat | None] = relationship()


def with_places(*is_wanted: ColumnElement[bool]) -> Query[RoomRecord]:
    return Query(
        RoomRecord,
        lambda rooms: rooms.join(Place).where(*is_wanted).order_by(Place.number),
        places=Many(PlaceRecord, owner="room"),
    )


LOBBY_OF_A_ROOM = with_seats(
    Lobby.id == select(Room.lobby_id).where(Room.id == bindparam("room")).scalar_subquery()
)
_ROOM = with_places(Room.id == bindparam("id"))
_CHAINS = Query(
    ChainRecord, lambda chains: chains.where(Chain.room_id == bindparam("room")).order_by(Chain.id)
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


def whole_room(room_id: int) -> RoomRecord:
    """With its places. Its chains and its lobby are read on first use."""
    return records.still_there(_ROOM.first(id=room_id))
