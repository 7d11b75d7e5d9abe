from itertools import pairwise
from random import Random

import pytest

from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.rules.mosaic.practice import practice_drift


@pytest.mark.parametrize("text", ["b..../...../...../...../.....", "/".join(["yyyyy"] * 5)])
def test_even_one_cell_or_a_full_grid_changes_at_each_of_five_copies(text):
    start = Grid.parse(text)
    for seed in range(50):
        grids = [start, *(step.grid for step in practice_drift(start, LEVELS[1], Random(seed)))]
        assert [before != after for before, after in pairwise(grids)] == [True] * 5
        assert not any(grid.is_blank for grid in grids)
