"""Points, and the garnets that they earn."""

from dataclasses import replace
from fractions import Fraction

from mnemosaic.rules.pathcat.state import Moves, State
from mnemosaic.rules.pathcat.targets import TARGETS, Needs, payout, target_of

FIRST_GARNETS = 2
POINTS_FOR_A_GARNET = 10


def made_in(moves: Moves) -> tuple[tuple[int, int], ...]:
    """Each seat that scored, with its target."""
    return tuple(
        (seat, int(move.value))
        for seat, move in enumerate(moves)
        if move and move.value and move.points
    )


def makers(state: State) -> dict[int, list[int]]:
    """By target, the seats that have made it, the earliest first."""
    found: dict[int, list[int]] = {target: [] for target in TARGETS}
    for moves in state.moves:
        for seat, target in made_in(moves):
            found[target].append(seat)
    return found


def needs(state: State, seat: int) -> Needs:
    return {
        target: payout(state.worths[target], len(seats))
        for target, seats in makers(state).items()
        if seat not in seats
    }


def with_points(state: State, moves: Moves) -> Moves:
    """A player who repeats a target is not among its finishers, so dilutes nobody's share."""
    scored = list(moves)
    for target, earlier in makers(state).items():
        finishers = {
            seat: move
            for seat, move in enumerate(moves)
            if move and target_of(move.value) == target and seat not in earlier
        }
        points = payout(state.worths[target], len(earlier), len(finishers))
        for seat, move in finishers.items():
            scored[seat] = replace(move, points=points)
    return tuple(scored)


def score(state: State, seat: int) -> float:
    """Points come in halves, which a float holds exactly."""
    return sum((move.points for move in state.moves_of(seat)), 0.0)


def best_value(state: State, seat: int) -> Fraction | None:
    return max((Fraction(move.value) for move in state.moves_of(seat) if move.value), default=None)


def garnets(state: State, seat: int) -> int:
    spent = sum(peek.by == seat for peek in state.peeks)
    return FIRST_GARNETS + int(score(state, seat) // POINTS_FOR_A_GARNET) - spent
