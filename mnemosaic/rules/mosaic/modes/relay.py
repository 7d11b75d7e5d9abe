"""A relay: two teams, each with a chain of its own from the same original."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from fractions import Fraction

TEAM_SIZES = (2, 3, 4)
LINKS_EACH = 2
FILLING_TIME = timedelta(hours=72)
TURN_TIME = timedelta(hours=24)


@dataclass(frozen=True, order=True)
class TeamScore:
    final_fidelity: int
    average_fidelity: Fraction


def seat_for(position: int, team_size: int) -> int:
    """Seats count from 0, and play in the order 1-2-3-1-2-3."""
    return (position - 1) % team_size


def team_score(final_fidelity: int, fidelities: Sequence[int | None]) -> TeamScore:
    """None is a missed link. It counts 0, so that leaving it to the bot never helps."""
    return TeamScore(final_fidelity, Fraction(sum(filter(None, fidelities)), len(fidelities) or 1))


def winner(first: TeamScore, second: TeamScore) -> int | None:
    return None if first == second else int(second > first)
