import pytest

from mnemosaic.rules.pathcat.guided import VIEW
from mnemosaic.rules.pathcat.preview import preview
from mnemosaic.rules.refusal import Refused
from tests.rules.pathcat.table import Table

PACT = (4, 4, 4, 4, 1, 6)


@pytest.mark.parametrize("typed", ["b1 c1", "B1,C1", "b1c1", "a1 b1 c1"])
def test_a_path_reads_its_first_and_last_tile_too(typed):
    table = Table().close().move(typed)
    assert (table.me().cat, table.me().path, table.me().value) == ("A1", ("A1", "B1", "C1"), "7")
    assert table.close().me().cat == "C1"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("B2", "not one step"),
        ("C1", "not one step"),
        ("B1 A1", "A1 twice"),
        ("B1 C1 B1", "B1 twice"),
        ("B1 C1 D1 E1", "at most 3"),
        ("G1", "off the board"),
        ("left", "column letter"),
    ],
)
def test_an_illegal_path_is_refused_and_the_earlier_one_stands(typed, reason):
    table = Table().close().move("A2 A3")
    assert reason in table.refusal(0, "move", cells=typed)
    assert table.me().path == ("A1", "A2", "A3")
    with pytest.raises(Refused, match=reason):
        preview(table.view(), typed)


def test_a_cat_may_move_any_length_within_its_range_and_no_other():
    table = Table().close(PACT).move("B1 C1 D1 E1", "B1 C1 D1 E1 F1")
    assert "at least 4" in table.refusal(0, "move", cells="B1 C1 D1")
    assert "at most 5" in table.refusal(0, "move", cells="B1 C1 D1 E1 F1 F2")
    table = Table().close((6,) * 6).move("B1 C1 D1 E1 F1 F2")
    assert "at least 6" in table.refusal(0, "move", cells="B1 C1 D1 E1 F1")


def test_a_cat_that_gained_nothing_cannot_move():
    table = Table().close(PACT)
    assert "gained no movement" in table.refusal(5, "move", cells="B1")
    assert "move" not in table.view(5).can


def test_cats_never_block_each_other():
    table = Table().place("A1", "B1", "C1").close().move("B1 C1").close()
    assert table.me(0).cat == table.me(2).cat == "C1"


def test_a_path_that_forms_no_expression_moves_the_cat_and_scores_nothing():
    table = Table().close().move("B1 C1 D1")
    assert "no expression" in table.refusal(0, "move", cells="B1", value=3)
    me = table.close().me()
    assert (me.cat, me.score) == ("D1", 0)


def test_staying_put_on_a_digit_forms_nothing():
    table = Table().close().move("B1 C1").move("")
    assert (table.me().path, table.me().value) == ((), None)
    assert (table.close().me().cat, table.me().score) == ("A1", 0)


@pytest.mark.parametrize(("typed", "value"), [("11", "11"), ("28/2", "14"), (" 11.0 ", "11")])
def test_the_player_chooses_among_the_values_of_the_path(typed, value):
    assert Table().close(PACT).do(0, "move", cells="B1 C1 D1 E1", value=typed).me().value == value


@pytest.mark.parametrize("typed", ["7", "1/0", "x", "1e999999999", "9" * 5000, "--11"])
def test_a_value_that_the_path_cannot_make_is_refused(typed):
    table = Table().close(PACT)
    assert "one of the values" in table.refusal(0, "move", cells="B1 C1 D1 E1", value=typed)


def test_with_no_choice_the_best_paying_target_is_taken_or_else_the_largest_value():
    table = Table().place("A1", "C1").close(PACT).move("B1 C1 D1 E1", "B1 A1 A2 A3")
    assert (table.me(0).value, table.me(1).value) == ("14", "0")


def test_a_preview_lists_the_best_value_first_with_what_it_would_pay():
    table = Table().place("D3").close()
    shown = preview(table.view(), "E3 E2 F2")
    assert (shown.cells, shown.signs) == (("D3", "E3", "E2", "F2"), ("−", "6", "+", "5"))
    assert [option.value for option in shown.options] == ["-1", "-11"]
    options = preview(Table().place("C4").close().view(), "D4 D3 D2").options
    assert [(each.value, each.target, each.pays) for each in options] == [("2", 2, 6)]


def test_a_preview_shows_no_pay_for_a_target_already_made():
    table = Table().close().move("B1 C1").close()
    (option,) = preview(table.view(), "B1 A1").options
    assert (option.target, option.pays) == (7, None)


def test_a_preview_marks_a_path_that_is_still_too_short():
    view = Table().close(PACT).view()
    typed = ["", "B1", "B1 C1 D1", "B1 C1 D1 E1"]
    assert [preview(view, each).is_short for each in typed] == [False, True, True, False]
    assert preview(view, "").options == preview(view, "B1").options == ()


@pytest.mark.parametrize("seat", [0, None])
def test_there_is_no_preview_without_a_cat(seat):
    with pytest.raises(Refused, match="no cat"):
        preview(Table().view(seat), "B1")


def test_the_guided_move_has_several_targets_within_reach():
    assert (VIEW.me.cat, VIEW.me.steps) == ("C3", range(1, 4))
    best = [preview(VIEW, typed).options[0] for typed in ("D3 E3", "D3 D2", "C2 C1", "C2 D2")]
    assert [option.target for option in best] == [2, 7, 2, 8]
    assert all(option.pays for option in best)
