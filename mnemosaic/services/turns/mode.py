"""What the turn needs from a mode."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from mnemosaic.models import records
from mnemosaic.models.turns import Turn, TurnRecord

T = TypeVar("T")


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
class RecordMode:
    """A mode whose functions take the turn's record, as the room's do."""

    name: str
    takes_blank: bool
    """Whether a blank copy is scored (at 0%) rather than refused."""
    lock: Callable[[TurnRecord], object]
    """Lock the game that the turn is part of."""
    turn_ended: Callable[[TurnRecord], None]
    setting: Callable[[TurnRecord], Setting]
    sequel: Callable[[TurnRecord], object]
    """The view for `turns/after/_<name>.html`, which says what comes after the turn."""
    takes_draft: bool = True
    """Whether a draft counts as sent at the deadline."""
    stirred: Callable[[TurnRecord], None] = lambda turn: None
    """Its player has just pressed Ready or saved a draft."""
    excused_late: Callable[[TurnRecord], None] = lambda turn: None
    """It had ended as a miss when its phone reported that the mosaic never arrived."""


class Mode(RecordMode):
    """The adapter for every other mode, whose functions take the ORM's row and may change it."""

    def __init__(
        self,
        name: str,
        takes_blank: bool,
        lock: Callable[[Turn], object],
        turn_ended: Callable[[Turn], None],
        setting: Callable[[Turn], Setting],
        sequel: Callable[[Turn], object],
        takes_draft: bool = True,
        stirred: Callable[[TurnRecord], None] = lambda turn: None,
        excused_late: Callable[[Turn], None] = lambda turn: None,
    ) -> None:
        super().__init__(
            name=name,
            takes_blank=takes_blank,
            lock=_given_the_row(lock),
            turn_ended=_changing_the_row(turn_ended),
            setting=_given_the_row(setting),
            sequel=_given_the_row(sequel),
            takes_draft=takes_draft,
            stirred=stirred,
            excused_late=_changing_the_row(excused_late),
        )


def _given_the_row(function: Callable[[Turn], T]) -> Callable[[TurnRecord], T]:
    return lambda turn: function(records.tracked(Turn, turn))


def _changing_the_row(function: Callable[[Turn], None]) -> Callable[[TurnRecord], None]:
    def call(turn: TurnRecord) -> None:
        function(row := records.tracked(Turn, turn))
        if row is not turn:
            records.read_again(turn)

    return call


MODES: dict[str, RecordMode] = {}
"""By name. `services/catalogue.py` fills it."""
