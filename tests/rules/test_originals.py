from random import Random

import pytest

from mnemosaic.rules.mosaic.fidelity import fidelity
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.rules.mosaic.originals import draw_original
from mnemosaic.rules.mosaic.tasks import COPY, MIRROR


@pytest.mark.parametrize(
    ("level", "size", "marks", "filled", "with_symbol"),
    [
        (1, 5, "by", {7, 8, 9}, {0}),
        (2, 6, "byr", {10, 11, 12}, {0}),
        (3, 6, "byrgox", {10, 11, 12}, {3, 4}),
    ],
)
def test_an_original_fits_its_level_and_uses_every_tint_and_symbol(
    level, size, marks, filled, with_symbol
):
    rng = Random(level)
    originals = [draw_original(LEVELS[level], COPY, rng) for _ in range(300)]
    assert {grid.size for grid in originals} == {size}
    assert {len(grid.filled) for grid in originals} == filled
    assert {sum(len(cell) == 2 for cell in grid.cells) for grid in originals} == with_symbol
    assert all(set(str(grid)) == set(marks + "./") for grid in originals)


def test_a_mirror_original_scores_at_most_40_percent_when_copied_unflipped():
    def best_unflipped(task):
        rng = Random(6)
        originals = (draw_original(LEVELS[1], task, rng) for _ in range(500))
        return max(fidelity(grid.flipped(), grid) for grid in originals)

    assert best_unflipped(MIRROR) <= 400 < best_unflipped(COPY)
