"""Each day's mosaic, and each player's one try at it. The day's lock covers its tries."""

from datetime import date

from sqlalchemy import JSON, ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models.base import Base
from mnemosaic.models.turns import Turn
from mnemosaic.rules.mosaic.grid import Grid


class Daily(Base):
    __tablename__ = "dailies"

    day: Mapped[date] = mapped_column(primary_key=True)
    mosaic: Mapped[Grid]
    copies: Mapped[int] = mapped_column(default=0)
    """Those that were not blank."""
    losses: Mapped[list[int]] = mapped_column(JSON)
    """By spot, how many of them did not get it right."""


class DailyTry(Base):
    __tablename__ = "daily_tries"
    __table_args__ = (Index(None, "day", "fidelity"),)

    player_id: Mapped[int] = mapped_column(
        ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
    )
    day: Mapped[date] = mapped_column(ForeignKey("dailies.day"), primary_key=True)
    turn_id: Mapped[int] = mapped_column(ForeignKey("turns.id", ondelete="CASCADE"), unique=True)
    streak: Mapped[int]
    """Days in a row, this one included."""
    fidelity: Mapped[int | None]
    """None until the turn is over."""

    daily: Mapped[Daily] = relationship()
    turn: Mapped[Turn] = relationship()
