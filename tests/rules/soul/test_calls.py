from random import Random

import pytest

from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.soul.board import Board
from mnemosaic.rules.soul.calls import MOST_USED_CALLS
from tests.rules.soul.table import FIRST, Table


@pytest.fixture
def table():
    return Table().at(60)


@pytest.mark.parametrize(
    "typed", ["a1 c2", "A1,C2", "a1c2", " A1, c2. ", "A1 and C2", "a 1\tc-2", "ａ１ｃ２"]
)
def test_cells_are_read_in_any_usual_form(typed):
    assert FIRST.board.parse_cells(typed) == ("A1", "C2")


def test_any_cells_survive_being_typed():
    board, rng = Board(5, tuple(range(25))), Random(1)
    for _ in range(300):
        spots = rng.sample(board.spots, rng.randint(1, 6))
        typed = rng.choice(["", " ", ",", ", "]).join(board.cells(spots))
        cells = board.parse_cells(rng.choice([typed, typed.lower()]))
        assert (cells, board.spots_of(cells)) == (board.cells(spots), set(spots))


def test_any_text_is_either_refused_or_read_as_cells_of_the_board():
    rng = Random(2)
    for _ in range(2000):
        typed = "".join(rng.choices("abcdAND01239 ,-²٣ß\0", k=rng.randint(0, 5)))
        try:
            cells = FIRST.board.parse_cells(typed)
        except Refused:
            continue
        assert set(cells) <= {column + row for column in "ABC" for row in "123"}


def test_letters_are_columns_and_numbers_are_rows(table):
    top_right = table.view().rows[0][2]
    assert (top_right.name, str(top_right.rune)) == ("C1", "black yellow circle")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (" , ", "Choose some runes first."),
        ("a1 d1", "D1 is off the board, which runs from A1 to C3."),
        ("a0", "A0 is off the board, which runs from A1 to C3."),
        ("a1 A1", "You named A1 twice."),
        ("1a 2c", "Name each rune by its column letter and then its row number, like B3."),
    ],
)
def test_an_empty_or_off_board_call_is_refused_for_free(table, typed, message):
    assert table.refusal(0, "call", cells=typed) == message


def test_a_valid_set_gains_a_point_and_leaves_holes(table):
    table.call(0, "a1 c2")
    assert table.scores == [1, 0]
    assert table.runes(1) == ["B1", "C1", "A2", "B2", "A3", "B3", "C3"]
    assert table.view(1).rows[0][0].taken_by == 0


def test_an_invalid_set_loses_a_point_even_below_zero_and_stays_on_the_board(table):
    table.call(1, "b1 a3")
    assert table.scores == [0, -1]
    assert len(table.runes(1)) == 9


@pytest.mark.parametrize("seat", [0, 1, None])
def test_everyone_learns_the_ids_that_failed_but_not_the_criteria(table, seat):
    view = table.call(1, "b1 a2").view(seat)
    assert view.calls[0].failed == (2, 3)
    assert "Criterion" not in repr(view)


@pytest.mark.parametrize("cells", ["a1", "a1 b1 b2"])
def test_a_set_of_the_wrong_size_is_an_ordinary_failure(table, cells):
    assert table.call(0, cells).view().calls[0].failed == (1,)
    assert table.scores == [-1, 0]


@pytest.mark.parametrize("cells", ["a1 c2", "b1 a3"])
@pytest.mark.parametrize(("pace", "seconds"), [("original", 30), ("quick", 10)])
def test_right_or_wrong_a_call_locks_out_its_caller_alone(cells, pace, seconds):
    table = Table(pace).at(60).call(0, cells)
    assert [each.locked_until for each in table.view().players] == [(60 + seconds) * 1000, None]
    assert "locked out" in table.wait(seconds - 0.001).refusal(0, "call", cells="b3 c1")
    assert "call" not in table.view().can
    assert table.wait(0.001).view().me.locked_until is None
    assert table.call(0, "b3 c1").verdicts[-1] == (0, "B3 C1", "valid")


def test_a_used_rune_is_checked_first_and_costs_nothing(table):
    table.call(0, "a1 c2").call(1, "a1 b1 b2 c1")
    assert table.verdicts[-1] == (1, "A1 B1 B2 C1", "used")
    assert (table.view().calls[-1].failed, table.scores) == ((), [1, 0])
    assert table.call(1, "b3 c1").scores == [1, 1]


def test_two_calls_for_one_rune_at_one_instant_give_one_point(table):
    assert table.call(1, "a1 b1").call(0, "a1 c2").scores == [0, 1]


def test_free_calls_cannot_swell_a_match(table):
    table.call(0, "a1 c2")
    for _ in range(MOST_USED_CALLS):
        table.call(1, "a1 b1")
    assert "already used" in table.refusal(1, "call", cells="a1 b1")
    assert table.call(1, "b3 c1").scores == [1, 1]


def test_lockouts_clear_between_rounds():
    table = Table().at(359).call(0, "a1 c2").at(360).both("ready")
    assert table.call(0, "a1 a3 c1").scores == [2, 0]


def test_nobody_calls_before_the_board_appears():
    assert Table().refusal(0, "call", cells="a1 c2") == "Wait until you can see the runes."


def test_a_form_from_an_earlier_round_is_refused():
    assert Table().at(405).refusal(0, "call", cells="a1 c2", round="1") == "That round is over."
