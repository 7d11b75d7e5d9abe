import pytest

from tests.rules.soul.table import Table


@pytest.fixture
def table():
    return Table(delayed=True).at(60)


@pytest.fixture
def overlapping(table):
    """Seat 0's valid set is judged at 90 s, and seat 1 has called one of its runes."""
    return table.call(0, "a1 c2").at(65).call(1, "a1 b1").at(70)


def test_the_cells_are_public_at_once_and_the_verdict_when_the_lockout_ends(table):
    view = table.call(0, "a1 c2").at(89.999).view(None)
    assert [(each.cells, each.verdict) for each in view.pending] == [(("A1", "C2"), "pending")]
    assert (view.calls, table.scores, len(table.runes(1))) == ((), [0, 0], 9)
    table.at(90)
    assert (table.view().pending, table.scores, len(table.runes(1))) == ((), [1, 0], 7)


def test_a_pending_call_does_not_give_its_failures_away(table):
    assert table.call(0, "b1 a3").view().pending[0].failed == ()
    assert table.at(90).view().calls[0].failed == (3,)


def test_a_rune_already_gone_is_still_answered_at_once(table):
    table.call(0, "a1 c2").at(90).call(1, "a1 b1")
    assert table.verdicts[-1] == (1, "A1 B1", "used")


def test_a_call_that_proves_a_duplicate_frees_its_caller_then(overlapping):
    overlapping.at(90)
    assert overlapping.verdicts == [(0, "A1 C2", "valid"), (1, "A1 B1", "used")]
    assert (overlapping.scores, overlapping.view(1).me.locked_until) == ([1, 0], None)


def test_the_fallback_is_played_when_the_first_call_proves_a_duplicate(overlapping):
    view = overlapping.do(1, "fallback", cells="b3 c1").at(90).view(0)
    assert [each.cells for each in view.pending] == [("B3", "C1")]
    assert view.players[1].locked_until == 100_000
    assert overlapping.at(100).scores == [1, 1]


def test_a_fallback_that_is_itself_a_duplicate_is_ignored(overlapping):
    overlapping.do(1, "fallback", cells="b3 c2").at(90)
    assert len(overlapping.verdicts) == 2
    assert (overlapping.view().pending, overlapping.view(1).me.locked_until) == ((), None)


def test_the_fallback_is_dropped_when_the_first_call_stands(table):
    table.call(0, "a1 c1").at(65).call(1, "a1 b1").do(1, "fallback", cells="b3 c1")
    assert table.at(90).view(1).fallback == ()
    assert table.view(1).me.locked_until == 95_000
    assert table.at(200).verdicts == [(0, "A1 C1", "invalid"), (1, "A1 B1", "valid")]


def test_only_one_fallback_may_be_queued(overlapping):
    assert "fallback" in overlapping.view(1).can
    overlapping.do(1, "fallback", cells="b3 c1")
    assert "fallback" not in overlapping.view(1).can
    assert "already" in overlapping.refusal(1, "fallback", cells="c3 a2")


def test_only_the_later_of_two_overlapping_calls_gets_a_fallback(overlapping):
    assert "overlaps" in overlapping.refusal(0, "fallback", cells="b3 c1")


def test_a_call_that_overlaps_nothing_gets_no_fallback(table):
    table.call(0, "a1 c2").call(1, "b3 c1")
    assert "overlaps" in table.refusal(1, "fallback", cells="c3 a2")


def test_a_fallback_with_a_rune_already_gone_is_refused(table):
    table.call(0, "b3 c1").at(90).call(0, "a1 c2").call(1, "a1 b1")
    assert "already used" in table.refusal(1, "fallback", cells="b3 b2")


def test_a_queued_fallback_is_private(overlapping):
    before = [overlapping.view(0), overlapping.view(None)]
    overlapping.do(1, "fallback", cells="b3 c1")
    assert [overlapping.view(0), overlapping.view(None)] == before
    assert overlapping.view(1).fallback == ("B3", "C1")


def test_calls_at_one_instant_are_judged_in_the_order_that_they_came(table):
    table.call(1, "a1 b1").call(0, "a1 c2").do(0, "fallback", cells="b3 c1").at(90)
    assert table.verdicts == [(1, "A1 B1", "valid"), (0, "A1 C2", "used"), (0, "B3 C1", "valid")]


def test_calls_still_pending_when_the_round_ends_are_judged_then(table):
    table.at(350).call(0, "a1 c2").call(1, "a1 b1").do(1, "fallback", cells="b3 c1").at(360)
    assert [each.verdict for each in table.view().recap.calls] == ["valid", "used", "valid"]
    assert table.scores == [1, 1]
