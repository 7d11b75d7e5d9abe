"""The one turn that every mode plays: assigned, shown, then sent or lapsed."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import ForeignKey, Index
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models.base import Base, LiveTime
from mnemosaic.models.chains import AtLevel, Chain
from mnemosaic.models.players import Player
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.tasks import TASKS, Task
from mnemosaic.rules.mosaic.timing import Flag, Timing


class TurnState(StrEnum):
    ASSIGNED = "assigned"
    SHOWN = "shown"
    SENT = "sent"
    LAPSED = "lapsed"


OPEN_STATES = (TurnState.ASSIGNED, TurnState.SHOWN)


class Turn(AtLevel, Base):
    __tablename__ = "turns"
    __table_args__ = (
        Index(None, "player_id", "state"),
        Index(None, "chain_id", "player_id"),
        Index(None, "state", "closes_at"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    mode: Mapped[str]
    state: Mapped[TurnState] = mapped_column(default=TurnState.ASSIGNED)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"))
    chain_id: Mapped[int | None] = mapped_column(ForeignKey("chains.id"))
    position: Mapped[int]
    task_name: Mapped[str] = mapped_column("task")
    prompt: Mapped[Grid]
    answer: Mapped[Grid]
    """The draft while the turn is open, then the copy."""
    nonce: Mapped[str | None]
    """From the Ready form that was answered with the mosaic."""
    shown_at: Mapped[LiveTime | None]
    hidden_at: Mapped[LiveTime | None]
    closes_at: Mapped[LiveTime]
    """When the present state runs out, grace included."""
    ended_at: Mapped[datetime | None]
    fidelity: Mapped[int | None]
    points: Mapped[int | None]
    flag: Mapped[Flag | None]

    player: Mapped[Player] = relationship()
    chain: Mapped[Chain | None] = relationship()

    @property
    def task(self) -> Task:
        return TASKS[self.task_name]

    @property
    def is_open(self) -> bool:
        return self.state in OPEN_STATES

    @property
    def timing(self) -> Timing:
        assert self.shown_at is not None, "a turn has no clock before Ready"
        return Timing(self.task, self.shown_at, self.hidden_at)
