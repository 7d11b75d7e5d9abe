from collections import Counter
from random import Random
from statistics import mean

import pytest

from mnemosaic.rules.mosaic.fidelity import compare, fidelity
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.house import WEAK_SLIP_CHANCE, house_copy
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.rules.mosaic.originals import draw_original
from mnemosaic.rules.mosaic.tasks import COPY


@pytest.mark.parametrize("level", LEVELS.values())
def test_the_house_forgets_shifts_and_swaps_tints_like_a_fair_player(level):
    rng = Random(7)
    slips, scores = Counter(), []
    for _ in range(300):
        mosaic = draw_original(level, COPY, rng)
        copy = level.check(house_copy(mosaic, level, rng))
        slips.update(compare(mosaic, copy).values())
        scores.append(fidelity(mosaic, copy))
    assert slips["forgotten"] > slips["added"] > 0
    assert slips["changed"] > 0
    assert 700 < mean(scores) < 850


def test_the_house_is_never_blank():
    rng = Random(8)
    one_cell = Grid.blank(5).with_cell(12, "b")
    assert not any(house_copy(one_cell, LEVELS[1], rng).is_blank for _ in range(500))


@pytest.mark.parametrize("level", LEVELS.values())
def test_the_weak_bot_averages_about_50_percent(level):
    rng = Random(12)
    mosaics = [draw_original(level, COPY, rng) for _ in range(300)]
    average = mean(fidelity(m, house_copy(m, level, rng, WEAK_SLIP_CHANCE)) for m in mosaics)
    assert 450 < average < 550
