"""How close a copy is to its mosaic, and the points that this earns."""

from enum import StrEnum

from mnemosaic.rules.messages import Percent
from mnemosaic.rules.mosaic.grid import EMPTY, Grid


class Outcome(StrEnum):
    IDENTICAL = "identical"
    CHANGED = "changed"
    FORGOTTEN = "forgotten"
    ADDED = "added"


_HALF_POINTS = {Outcome.IDENTICAL: 2, Outcome.CHANGED: 1, Outcome.FORGOTTEN: 0, Outcome.ADDED: 0}


def compare(mosaic: Grid, copy: Grid) -> dict[int, Outcome]:
    """What became of each spot that is filled on either side."""
    outcomes = {}
    for spot, (seen, painted) in enumerate(zip(mosaic.cells, copy.cells, strict=True)):
        if seen == painted == EMPTY:
            continue
        if seen == painted:
            outcomes[spot] = Outcome.IDENTICAL
        elif painted == EMPTY:
            outcomes[spot] = Outcome.FORGOTTEN
        elif seen == EMPTY:
            outcomes[spot] = Outcome.ADDED
        else:
            outcomes[spot] = Outcome.CHANGED
    return outcomes


def fidelity(mosaic: Grid, copy: Grid) -> int:
    """The share of points earned, in whole thousandths."""
    outcomes = compare(mosaic, copy).values()
    if not outcomes:
        return 0
    return divide_half_up(1000 * sum(_HALF_POINTS[each] for each in outcomes), 2 * len(outcomes))


def points(fidelity: int, level_coefficient: int, task_coefficient: int) -> int:
    """Both coefficients are in hundredths."""
    return divide_half_up(fidelity * level_coefficient * task_coefficient, 100 * 100)


def percent(thousandths: int) -> str:
    return Percent(thousandths)


def divide_half_up(dividend: int, divisor: int) -> int:
    """`round` would send 1062.5 to the even 1062."""
    return (2 * dividend + divisor) // (2 * divisor)
