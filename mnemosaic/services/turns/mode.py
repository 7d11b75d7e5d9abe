"""What the turn needs from a mode."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from mnemosaic.models import records
from mnemosaic.models.turns import Turn, TurnRecord

T = TypeVar("T", bound=TurnRecord)


@dataclass(frozen=True)
class Setting:
    """Where a turn stands, as its player may know it."""

    caption: str
    code: str | None = None
    may_decline: bool = False
    """Whether the Ready screen lets its player turn down the saboteur's role."""
    is_live: bool = False
    """Whether others are playing at this very moment, so that the phone should call its player."""
    shows_points: bool = True
    score: str | None = None
    """What the fidelity is added to, where there are no points."""
    is_link: bool = True
    """Only a link can count for anything, so only there is a flag worth telling."""
    is_scored: bool = True
    """Not a description that nobody will rebuild."""
    may_be_hurried: bool = False
    """Whether its deadline can come closer, so that the phone should ask more often."""


@dataclass(frozen=True)
class Mode(Generic[T]):
    """Each is the `MODE` of a module in `services/modes`, such as `room/rounds.py`."""

    name: str
    takes_blank: bool
    """Whether a blank copy is scored (at 0%) rather than refused."""
    lock: Callable[[T], object]
    """Lock the game that the turn is part of."""
    turn_ended: Callable[[T], None]
    """Move that game on."""
    setting: Callable[[T], Setting]
    sequel: Callable[[T], object]
    """The view for `turns/after/_<name>.html`, which says what comes after the turn."""
    takes_draft: bool = True
    """Whether a draft counts as sent at the deadline."""
    stirred: Callable[[TurnRecord], None] = lambda turn: None
    """Its player has just pressed Ready or saved a draft. This may be given a mere record."""
    excused_late: Callable[[T], None] = lambda turn: None
    """It had ended as a miss when its phone reported that the mosaic never arrived."""
    takes_records: bool = False
    """Whether it is given a `TurnRecord`, as the room is, or the ORM's `Turn`."""


MODES: dict[str, Mode[Any]] = {}
"""By name. `services/catalogue.py` fills it."""


def for_its_mode(turn: TurnRecord) -> TurnRecord:
    """A room's turn stays a record. Any other becomes the ORM's `Turn`, which is a record too."""
    return turn if MODES[turn.mode].takes_records else records.tracked(Turn, turn)
