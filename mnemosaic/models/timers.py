"""Everything that must happen later, and the heartbeat that tells when the site was up."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from mnemosaic.models.base import Base, Record


class TimerKind(StrEnum):
    TURN = "turn"
    REVEAL = "reveal"
    RECALL = "recall"
    VOTE = "vote"
    ROOM = "room"
    SHOW = "show"
    REACTIONS = "reactions"
    MATCH = "match"
    BOTS = "bots"
    LOOP = "loop"
    DUEL = "duel"
    RELAY = "relay"
    MONTH = "month"
    LOBBY = "lobby"
    GUEST = "guest"
    MAIL = "mail"
    ADDRESS = "address"
    PUSH = "push"
    PICTURES = "pictures"
    NAMES = "names"


class Timer(Base):
    __tablename__ = "timers"

    kind: Mapped[TimerKind] = mapped_column(primary_key=True)
    subject: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    """The id of the turn, chain or other row that the kind implies."""
    due_at: Mapped[datetime] = mapped_column(index=True)
    claimable_at: Mapped[datetime] = mapped_column(index=True)
    """The due time, pushed back by a dispatcher's claim or by a failure."""
    revision: Mapped[int] = mapped_column(default=0)
    """Drawn anew each time it is set, so that a job that ends can tell whether it was set again."""
    failures: Mapped[int] = mapped_column(default=0)
    last_error: Mapped[str | None]


class HeartbeatRecord(Record):
    """One row, which every web process touches each second."""

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    beat_at: Mapped[datetime]
    downtime_ms: Mapped[int] = mapped_column(BigInteger)
    """All outages so far, added up."""


class Heartbeat(Base, HeartbeatRecord):
    __tablename__ = "heartbeat"
