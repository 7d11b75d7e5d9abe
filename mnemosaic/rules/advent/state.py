"""Everything about a match, secrets included."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from mnemosaic.rules.advent.families import Rule
from mnemosaic.rules.advent.tiles import ALPHABET

SEATS = 7
HEAVEN = range(2)
HELL = range(2, SEATS)
ROUNDS = 8
DRAWING = range(1, ROUNDS)
SPELLING = range(2, ROUNDS + 1)


class Realm(StrEnum):
    HEAVEN = "heaven"
    HELL = "hell"


def realm_of(seat: int) -> Realm:
    return Realm.HEAVEN if seat in HEAVEN else Realm.HELL


class Why(StrEnum):
    """Why a word scored what it did for an objective."""

    FIRST = "first"
    SHARED_FIRST = "shared_first"
    LATER = "later"
    SAME_WORD = "same_word"
    MISS = "miss"


POINTS = {Why.FIRST: 2, Why.SHARED_FIRST: 1, Why.LATER: 1, Why.SAME_WORD: 0, Why.MISS: 0}


@dataclass(frozen=True)
class Objective:
    rule: Rule
    valid: str
    invalid: str


@dataclass(frozen=True)
class Deal:
    """What a round offers. The last round offers nothing."""

    buckets: tuple[tuple[str, ...], ...] = ()
    tiles: str = ""


@dataclass(frozen=True)
class Draw:
    options: tuple[int, ...]
    """In Hell, an option for each bucket. In Heaven, the places of six tiles."""
    gift: str = ""
    ban: str = ""


@dataclass(frozen=True)
class Pending:
    word: str
    objectives: str


@dataclass(frozen=True)
class Plan:
    """What a player has entered in the open round."""

    draw: Draw | None = None
    words: tuple[Pending, ...] = ()
    has_confirmed: bool = False


@dataclass(frozen=True)
class Play:
    """A word that was judged. One that missed had only one objective."""

    seat: int
    word: str
    objectives: str
    whys: tuple[Why, ...]

    @property
    def is_hit(self) -> bool:
        return Why.MISS not in self.whys

    @property
    def verdicts(self) -> Iterator[tuple[str, Why]]:
        return zip(self.objectives, self.whys, strict=True)


@dataclass(frozen=True)
class Gain:
    """How a seat's draw came out."""

    tiles: str
    was_random: bool = False
    doubled: tuple[str, ...] = ()
    gift: str = ""
    gifts: str = ""
    ban: str = ""
    voided: str = ""


@dataclass(frozen=True)
class Round:
    plays: tuple[Play, ...]
    gains: tuple[Gain, ...]
    """By seat. Empty in the last round."""
    totals: tuple[int, ...]


@dataclass(frozen=True)
class Note:
    seat: int
    objective: str
    text: str


@dataclass(frozen=True)
class State:
    pace: str
    seed: int
    """For the draws of those who enter none."""
    codenames: tuple[str, ...]
    """By seat, and empty in Heaven."""
    objectives: tuple[Objective, ...]
    """From A."""
    deals: tuple[Deal, ...]
    ends_at: int | None
    """None once the match is over."""
    hands: tuple[str, ...] = ("",) * SEATS
    plans: tuple[Plan, ...] = (Plan(),) * SEATS
    history: tuple[Round, ...] = ()
    notes: tuple[Note, ...] = ()

    @property
    def is_over(self) -> bool:
        return self.ends_at is None

    @property
    def round(self) -> int:
        return min(len(self.history) + 1, ROUNDS)

    @property
    def deal(self) -> Deal:
        return self.deals[self.round - 1]

    @property
    def totals(self) -> tuple[int, ...]:
        return self.history[-1].totals if self.history else (0,) * SEATS

    def objective(self, letter: str) -> Objective:
        return self.objectives[ALPHABET.index(letter)]

    def with_plan(self, seat: int, **changes: Any) -> Self:
        plan = replace(self.plans[seat], **changes)
        return replace(self, plans=(*self.plans[:seat], plan, *self.plans[seat + 1 :]))
