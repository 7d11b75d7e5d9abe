from collections import Counter

import pytest

from mnemosaic.rules.pathcat import GAME
from mnemosaic.rules.pathcat.board import CELLS, NEIGHBOURS
from mnemosaic.rules.pathcat.dealing import ways_to_make
from mnemosaic.rules.pathcat.expressions import values_of
from mnemosaic.rules.refusal import Refused


@pytest.fixture(scope="module", params=range(5))
def state(request):
    return GAME.start(request.param, 6, {})


def test_the_tiles_are_each_digit_twice_four_of_each_operator_a_root_and_a_power(state):
    expected = dict.fromkeys("123456789", 2) | dict.fromkeys("+−×÷", 4) | {"√": 1, "^": 1}
    rows = GAME.view(state, None).rows
    assert [len(row) for row in rows] == [6] * 6
    assert Counter(tile.sign for row in rows for tile in row) == expected


def test_digits_and_operators_alternate(state):
    is_digit = {tile.name: tile.is_digit for row in state.board.rows for tile in row}
    assert all(is_digit[cell] != is_digit[other] for cell in CELLS for other in NEIGHBOURS[cell])


def test_two_steps_can_make_every_target(state):
    paths = [(a, b, c) for b in CELLS for a in NEIGHBOURS[b] for c in NEIGHBOURS[b] if a != c]
    assert {value for path in paths for value in values_of(state.board.read(path))} >= {*range(10)}


def test_the_rarest_targets_are_worth_the_most(state):
    targets, ways = GAME.view(state, None).targets, ways_to_make(state.board, range(1, 4))
    assert sorted(each.value for each in targets) == list(range(10))
    assert [each.worth for each in targets] == [10, 10, 9, 9, 8, 8, 7, 7, 6, 6]
    assert all(
        ways[a.value] <= ways[b.value] for a in targets for b in targets if a.worth > b.worth
    )


def test_a_cat_that_is_not_placed_starts_on_a_digit(state):
    assert GAME.view(state, 0).me.cat is None
    cats = [GAME.view(GAME.expire(state), seat).me.cat for seat in range(6)]
    assert "".join(state.board.read(cats)).isdigit()
    assert len(set(cats)) > 1


def test_the_seed_fixes_the_match():
    assert GAME.start(1, 6, {}) == GAME.start(1, 6, {}) != GAME.start(2, 6, {})


def test_a_phase_lasts_90_seconds_or_at_the_original_pace_a_day():
    assert GAME.deadline(GAME.start(1, 6, {})) == 90_000
    assert GAME.deadline(GAME.start(1, 6, {"pace": "original"})) == 86_400_000
    with pytest.raises(Refused, match="quick or original"):
        GAME.read_settings({"pace": "slow"})
