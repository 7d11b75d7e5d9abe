"""How the site is doing: its counts by day, and its last backup. No row names anyone."""

from datetime import date, datetime

from sqlalchemy.orm import Mapped, mapped_column

from mnemosaic.models.base import Base


class DayCount(Base):
    __tablename__ = "day_counts"

    day: Mapped[date] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    """One of `services.activity.counting.Counted`, or a kind of game."""
    count: Mapped[int]


class LastBackup(Base):
    """One row, once there is a backup. In SQL, so that every machine knows of it."""

    __tablename__ = "last_backup"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    made_at: Mapped[datetime]
