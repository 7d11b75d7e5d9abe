"""Everything about a match, secrets included."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from mnemosaic.rules.soul.changes import Change, changes_between
from mnemosaic.rules.soul.rounds import Round
from mnemosaic.rules.soul.settings import PACES, Pace

SEATS = 2


class Phase(StrEnum):
    STUDY = "study"
    """The first criteria, or a round's changes, are on show."""
    HEAD_START = "head_start"
    PLAY = "play"
    OVER = "over"


class Ending(StrEnum):
    """Why a round ended."""

    TIME = "time"
    NO_SETS = "no_sets"
    PASSED = "passed"
    IDLE = "idle"


class Verdict(StrEnum):
    PENDING = "pending"
    VALID = "valid"
    INVALID = "invalid"
    USED = "used"


class Power(StrEnum):
    MEMORY = "memory"
    TIME = "time"


@dataclass(frozen=True)
class Call:
    round: int
    seat: int
    at: int
    """When it was made, which for a fallback is when it was queued."""
    cells: tuple[str, ...]
    verdict: Verdict = Verdict.PENDING
    failed: tuple[int, ...] = ()
    """The ids of the criteria that it did not satisfy."""

    @property
    def points(self) -> int:
        return {Verdict.VALID: 1, Verdict.INVALID: -1}.get(self.verdict, 0)


@dataclass(frozen=True)
class Invocation:
    """What everyone is told when a spirit is invoked."""

    round: int
    seat: int
    spirit: str
    power: Power


@dataclass(frozen=True)
class Peek:
    """What a Memory invocation is showing to one seat."""

    seat: int
    round: int
    ids: tuple[int, ...]
    until: int


@dataclass(frozen=True)
class Player:
    """Where a seat stands in this round. None of it carries over to the next."""

    is_ready: bool = False
    has_passed: bool = False
    waits_until: int | None = None
    """When the runes will appear, while the other has a head start."""
    locked_until: int | None = None
    fallback: Call | None = None


@dataclass(frozen=True)
class State:
    pace_name: str
    has_delayed_verdicts: bool
    rounds: tuple[Round, ...]
    """All drawn at the start. The last is the tiebreaker."""
    ends_at: int
    """When the phase runs out."""
    number: int = 1
    """Of the round that is being studied or played."""
    phase: Phase = Phase.STUDY
    players: tuple[Player, ...] = (Player(),) * SEATS
    calls: tuple[Call, ...] = ()
    """Of the whole match, in the order that they were judged."""
    pending: tuple[Call, ...] = ()
    """Oldest first."""
    invocations: tuple[Invocation, ...] = ()
    peeks: tuple[Peek, ...] = ()
    endings: tuple[Ending, ...] = ()
    """One for each round that is over."""

    @property
    def pace(self) -> Pace:
        return PACES[self.pace_name]

    @property
    def round(self) -> Round:
        return self.rounds[self.number - 1]

    @property
    def last_number(self) -> int:
        """Of the last round, short of a tiebreaker."""
        return len(self.rounds) - 1

    @property
    def is_tiebreaker(self) -> bool:
        return self.number > self.last_number

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(
            sum(call.points for call in self.calls if call.seat == seat) for seat in range(SEATS)
        )

    def changes_in(self, number: int) -> tuple[Change, ...]:
        if number == 1:
            return ()
        return changes_between(self.rounds[number - 2].criteria, self.rounds[number - 1].criteria)

    def calls_in(self, number: int) -> tuple[Call, ...]:
        return tuple(call for call in self.calls if call.round == number)

    def used_in(self, number: int) -> dict[str, int]:
        """The cells of that round's valid sets, each with the seat that took it."""
        valid = (call for call in self.calls_in(number) if call.verdict is Verdict.VALID)
        return {cell: call.seat for call in valid for cell in call.cells}

    def shows_runes_to(self, seat: int | None) -> bool:
        if self.phase is Phase.HEAD_START:
            return seat is not None and self.players[seat].waits_until is None
        return self.phase is Phase.PLAY

    def with_player(self, seat: int, **changes: Any) -> Self:
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))
