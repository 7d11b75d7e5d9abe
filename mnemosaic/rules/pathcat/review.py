"""The match laid open afterwards: where every cat went, and what it made."""

from dataclasses import dataclass
from fractions import Fraction

from mnemosaic.rules.messages import _
from mnemosaic.rules.pathcat.board import Rows
from mnemosaic.rules.pathcat.expressions import Node, values_of
from mnemosaic.rules.pathcat.gaining import name_of, steps_gained
from mnemosaic.rules.pathcat.paths import Path
from mnemosaic.rules.pathcat.scoring import best_value, score
from mnemosaic.rules.pathcat.state import MOVING, SEATS, Move, State
from mnemosaic.rules.pathcat.targets import target_of
from mnemosaic.rules.pathcat.views import Target, targets_for
from mnemosaic.rules.refusal import Refused


@dataclass(frozen=True)
class MoveReview:
    phase: int
    pick: int | None
    """Made in the phase before."""
    gained: str | None
    path: Path
    """Just the cat's own cell if it stayed."""
    tree: Node | None
    value: str | None
    target: int | None
    points: float
    """0 for a target that was repeated."""


@dataclass(frozen=True)
class CatReview:
    start: str
    moves: tuple[MoveReview, ...]
    score: float
    best: str | None
    """The largest value that it formed, which breaks ties."""


@dataclass(frozen=True)
class Review:
    rows: Rows
    targets: tuple[Target, ...]
    cats: tuple[CatReview, ...]


def review(state: State) -> Review:
    if not state.is_over:
        raise Refused(_("The cats stay hidden until the match is over."))
    cats = tuple(_cat(state, seat) for seat in range(SEATS))
    return Review(state.board.rows, targets_for(state, None), cats)


def _cat(state: State, seat: int) -> CatReview:
    moves, best = tuple(_move(state, seat, phase) for phase in MOVING), best_value(state, seat)
    return CatReview(
        state.starts[seat], moves, score(state, seat), None if best is None else str(best)
    )


def _move(state: State, seat: int, phase: int) -> MoveReview:
    played = MOVING.index(phase)
    picks = state.picks[played]
    move = state.moves[played][seat] or Move((state.cat(seat, phase),), None)
    return MoveReview(
        phase=phase,
        pick=picks[seat],
        gained=name_of(steps_gained(picks, seat)),
        path=move.path,
        tree=values_of(state.board.read(move.path))[Fraction(move.value)] if move.value else None,
        value=move.value,
        target=target_of(move.value),
        points=move.points,
    )
