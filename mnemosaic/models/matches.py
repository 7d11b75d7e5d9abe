"""One match played in a lobby, whatever its game. The lobby's lock covers it."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models.base import Base, LiveTime
from mnemosaic.models.lobbies import Lobby, Seat
from mnemosaic.models.players import PlayerRecord

_ENDED = text("ended_at IS NOT NULL")


class Match(Base):
    """Its times in milliseconds are match time: live time since the launch."""

    __tablename__ = "matches"
    __table_args__ = (
        UniqueConstraint("lobby_id", "launch"),
        Index("ix_matches_ended", "ended_at", sqlite_where=_ENDED, postgresql_where=_ENDED),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    lobby_id: Mapped[int] = mapped_column(ForeignKey("lobbies.id"))
    launch: Mapped[int]
    game_name: Mapped[str] = mapped_column("game")
    settings: Mapped[dict[str, str]] = mapped_column(JSON)
    seed: Mapped[str]
    """Secret, and in hexadecimal: 128 bits fit no integer column."""
    version: Mapped[int]
    """Of the stored state."""
    state: Mapped[dict[str, Any]] = mapped_column(JSON)
    state_at_ms: Mapped[int] = mapped_column(BigInteger, default=0)
    deadline_ms: Mapped[int | None] = mapped_column(BigInteger)
    is_slow: Mapped[bool]
    """Whether its phases are so long that the inbox must say when to move."""
    started_at: Mapped[LiveTime]
    ended_at: Mapped[datetime | None]

    lobby: Mapped[Lobby] = relationship()
    contenders: Mapped[list["Contender"]] = relationship(
        order_by="Contender.number", back_populates="match"
    )

    def contender(self, player: PlayerRecord | None) -> "Contender | None":
        return next((c for c in self.contenders if player and c.player_id == player.id), None)


class Contender(Base):
    """A seat as it was launched. It outlives the seat, for the result."""

    __tablename__ = "contenders"

    match_id: Mapped[int] = mapped_column(ForeignKey("matches.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    seat_id: Mapped[int | None] = mapped_column(
        ForeignKey("seats.id", ondelete="SET NULL"), index=True
    )
    player_id: Mapped[int | None] = mapped_column(ForeignKey("players.id"), index=True)
    """None for the house."""
    name: Mapped[str]
    emblem: Mapped[int] = mapped_column(default=0, server_default="0")
    has_left: Mapped[bool] = mapped_column(default=False)
    """At any time. What the house then won is not theirs."""
    bot_memory: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    """None while a person holds the seat."""
    bot_wakes_ms: Mapped[int | None] = mapped_column(BigInteger)
    bot_revision: Mapped[int] = mapped_column(default=0)
    """Moves with the bot's view and memory, so that a thought that is out of date is dropped."""
    score: Mapped[float | None]
    rank: Mapped[int | None]
    titles: Mapped[list[str]] = mapped_column(JSON, default=list)

    match: Mapped[Match] = relationship(back_populates="contenders")
    seat: Mapped[Seat | None] = relationship()

    @property
    def is_bot(self) -> bool:
        return self.bot_memory is not None


class LoggedMove(Base):
    """Folding these over the seed gives the match's state."""

    __tablename__ = "moves"
    __table_args__ = (Index(None, "match_id", "nonce"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    match_id: Mapped[int] = mapped_column(ForeignKey("matches.id"))
    at_ms: Mapped[int] = mapped_column(BigInteger)
    seat: Mapped[int]
    action: Mapped[dict[str, str]] = mapped_column(JSON)
    nonce: Mapped[str]
