from random import Random

import pytest

from mnemosaic.rules.mosaic.fidelity import compare
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.house import house_copy
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.rules.mosaic.memory import fitting_level, slips
from mnemosaic.rules.mosaic.modes import daily
from mnemosaic.rules.mosaic.originals import draw_original
from mnemosaic.rules.mosaic.tasks import COPY


@pytest.mark.parametrize(
    ("copy", "found"),
    [
        ("b../.yo./...", {}),
        (".../.yo./...", {"forgotten": 1}),
        (".b./.yo./...", {"shifted": 1}),
        (".y./.yo./...", {"forgotten": 1, "invented": 1}),
        ("..b/.yo./...", {"forgotten": 1, "invented": 1}),
        ("y../.yx./...", {"wrong tint": 1, "wrong symbol": 1}),
    ],
)
def test_each_slip_has_one_kind(copy, found):
    assert slips(Grid.parse("b../.yo./..."), Grid.parse(copy)) == found


def test_slips_account_for_every_cell_that_differs():
    rng = Random(1)
    for _ in range(200):
        target = draw_original(LEVELS[3], COPY, rng)
        copy = house_copy(target, LEVELS[3], rng, 0.5)
        found = slips(target, copy)
        differing = sum(each != "identical" for each in compare(target, copy).values())
        assert found.total() + found["shifted"] == differing


@pytest.mark.parametrize(
    ("results", "advice"),
    [
        ([(1, 1000)] * 2, None),
        ([(1, 0)] * 9 + [(1, 850)] * 5, (2, 1, 850)),
        ([(1, 900)] * 3 + [(2, 100)], (2, 1, 900)),
        ([(1, 900)] * 3 + [(2, 549)] * 3, (1, 2, 549)),
        ([(2, 550)] * 3, (2, 2, 550)),
        ([(3, 1000)] * 3, (3, 3, 1000)),
        ([(1, 0)] * 3, (1, 1, 0)),
    ],
)
def test_the_level_that_fits_follows_the_last_five_results(results, advice):
    assert fitting_level(results) == advice


def test_only_a_perfect_copy_shares_a_full_bar():
    assert [daily.bar(each).count("🟩") for each in (0, 49, 50, 999, 1000)] == [0, 0, 1, 9, 10]
