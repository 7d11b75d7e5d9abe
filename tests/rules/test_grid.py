from random import Random

import pytest

from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.rules.refusal import Refused
from tests.kit.grids import random_grid

EXAMPLE = Grid.parse("b...y/.bo.../...../..yx../.....")


def test_columns_are_letters_and_rows_are_numbers_from_the_top():
    assert [EXAMPLE.spoken(spot) for spot in EXAMPLE.filled] == [
        "A1, blue",
        "E1, yellow",
        "B2, blue, disc",
        "C4, yellow, cross",
    ]


def test_a_mirror_on_the_right_swaps_left_and_right():
    assert str(EXAMPLE.flipped()) == "y...b/...bo./...../..yx../....."


def test_a_second_tap_with_the_same_brush_erases_and_another_brush_repaints():
    assert EXAMPLE.tapped(0, "b").cells[0] == "."
    assert EXAMPLE.tapped(0, "bo").cells[0] == "bo"
    assert EXAMPLE.tapped(1, "y").cells[1] == "y"


def test_any_grid_survives_its_text_form_in_any_case_and_spacing():
    rng = Random(1)
    for _ in range(300):
        grid = random_grid(rng)
        assert Grid.parse(str(grid)) == grid
        assert Grid.parse(f" {str(grid).upper().replace('/', ' / ')}\r\n") == grid


def test_a_damaged_text_is_refused_or_read_exactly():
    rng = Random(2)
    refusals = 0
    for _ in range(2000):
        text = list(str(random_grid(rng)))
        text[rng.randrange(len(text))] = rng.choice(["", ".", "/", "b", "o", "xx", "é", "\0", "1"])
        try:
            assert str(Grid.parse("".join(text))) == "".join(text)
        except Refused:
            refusals += 1
    assert 1000 < refusals < 2000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No grid"),
        ("b../.z./...", "Row 2"),
        ("o../.../...", "Row 1"),
        ("box../.../...", "Row 1"),
        ("b../../...", "row 2 has 2 cells"),
        ("b../.../...", "is 5 × 5, and this one is 3 × 3"),
        ("r..../...../...../...../.....", r"no red \(A1\)"),
        (".bo.../...../...../...../.....", r"no disc \(B1\)"),
    ],
)
def test_a_bad_copy_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refused, match=cause):
        LEVELS[1].check(Grid.parse(text))
