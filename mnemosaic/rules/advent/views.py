"""What a page or a bot is shown. `seeing` decides who is shown what."""

from dataclasses import dataclass

from mnemosaic.rules.advent.families import Rule
from mnemosaic.rules.advent.state import Draw as Draw
from mnemosaic.rules.advent.state import Pending as Pending
from mnemosaic.rules.advent.state import Realm
from mnemosaic.rules.advent.state import Why as Why


@dataclass(frozen=True)
class Who:
    realm: Realm
    seat: int | None
    """None where the viewer may not know it."""
    codename: str
    """Empty in Heaven."""


@dataclass(frozen=True)
class Contestant:
    who: Who
    is_you: bool
    score: int
    is_ready: bool | None
    """None where the viewer may not know, as is the hand."""
    hand: str | None


@dataclass(frozen=True)
class Accepted:
    round: int
    who: Who
    word: str
    points: int


@dataclass(frozen=True)
class ObjectiveView:
    letter: str
    text: str | None
    """None outside Hell until the match is over, as is the rule."""
    valid: str
    invalid: str
    accepted: tuple[Accepted, ...] = ()
    is_done: bool = False
    is_first_open: bool = False
    """Whether 2 points are still open in the viewer's realm."""
    pending: str = ""
    misses: tuple[str, ...] = ()
    note: str = ""
    rule: Rule | None = None


@dataclass(frozen=True)
class Outcome:
    who: Who
    word: str
    objective: str
    points: int | None
    """None for a miss, which was refunded."""
    why: Why
    twins: tuple[Who, ...] = ()
    """The others who sent the same word."""


@dataclass(frozen=True)
class Receipt:
    who: Who
    tiles: str
    """All that was gained, after bans and gifts."""
    doubled: tuple[str, ...]
    gift: str
    gifts: str
    voided: str
    """Only in the viewer's own receipt, as is `was_random`."""
    was_random: bool


@dataclass(frozen=True)
class Recap:
    round: int
    outcomes: tuple[Outcome, ...]
    """By objective."""
    receipts: tuple[Receipt, ...]


@dataclass(frozen=True)
class View:
    seat: int | None
    realm: Realm | None
    round: int
    deadline: int | None
    is_over: bool
    can_draw: bool
    can_spell: bool
    is_awaited: bool
    has_confirmed: bool
    contestants: tuple[Contestant, ...]
    """Heaven by seat, then Hell by codename."""
    buckets: tuple[tuple[str, ...], ...]
    tiles: str
    hand: str
    spare: str
    """The hand, less what the pending words need."""
    draw: Draw | None
    pending: tuple[Pending, ...]
    used_initials: str
    played: tuple[str, ...]
    """In Heaven, the word that used each initial. It may be played again."""
    objectives: tuple[ObjectiveView, ...]
    recap: Recap | None
    """Of the last round that has closed."""
