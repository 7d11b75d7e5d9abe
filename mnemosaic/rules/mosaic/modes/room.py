"""A room: as many chains and rounds as places. Places and chains count from 0, rounds from 1."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from fractions import Fraction

SIZES = range(3, 9)
READY_TIME = timedelta(seconds=15)
LONE_READY_TIME = timedelta(minutes=10)
LONGEST_HOLD = timedelta(minutes=10)
MISSES_BEFORE_COVER = 2
"""In a row. The house then plays at once for that place, until its player returns."""


def ready_time(people: int) -> timedelta:
    """Nobody waits for someone who is alone with the house."""
    return LONE_READY_TIME if people == 1 else READY_TIME


def chain_for(place: int, round_number: int, size: int) -> int:
    """Everyone starts their own chain, then zigzags: +1, -1, +2, -2...

    At an even size each player follows every other once. Three players cannot help always
    following the same friend.
    """
    reach = round_number // 2
    return (place + (-reach if round_number % 2 else reach)) % size


def place_for(chain: int, round_number: int, size: int) -> int:
    return (chain - chain_for(0, round_number, size)) % size


@dataclass(frozen=True, order=True)
class Score:
    average: Fraction
    starting_chain: int
    """The final fidelity of the chain that the player began. It breaks a tie."""


def average(points: Sequence[int]) -> Fraction:
    return Fraction(sum(points), len(points)) if points else Fraction(0)


def ranks(scores: Mapping[int, Score]) -> dict[int, int]:
    """By place. Players who are level on both counts share a rank."""
    return {
        place: 1 + sum(other > score for other in scores.values())
        for place, score in scores.items()
    }
