"""Everything about a match, secrets included.

Round r is picked in phase r and moved in phase r + 1, so six rounds take seven phases.
"""

from dataclasses import dataclass, replace
from typing import Any, Self

from mnemosaic.rules.pathcat.board import Board
from mnemosaic.rules.pathcat.gaining import NO_STEPS, Picks, steps_gained
from mnemosaic.rules.pathcat.paths import Path

SEATS = 6
ROUNDS = 6
PLACING = 1
PICKING = range(1, ROUNDS + 1)
MOVING = range(2, ROUNDS + 2)
VOTING = ROUNDS + 2


@dataclass(frozen=True)
class Move:
    path: Path
    value: str | None
    """As `Fraction` writes it. None if the path forms no expression."""
    points: float = 0.0
    """Set when the phase closes. Above 0 exactly when the move makes a target anew."""


Moves = tuple[Move | None, ...]
"""By seat. None is a cat that stayed put."""


@dataclass(frozen=True)
class Plan:
    """What a player has submitted in the open phase."""

    cat: str | None = None
    move: Move | None = None
    pick: int | None = None
    vote: int | None = None
    pledge: int | None = None
    has_confirmed: bool = False


@dataclass(frozen=True)
class PaidPeek:
    by: int
    at: int
    phase: int


@dataclass(frozen=True)
class State:
    pace: str
    board: Board
    worths: tuple[int, ...]
    """By target."""
    starts: tuple[str, ...]
    """By seat. Until the first phase closes, where each cat goes if it is not placed."""
    ends_at: int | None
    """None once the match is over."""
    phase: int = PLACING
    plans: tuple[Plan, ...] = (Plan(),) * SEATS
    picks: tuple[Picks, ...] = ()
    """By round, from the phases that have closed."""
    moves: tuple[Moves, ...] = ()
    """Likewise."""
    votes: tuple[int | None, ...] = ()
    peeks: tuple[PaidPeek, ...] = ()

    @property
    def is_over(self) -> bool:
        return self.ends_at is None

    @property
    def has_any_cat_moved(self) -> bool:
        return any(map(any, self.moves))

    def with_plan(self, seat: int, **changes: Any) -> Self:
        plans = list(self.plans)
        plans[seat] = replace(plans[seat], **changes)
        return replace(self, plans=tuple(plans))

    def moves_of(self, seat: int, before_phase: int = VOTING) -> tuple[Move, ...]:
        played = zip(MOVING, self.moves, strict=False)
        return tuple(
            move for phase, moves in played if phase < before_phase and (move := moves[seat])
        )

    def cat(self, seat: int, before_phase: int = VOTING) -> str:
        """Where it stands now, or where it stood as an earlier phase began."""
        moves = self.moves_of(seat, before_phase)
        return moves[-1].path[-1] if moves else self.starts[seat]

    def steps(self, seat: int) -> range:
        """The lengths that the seat may move in the open phase."""
        if self.is_over or self.phase not in MOVING:
            return NO_STEPS
        return steps_gained(self.picks[-1], seat)
