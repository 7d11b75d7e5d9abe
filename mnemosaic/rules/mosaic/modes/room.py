"""A room: as many chains as places. Places and chains count from 0, and rounds from 1."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from fractions import Fraction
from functools import cache

SIZES = range(3, 9)
READY_TIME = timedelta(seconds=15)
LONE_READY_TIME = timedelta(minutes=10)
LONGEST_HOLD = timedelta(minutes=10)
MISSES_BEFORE_COVER = 2
"""In a row. The house then plays at once for that place, until its player returns."""


def ready_time(people: int) -> timedelta:
    """Nobody waits for someone who is alone with the house."""
    return LONE_READY_TIME if people == 1 else READY_TIME


def chain_for(place: int, round_number: int, size: int, length: int | None = None) -> int:
    """Without a length, there are as many rounds as places."""
    return (place + _deal(size, length or size)[round_number - 1]) % size


def place_for(chain: int, round_number: int, size: int, length: int | None = None) -> int:
    return (chain - chain_for(0, round_number, size, length)) % size


@cache
def _deal(size: int, length: int) -> list[int]:
    """By round, how far from their own chain everyone plays. Stored rooms depend on it.

    It zigzags (0, +1, -1, +2, -2...), and departs from that only so that nobody follows the same
    person twice. No deal can manage that with as many rounds as an odd number of places.
    """
    zigzag = [(-(n // 2) if n % 2 else n // 2) % size for n in range(1, size + 1)]

    def extended(dealt: list[int], strides: set[int]) -> list[int] | None:
        if len(dealt) == length:
            return dealt
        for reach in zigzag:
            stride = (reach - dealt[-1]) % size
            is_new = reach not in dealt and stride not in strides
            if is_new and (whole := extended([*dealt, reach], strides | {stride})):
                return whole
        return None

    return (length < size and extended([0], set())) or zigzag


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
