"""What playing earns: a place in the month, awards and credits."""

from datetime import datetime

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models import reasons
from mnemosaic.models.base import Base
from mnemosaic.models.players import Player
from mnemosaic.rules.mosaic.awards import Award


class MonthScore(Base):
    """A player's running totals, so that no page has to add up links."""

    __tablename__ = "month_scores"
    __table_args__ = (Index("ix_month_scores_ranking", "month", "average", "player_id"),)

    month: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), primary_key=True, index=True)
    links: Mapped[int]
    points: Mapped[int]
    eighth_link_at: Mapped[datetime | None]
    average: Mapped[float | None]
    """None until they are ranked. A double orders these fractions exactly, and can be indexed."""


class MonthExclusion(Base):
    """An admin has left this player out of this month's table."""

    __tablename__ = "month_exclusions"

    month: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
    )


class ClosedMonth(Base):
    __tablename__ = "closed_months"

    month: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    closed_at: Mapped[datetime]


class MonthPlace(Base):
    """A row of a closed month's table. It never changes."""

    __tablename__ = "month_places"

    month: Mapped[int] = mapped_column(ForeignKey("closed_months.month"), primary_key=True)
    rank: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), index=True)
    links: Mapped[int]
    points: Mapped[int]
    paid_place: Mapped[int | None]
    credits: Mapped[int]


class Awarded(Base):
    __tablename__ = "awards"
    __table_args__ = (UniqueConstraint("chain_id", "award", "player_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    chain_id: Mapped[int] = mapped_column(ForeignKey("chains.id"))
    award: Mapped[Award]
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), index=True)
    created_at: Mapped[datetime]

    player: Mapped[Player] = relationship(lazy="joined")


class Movement(Base):
    """A line of the ledger. Lines are only ever added."""

    __tablename__ = "movements"

    id: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(unique=True)
    """Names the event and the player, so that nothing is paid twice."""
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), index=True)
    amount: Mapped[int]
    balance: Mapped[int]
    """After this line."""
    cause: Mapped[str] = mapped_column("reason")
    created_at: Mapped[datetime]

    @property
    def reason(self) -> str:
        return reasons.words(self.cause)

    @reason.setter
    def reason(self, reason: str) -> None:
        self.cause = reasons.cause_of(reason)
