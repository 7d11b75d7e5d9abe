from fractions import Fraction
from math import floor
from random import Random
from statistics import mean

import pytest

from mnemosaic.rules.mosaic.fidelity import compare, fidelity, points
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.rules.mosaic.originals import draw_original
from mnemosaic.rules.mosaic.tasks import COPY, FLASH, MIRROR
from tests.kit.grids import random_grid

SMALL = "b...y/bb..y/..y../...b./...by"
LARGE = ".b..y./.bo..y./..rx.../g.rr../g...bx./....b."
SLIPPED = ".b..y./.bo..y./..rx.../g.ry../....bx./....bb"


@pytest.mark.parametrize(
    ("mosaic", "copy", "expected"),
    [
        (SMALL, SMALL, 1000),
        (SMALL, "...../...../...../...../.....", 0),
        (SMALL, "bbbbb/bbbbb/bbbbb/bbbbb/bbbbb", 280),
        (SMALL, "b...y/bb..y/...../..yb./...by", 800),
        ("bbbb./yyyy./...../...../.....", "y..../...../...../...../.....", 63),
        ("y...b/y..bb/..y../.b.../yb...", SMALL, 231),
        (LARGE, SLIPPED, 792),
        (LARGE, ".b..y./.b..y./..go.../g.rr../g...bx./....b.", 909),
    ],
)
def test_worked_fidelities(mosaic, copy, expected):
    assert fidelity(Grid.parse(mosaic), Grid.parse(copy)) == expected


@pytest.mark.parametrize(
    ("score", "level", "coefficient", "expected"),
    [
        (722, 1, FLASH.coefficient, 939),
        (850, 2, COPY.coefficient, 1063),
        (792, 3, COPY.coefficient, 1188),
        (805, 1, MIRROR.coefficient, 1047),
        (1000, 3, FLASH.coefficient, 1950),
        (1000, 3, 200, 3000),
        (667, 2, 200, 1668),
        (0, 3, MIRROR.coefficient, 0),
    ],
)
def test_worked_points(score, level, coefficient, expected):
    assert points(score, LEVELS[level].coefficient, coefficient) == expected


def test_each_cell_that_moved_is_changed_forgotten_or_added():
    outcomes = compare(Grid.parse(LARGE), Grid.parse(SLIPPED))
    moved = {spot: outcome for spot, outcome in outcomes.items() if outcome != "identical"}
    assert moved == {21: "changed", 24: "forgotten", 35: "added"}


def test_fidelity_is_the_share_of_points_over_cells_filled_on_either_side():
    rng = Random(3)
    for _ in range(500):
        mosaic, copy = draw_original(LEVELS[3], COPY, rng), random_grid(rng, 6)
        pairs = [pair for pair in zip(mosaic.cells, copy.cells, strict=True) if pair != (".", ".")]
        earned = sum(1 if a == b else 0 if "." in (a, b) else Fraction(1, 2) for a, b in pairs)
        score = fidelity(mosaic, copy)
        assert score == floor(Fraction(1000 * earned, len(pairs)) + Fraction(1, 2))
        assert score == fidelity(copy, mosaic) == fidelity(mosaic.flipped(), copy.flipped())


def test_mending_a_cell_always_raises_fidelity_and_only_a_perfect_copy_is_worth_1000():
    rng = Random(4)
    for _ in range(60):
        mosaic, copy = draw_original(LEVELS[3], COPY, rng), random_grid(rng, 6)
        for spot in mosaic.filled:
            mended = copy.with_cell(spot, mosaic.cells[spot])
            assert mended == copy or fidelity(mosaic, mended) > fidelity(mosaic, copy)
            assert (fidelity(mosaic, mended) == 1000) == (mended == mosaic)
            copy = mended


@pytest.mark.parametrize("level", LEVELS.values())
def test_painting_the_whole_grid_earns_little(level):
    rng = Random(5)
    all_blue = Grid(("b",) * level.size**2)
    average = mean(fidelity(draw_original(level, COPY, rng), all_blue) for _ in range(300))
    assert 170 < average < 250
