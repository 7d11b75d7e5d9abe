"""The one turn that every mode plays: assigned, shown, then sent or lapsed."""

from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, ForeignKey, Index, Select, bindparam, false, text
from sqlalchemy.ext.hybrid import hybrid_property
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mnemosaic.models import records
from mnemosaic.models.base import Base, LiveTime, Record
from mnemosaic.models.chains import AtLevel, Chain, ChainRecord, LinkRecord
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.models.queries import Query
from mnemosaic.models.relations import related
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.relaxed import RELAXED_TASKS
from mnemosaic.rules.mosaic.tasks import REBUILD, TASKS, Answer, Task
from mnemosaic.rules.mosaic.timing import Flag, Timing


class TurnState(StrEnum):
    ASSIGNED = "assigned"
    SHOWN = "shown"
    SENT = "sent"
    LAPSED = "lapsed"


OPEN_STATES = (TurnState.ASSIGNED, TurnState.SHOWN)
_ENDED = text("ended_at IS NOT NULL")


class TurnRecord(AtLevel, Record):
    id: Mapped[int] = mapped_column(primary_key=True)
    mode: Mapped[str]
    state: Mapped[TurnState] = mapped_column(default=TurnState.ASSIGNED)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"))
    chain_id: Mapped[int | None] = mapped_column(ForeignKey("chains.id"))
    duel_id: Mapped[int | None] = mapped_column(ForeignKey("duels.id"), index=True)
    position: Mapped[int]
    task_name: Mapped[str] = mapped_column("task")
    is_relaxed: Mapped[bool] = mapped_column(default=False, server_default=false())
    prompt: Mapped[Grid]
    answer_text: Mapped[str] = mapped_column("answer")
    """The draft while the turn is open, then what was sent."""
    draft_number: Mapped[int] = mapped_column(default=0, server_default="0")
    """Grows with each edit, so that a draft that was overtaken on the way undoes nothing."""
    has_new_clue: Mapped[bool] = mapped_column(default=False, server_default=false())
    """An admin hid the description while this turn was open, so its page may be out of date."""
    is_saboteur: Mapped[bool] = mapped_column(default=False)
    has_declined: Mapped[bool] = mapped_column(default=False)
    nonce: Mapped[str | None]
    """From the Ready form that was answered with the mosaic."""
    shown_at: Mapped[LiveTime | None]
    hidden_at: Mapped[LiveTime | None]
    is_look_lost: Mapped[bool] = mapped_column(default=False, server_default=false())
    """The mosaic was served, and its phone says that it never arrived."""
    was_seen: Mapped[bool] = mapped_column(default=False, server_default=false())
    """Its phone has said that it showed the mosaic, and cannot take that back."""
    closes_at: Mapped[LiveTime]
    """When the present state runs out, grace included."""
    hurried_to: Mapped[LiveTime | None]
    """A deadline that its mode has set, since the others wait."""
    ended_at: Mapped[datetime | None]
    was_cut_off: Mapped[bool] = mapped_column(default=False, server_default=false())
    """It ended without a Send."""
    fidelity: Mapped[int | None]
    points: Mapped[int | None]
    flag: Mapped[Flag | None]

    @related
    def player(self) -> PlayerRecord | None:
        return records.get(PlayerRecord, self.player_id)

    @related
    def chain(self) -> ChainRecord | None:
        return records.get(ChainRecord, self.chain_id)

    @property
    def task(self) -> Task:
        return (RELAXED_TASKS if self.is_relaxed else TASKS)[self.task_name]

    @property
    def answer(self) -> Answer:
        return self.task.medium.read(self.answer_text, self.level)

    @property
    def described_by(self) -> LinkRecord | None:
        """The link before, if it is a description. This turn is shown that, and not its prompt."""
        is_rebuild = self.task_name == REBUILD.name
        before = self.chain.links[: self.position - 1] if self.chain and is_rebuild else []
        return before[-1] if before and before[-1].description is not None else None

    @property
    def is_open(self) -> bool:
        return self.state in OPEN_STATES

    @hybrid_property
    def is_excused(self) -> bool:
        """A lost look, and no copy: the turn counts neither for its player nor against them."""
        return self.is_look_lost & (self.state == TurnState.LAPSED)

    @property
    def is_left_out(self) -> bool:
        """Excused in time for its game's result."""
        return self.is_excused and self.points is None

    @property
    def timing(self) -> Timing:
        assert self.shown_at is not None, "a turn has no clock before Ready"
        return Timing(self.task, self.shown_at, self.hidden_at, self.hurried_to)


class Turn(Base, TurnRecord):
    __tablename__ = "turns"
    __table_args__ = (
        Index(None, "player_id", "state"),
        Index(None, "chain_id", "player_id"),
        Index(None, "state", "closes_at"),
        Index("ix_turns_ended", "ended_at", sqlite_where=_ENDED, postgresql_where=_ENDED),
    )

    player: Mapped[Player] = relationship()
    chain: Mapped[Chain | None] = relationship()


def _locked(*is_wanted: ColumnElement[bool], **joined: type[Record]) -> Query[TurnRecord]:
    """A turn moves with its seat, so whose it is can only be told under its lock."""
    is_claimed = (Turn.id == bindparam("id")) & (Turn.player_id == bindparam("player"))

    def narrow(turns: Select[Any]) -> Select[Any]:
        turns = turns.outerjoin(Chain) if joined else turns
        return turns.where(is_claimed, *is_wanted).with_for_update(key_share=True, of=Turn)

    return Query(TurnRecord, narrow, **joined)


_HAS_TIME_LEFT = Turn.closes_at > bindparam("now")
LOCKED_UNLESS_OVERDUE = _locked(_HAS_TIME_LEFT)
LOCKED_WHILE_OPEN = _locked(_HAS_TIME_LEFT, Turn.state.in_(OPEN_STATES), chain=ChainRecord)
WITH_ITS_CHAIN = Query(
    TurnRecord,
    lambda turns: turns.outerjoin(Chain).where(Turn.id == bindparam("id")),
    chain=ChainRecord,
)
