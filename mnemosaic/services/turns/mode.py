"""What the turn needs from a mode."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from mnemosaic.models import records
from mnemosaic.models.turns import Turn, TurnRecord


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
class Mode:
    name: str
    takes_blank: bool
    """Whether a blank copy is scored (at 0%) rather than refused."""
    lock: Callable[[Turn], object]
    """Lock the game that the turn is part of."""
    turn_ended: Callable[[Turn], None]
    setting: Callable[[Turn], Setting]
    sequel: Callable[[Turn], object]
    """The view for `turns/after/_<name>.html`, which says what comes after the turn."""
    takes_draft: bool = True
    """Whether a draft counts as sent at the deadline."""
    stirred: Callable[[TurnRecord], None] = lambda turn: None
    """Its player has just pressed Ready or saved a draft."""
    excused_late: Callable[[Turn], None] = lambda turn: None
    """It had ended as a miss when its phone reported that the mosaic never arrived."""
    takes_records: bool = False
    """Whether its functions take a turn's record too, and so spare the ORM."""

    def own(self, turn: TurnRecord) -> Turn:
        """The turn, in the form that this mode's functions take."""
        return cast(Turn, turn) if self.takes_records else records.tracked(Turn, turn)


MODES: dict[str, Mode] = {}
"""By name. `services/catalogue.py` fills it."""
