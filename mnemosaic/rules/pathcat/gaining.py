"""Picking a number, and the movement that it gains."""

from collections.abc import Sequence

SHORT, LONG, LONGEST = range(1, 4), range(4, 6), range(6, 7)
NO_STEPS = range(0)
RANGES = {number: each for each in (SHORT, LONG, LONGEST) for number in each}
"""By the number picked. A range is both the crowd that the pick needs and the steps it gives."""

Picks = tuple[int | None, ...]
"""By seat."""


def steps_gained(picks: Sequence[int | None], seat: int) -> range:
    """Only those on the very same number count, not the others in its range."""
    number = picks[seat]
    if number is None or picks.count(number) not in RANGES[number]:
        return NO_STEPS
    return RANGES[number]


def name_of(steps: range) -> str | None:
    if not steps:
        return None
    return f"{steps[0]}–{steps[-1]}" if len(steps) > 1 else str(steps[0])
