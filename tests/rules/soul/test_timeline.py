import pytest

from mnemosaic.rules.match import Standing, catch_up
from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.soul import GAME
from tests.rules.soul.table import FIRST, Table

WON = ("Death Match winner",)


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ({}, ("quick", "instant", "2")),
        ({"pace": "original", "verdicts": ""}, ("original", "delayed", "2")),
        ({"pace": " Original", "verdicts": "instant"}, ("original", "instant", "2")),
        ({"verdicts": "delayed", "strength": "3", "other": "x"}, ("quick", "delayed", "3")),
    ],
)
def test_either_kind_of_verdict_goes_with_either_pace(form, expected):
    assert tuple(GAME.read_settings(form).values()) == expected
    assert GAME.start(1, 2, form).has_delayed_verdicts == (expected[1] == "delayed")


@pytest.mark.parametrize("name", ["pace", "verdicts", "strength"])
def test_an_unknown_setting_is_refused_by_name(name):
    with pytest.raises(Refused, match=f"Choose the {name}"):
        GAME.read_settings({name: "4"})


@pytest.mark.parametrize(("pace", "rounds"), [("original", 10), ("quick", 5)])
def test_a_match_has_its_paces_rounds_and_then_a_tiebreaker(pace, rounds):
    state = catch_up(GAME, GAME.start(1, 2, {"pace": pace}), None)
    assert [each.ending for each in GAME.review(state).rounds] == ["time"] * rounds + ["idle"]


@pytest.mark.parametrize(
    ("pace", "ends"), [("original", (60, 360, 405, 705)), ("quick", (30, 120, 150, 240))]
)
def test_criteria_rounds_and_changes_last_as_long_as_the_pace_says(pace, ends):
    table = Table(pace)
    for phase, end in zip(["study", "play"] * 2, ends, strict=True):
        view = table.at(end - 0.001).view()
        assert (view.phase, view.ends_at) == (phase, end * 1000)


@pytest.mark.parametrize("seat", [0, 1, None])
def test_criteria_and_changes_are_sent_only_while_their_window_is_open(seat):
    table = Table()
    assert (table.view(seat).criteria, table.view(seat).rows) == (FIRST.criteria, ())
    assert "Criterion" not in repr(table.at(60).view(seat))
    assert (table.at(360).view(seat).criteria, table.view(seat).rows) == ((), ())
    assert "red" not in repr(table.view(seat).changes)
    assert "Criterion" not in repr(table.at(405).view(seat))
    assert table.view(seat).changes == ()


def test_it_takes_both_players_to_close_the_window_early():
    table = Table().at(10).do(0, "ready").do(0, "ready")
    assert (table.view(1).phase, table.view(1).players[0].is_ready) == ("study", True)
    view = table.at(20).do(1, "ready").view()
    assert (view.phase, view.ends_at, view.criteria) == ("play", 320_000, ())


def test_a_round_ends_when_no_valid_set_remains():
    table = Table().at(60).call(0, "a1 c2").call(1, "b3 c1").at(90).call(0, "c3 b1")
    view = table.view()
    assert (view.round, view.phase, view.ends_at) == (2, "study", 135_000)
    assert (view.recap.round, view.recap.ending, len(view.recap.calls)) == (1, "no_sets", 3)


def test_with_delayed_verdicts_the_round_outlasts_its_last_set_until_the_verdict():
    table = Table(delayed=True).at(60).call(0, "a1 c2").call(1, "b3 c1").at(90).call(0, "c3 b1")
    assert table.at(119.999).view().round == 1
    assert table.at(120).view().recap.ending == "no_sets"


def test_a_round_ends_when_both_pass():
    table = Table().at(60).do(0, "pass").do(0, "pass")
    assert (table.view().round, table.view(1).players[0].has_passed) == (1, True)
    assert table.do(1, "pass").view().recap.ending == "passed"


def test_a_call_takes_a_pass_back():
    table = Table().at(60).do(0, "pass").call(0, "a1 c2").do(1, "pass")
    assert table.view().round == 1


def test_each_phase_offers_its_own_actions():
    table = Table()
    assert table.view().can == ("ready", "memory", "time")
    assert "pass" in table.refusal(0, "pass")
    assert table.at(60).view().can == ("call", "pass", "memory")
    assert "begun" in table.refusal(0, "ready")
    assert table.view(None).can == table.finish().view().can == ()


def test_more_points_win_with_no_tiebreaker():
    table = Table().at(60).call(1, "a1 c2").at(704.999)
    assert GAME.result(table.state) is None
    assert GAME.result(table.at(705).state).standings == (Standing(0, 2), Standing(1, 1, WON))


def test_a_tie_brings_one_more_round_with_its_own_changes_and_no_clock():
    table = Table().at(705)
    assert (table.view().is_tiebreaker, len(table.view().changes)) == (True, 2)
    view = table.play_round(3).wait(600).view()
    assert (view.phase, view.ends_at) == ("play", None)


def test_the_tiebreaker_keeps_the_lockout():
    table = Table().play_round(3).call(0, "a1 c2").wait(29)
    assert "locked out" in table.refusal(0, "call", cells="b3 c1")


def test_the_tiebreaker_ends_after_30_minutes_with_no_call():
    table = Table().play_round(3).at(1000).call(0, "b1 b2")
    assert table.at(2799.999).view().idle_ends_at == 2_800_000
    assert GAME.result(table.at(2800).state).standings == (Standing(-1, 2), Standing(0, 1, WON))


def test_the_tiebreaker_ends_when_no_valid_set_remains():
    table = Table().play_round(3).call(0, "a1 b3").wait(30).call(0, "c3 b1")
    assert (table.view().phase, table.view().recap.ending) == ("over", "no_sets")


def test_a_level_tiebreaker_goes_to_whoever_led_it_last():
    table = Table().play_round(3).call(0, "a1 c2").call(1, "b3 c1").wait(30)
    table.call(0, "b1 b2").call(1, "b1 a2").both("pass")
    assert GAME.result(table.state).standings == (Standing(0, 2), Standing(0, 1, WON))


def test_if_nobody_led_the_tiebreaker_the_match_is_drawn_whoever_led_before():
    table = Table().at(60).call(0, "a1 c2").call(1, "b3 c1").play_round(3).both("pass")
    assert GAME.result(table.state).standings == (Standing(1, 1), Standing(1, 1))
