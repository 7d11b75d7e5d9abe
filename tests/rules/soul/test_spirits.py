import pytest

from mnemosaic.rules.soul.state import Invocation
from tests.rules.soul.table import FIRST, SECOND, SOME_RED, Table


def shown(table, seat=0):
    return [each.criteria for each in table.view(seat).recollections]


def test_each_player_has_three_spirits_and_one_is_attuned():
    for player in Table().view(None).players:
        assert [(each.name, each.is_attuned) for each in player.spirits] == [
            ("Ember", False),
            ("Willow", False),
            ("Halcyon", True),
        ]


def test_a_spirit_serves_once_whichever_way_it_is_invoked():
    table = Table().do(0, "time", spirit="ember")
    assert "already invoked Ember" in table.refusal(0, "memory", spirit="Ember", criterion="1")
    assert [len(each.spirits) for each in table.view().players] == [2, 3]


def test_an_invocation_names_its_spirit():
    assert Table().refusal(0, "time") == "Name a spirit: Ember, Willow or Halcyon."


def test_memory_shows_one_criterion_for_15_seconds_while_the_clock_runs():
    table = Table().at(100).do(0, "memory", spirit="Ember", criterion="3")
    assert shown(table.at(114.999)) == [(SOME_RED,)]
    assert (shown(table.at(115)), table.view().ends_at) == ([], 360_000)


def test_attuned_memory_shows_them_all_for_60_seconds():
    table = Table().at(100).do(0, "memory", spirit="Halcyon")
    assert shown(table.at(159.999)) == [FIRST.criteria]
    assert shown(table.at(160)) == []


def test_memory_may_be_invoked_while_locked_out():
    table = Table().at(60).call(0, "b1 a3").do(0, "memory", spirit="Ember", criterion="3")
    assert shown(table) == [(SOME_RED,)]


def test_memory_during_the_changes_shows_what_they_lead_to():
    assert shown(Table().at(360).do(0, "memory", spirit="Halcyon")) == [SECOND.criteria]


def test_memory_does_not_follow_changes_that_come_while_it_lasts():
    table = Table().at(350).do(0, "memory", spirit="Halcyon").at(409)
    assert shown(table) == [FIRST.criteria]


def test_only_a_current_criterion_can_be_asked_for():
    table = Table().at(405)
    assert table.view().askable == (1, 3, 4)
    assert "current" in table.refusal(0, "memory", spirit="Ember", criterion="2")


@pytest.mark.parametrize("other", [1, None])
def test_invoking_is_public_but_what_is_asked_and_learnt_is_private(other):
    one, two = (Table().at(60).do(0, "memory", spirit="Ember", criterion=each) for each in "12")
    assert one.view(other).invocations == (Invocation(1, 0, "Ember", "memory"),)
    assert one.view(other) == two.view(other) == two.at(75).view(other)
    assert shown(one, other) == []


def test_time_is_invoked_only_before_a_round_and_once_for_it():
    table = Table().do(0, "time", spirit="Ember")
    assert "already have a head start" in table.refusal(0, "time", spirit="Willow")
    assert "has begun" in table.at(100).refusal(1, "time", spirit="Willow")


@pytest.mark.parametrize(
    ("pace", "spirit", "board_at", "seconds", "length"),
    [
        ("original", "Ember", 60, 20, 300),
        ("original", "Halcyon", 60, 60, 300),
        ("quick", "Willow", 30, 7, 90),
        ("quick", "Halcyon", 30, 20, 90),
    ],
)
def test_a_head_start_comes_before_the_shared_clock(pace, spirit, board_at, seconds, length):
    table = Table(pace).do(0, "time", spirit=spirit)
    assert len(table.at(board_at).runes(0)) == 9
    assert table.wait(seconds - 0.001).runes(1) == table.runes(None) == []
    assert len(table.wait(0.001).runes(1)) == len(table.runes(None)) == 9
    assert table.view().ends_at == table.now + length * 1000


def test_the_opponent_sees_the_coordinates_and_verdicts_of_a_head_start_but_no_runes():
    table = Table().do(0, "time", spirit="Ember").at(60).call(0, "a1 c2")
    view = table.view(1)
    assert [cell.name for cell in view.rows[0]] == ["A1", "B1", "C1"]
    assert (view.calls[0].cells, view.calls[0].verdict) == (("A1", "C2"), "valid")
    assert "Rune" not in repr(view)
    assert "Wait" in table.refusal(1, "call", cells="b3 c1")


def test_if_both_invoke_time_each_starts_that_much_early():
    table = Table().do(0, "time", spirit="Ember").do(1, "time", spirit="Halcyon").at(99.999)
    assert (len(table.runes(0)), len(table.runes(1))) == (0, 9)
    assert (len(table.at(100).runes(0)), table.runes(None)) == (9, [])
    assert table.at(120).view().ends_at == 420_000


def test_a_head_start_is_for_one_round():
    table = Table().do(0, "time", spirit="Ember").at(425)
    assert (table.view().round, table.view().phase) == (2, "play")
