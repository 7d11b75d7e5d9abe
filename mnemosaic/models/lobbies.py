"""A lobby gathers people under one code, for one game after another."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any, Protocol, TypeVar

from sqlalchemy import JSON, ColumnElement, ForeignKey, Index, UniqueConstraint, bindparam, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models import records, relations
from mnemosaic.models.base import Base, LiveTime, Record
from mnemosaic.models.players import PlayerRecord
from mnemosaic.models.queries import Many, Query
from mnemosaic.models.relations import related

S = TypeVar("S", bound="SeatRecord", covariant=True)


class LobbyState(StrEnum):
    OPEN = "open"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"


class SeatState(StrEnum):
    SEATED = "seated"
    WATCHING = "watching"
    """A latecomer, someone whose turn it is to sit out, or a host who only hosts."""
    LEFT = "left"
    KICKED = "kicked"


class Polled:
    """A view that a browser polls."""

    stamp: Mapped[int] = mapped_column(default=0)
    """Moves when the view does."""
    poll_epoch: Mapped[int]
    """A random part of the poll token. Changing it revokes the token."""


class _Seating(Protocol[S]):
    """The seats of a record are records, and those of a tracked lobby are tracked."""

    @property
    def seats(self) -> Sequence[S]: ...


class LobbyRecord(Polled, Record):
    """Its own stamp is that of the public view: the door and the big screen."""

    id: Mapped[int] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(ForeignKey("codes.letters"), unique=True)
    door: Mapped[str] = mapped_column(default="r", server_default="r")
    """The first part of the address that it gives out, whatever it plays later."""
    game: Mapped[str]
    settings: Mapped[dict[str, str]] = mapped_column(JSON)
    """The host's choices, as the game has read them."""
    shelved: Mapped[dict[str, dict[str, str]]] = mapped_column(
        JSON, default=dict, server_default="{}"
    )
    """By game, the settings of those that were chosen earlier."""
    played: Mapped[list[str]] = mapped_column(JSON, default=list, server_default="[]")
    """The game of each launch."""
    night: Mapped[dict[str, Any]] = mapped_column(JSON, default=dict, server_default="{}")
    """The night's score, as `services.lobbies.night` keeps it."""
    reactions: Mapped[list[dict[str, Any]]] = mapped_column(JSON, default=list, server_default="[]")
    """The last few, on their way to the TV."""
    state: Mapped[LobbyState] = mapped_column(default=LobbyState.OPEN)
    is_locked: Mapped[bool] = mapped_column(default=False)
    made_up_names: Mapped[bool] = mapped_column(default=False, server_default=false())
    is_chat_off: Mapped[bool] = mapped_column(default=False, server_default=false())
    knocked_at: Mapped[LiveTime | None]
    """When someone last found it full."""
    launches: Mapped[int] = mapped_column(default=0)
    picked_after: Mapped[int] = mapped_column(default=0, server_default="0")
    """The last launch after which the host picked a game. A plain rematch is no pick."""
    nonce: Mapped[str]
    """From the form that created it, so that a double tap creates one."""
    created_at: Mapped[datetime]

    @related
    def seats(self) -> Sequence["SeatRecord"]:
        return [relations.attach(seat, lobby=self) for seat in whole_lobby(self.id).seats]

    @property
    def last_game(self) -> str | None:
        """The one that was launched last. Another may have been chosen since."""
        return self.played[-1] if self.played else None

    @property
    def seated(self: _Seating[S]) -> list[S]:
        return [seat for seat in self.seats if seat.state is SeatState.SEATED]

    @property
    def watchers(self: _Seating[S]) -> list[S]:
        return [seat for seat in self.seats if seat.state is SeatState.WATCHING]

    @property
    def in_line(self: _Seating[S]) -> list[S]:
        """Those who wait for a seat, the next first."""
        waiting = (
            seat for seat in self.seats if seat.state is SeatState.WATCHING and not seat.only_hosts
        )
        return sorted(waiting, key=lambda seat: seat.last_played)

    @property
    def people(self: _Seating[S]) -> list[S]:
        """The longest-present first, and those who play before those who watch."""
        present = (seat for seat in self.seats if seat.is_in and not seat.is_house)
        return sorted(present, key=lambda seat: seat.state is SeatState.WATCHING)

    def seat_of(self: _Seating[S], player: PlayerRecord | None) -> S | None:
        return next((seat for seat in self.seats if player and seat.player_id == player.id), None)


class Lobby(Base, LobbyRecord):
    __tablename__ = "lobbies"

    seats: Mapped[list["Seat"]] = relationship(
        order_by="Seat.id", back_populates="lobby", cascade="all, delete-orphan"
    )


class SeatRecord(Polled, Record):
    id: Mapped[int] = mapped_column(primary_key=True)
    lobby_id: Mapped[int] = mapped_column(ForeignKey("lobbies.id"))
    player_id: Mapped[int | None] = mapped_column(ForeignKey("players.id"), index=True)
    """None for the house."""
    name: Mapped[str]
    state: Mapped[SeatState]
    is_host: Mapped[bool] = mapped_column(default=False)
    is_away: Mapped[bool] = mapped_column(default=False)
    seen_at: Mapped[LiveTime | None]
    resume_key: Mapped[str]
    former_player_id: Mapped[int | None]
    """Who held it before its resume link moved it."""
    side: Mapped[str | None]
    """In a game with sides: the one wished for, and from the launch the one that was dealt."""
    emblem: Mapped[int] = mapped_column(default=0, server_default="0")
    last_played: Mapped[int] = mapped_column(default=0, server_default="0")
    """A launch. With too few seats, those who have the lowest play."""
    only_hosts: Mapped[bool] = mapped_column(default=False, server_default=false())
    skipped_show: Mapped[int] = mapped_column(default=0, server_default="0")
    """The last launch whose show they skipped."""

    @related
    def lobby(self) -> LobbyRecord:
        return whole_lobby(self.lobby_id)

    @property
    def is_house(self) -> bool:
        return self.player_id is None

    @property
    def is_in(self) -> bool:
        return self.state in (SeatState.SEATED, SeatState.WATCHING)


class Seat(Base, SeatRecord):
    __tablename__ = "seats"
    __table_args__ = (
        UniqueConstraint("lobby_id", "player_id"),
        Index(None, "is_away", "seen_at"),
        # A kick that is sent twice must not find a newcomer under the same id.
        {"sqlite_autoincrement": True},
    )

    lobby: Mapped[Lobby] = relationship(back_populates="seats")


def with_seats(is_wanted: ColumnElement[bool]) -> Query[LobbyRecord]:
    return Query(
        LobbyRecord,
        lambda lobbies: lobbies.outerjoin(Seat).where(is_wanted).order_by(Seat.id),
        seats=Many(SeatRecord, owner="lobby"),
    )


LOBBY_BY_CODE = with_seats(Lobby.code == bindparam("code"))
_LOBBY_BY_ID = with_seats(Lobby.id == bindparam("id"))


def whole_lobby(lobby_id: int) -> LobbyRecord:
    return records.still_there(_LOBBY_BY_ID.first(id=lobby_id))
