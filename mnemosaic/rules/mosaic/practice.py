"""A practice chain: the house copies a grid again and again, to show a newcomer what drift is."""

from random import Random

from mnemosaic.rules.mosaic.drift import Step, drift
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.house import house_copy
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.tasks import COPY

COPIES = 5
"""As many as follow the first link of a real chain."""


def practice_drift(start: Grid, level: Level, rng: Random) -> list[Step]:
    """A perfect copy would show nothing, so the house tries again until it slips."""
    assert not start.is_blank, "a blank grid cannot drift"
    grids = [start]
    while len(grids) <= COPIES:
        if (copy := house_copy(grids[-1], level, rng)) != grids[-1]:
            grids.append(copy)
    return drift(start, [(COPY, copy) for copy in grids[1:]])
