import pytest

from tests.rules.pathcat.table import Table


def test_seven_phases_overlap_each_move_with_the_next_pick():
    table, offered = Table(), []
    while not table.view().is_over:
        offered.append([do for do in table.view().can if do in ("place", "move", "pick")])
        if table.view().phase == 2:
            table.move("B1")
        table.close()
    assert offered == [["place", "pick"], *[["move", "pick"]] * 5, ["move"]]
    assert (table.now, table.view().ends_at, table.view().can) == (630_000, None, ())
    assert [news.phase for news in table.view().history] == [1, 2, 3, 4, 5, 6, 7]


def test_a_phase_closes_early_once_all_have_confirmed():
    table = Table()
    table.now = 5000
    for seat in range(5):
        table.do(seat, "confirm")
    assert (table.view().phase, table.view(0).is_awaited, table.view(5).is_awaited) == (
        1,
        False,
        True,
    )
    table.do(5, "confirm")
    assert (table.view().phase, table.view().ends_at, table.view().is_awaited) == (2, 95_000, True)


def test_an_edit_replaces_the_submission_and_takes_back_the_confirmation():
    table = Table().place("C1").do(0, "confirm").place("E1")
    assert (table.me().cat, table.view().is_awaited) == ("E1", True)
    table.close().move("D1").do(0, "confirm").move("F1")
    assert (table.me().path, table.view().is_awaited) == (("E1", "F1"), True)
    table.do(0, "pick", number=1).do(0, "confirm").do(0, "pick", number=2)
    assert (table.me().pick, table.view().is_awaited) == (2, True)


def test_pledging_and_peeking_leave_a_confirmation_standing():
    table = Table().close().do(0, "confirm")
    table.do(0, "pledge", number=4).do(0, "peek", seat=1)
    assert not table.view().is_awaited


def test_an_action_for_another_phase_is_refused():
    table = Table().close()
    assert table.refusal(0, "pick", number=1, phase=1) == "That phase is over."
    assert "first phase" in table.refusal(0, "place", cells="C1")
    assert "vote only" in table.refusal(0, "vote", seat=1)
    assert "do not move" in Table().refusal(0, "move", cells="B1")
    assert "no move left" in table.until(7).refusal(0, "pick", number=1)
    assert "no pick left" in table.refusal(0, "pledge", number=1)


def test_a_cat_may_be_placed_on_any_one_tile():
    table = Table().place("b1", "B1").close()
    assert (table.me(0).cat, table.me(1).cat) == ("B1", "B1")
    assert "one tile" in Table().refusal(0, "place", cells="A1 B1")
    assert "one tile" in Table().refusal(0, "place", cells="")


@pytest.mark.parametrize(
    ("picks", "gained"),
    [
        ((2, 2, 2, 2, 3, 6), [None, None, None, None, "1–3", None]),
        ((1, 1, 1, 2, 2, 3), ["1–3"] * 6),
        ((4, 4, 4, 4, 5, 1), ["4–5"] * 4 + [None, "1–3"]),
        ((5, 5, 5, 5, 5, 4), ["4–5"] * 5 + [None]),
        ((4, 4, 5, 5, 5, 4), [None] * 6),
        ((4,) * 6, [None] * 6),
        ((6,) * 6, ["6"] * 6),
        ((6, 6, 6, 6, 6, None), [None] * 6),
        ((2, 2, 2, None, None, None), ["1–3"] * 3 + [None] * 3),
    ],
)
def test_a_pick_gains_if_the_count_on_that_very_number_is_in_its_range(picks, gained):
    table = Table().close(picks)
    assert table.gained == list(table.view().history[0].gained) == gained


def test_nothing_is_banked():
    table = Table().close()
    assert table.me().steps == range(1, 4)
    assert not table.close(picks=()).me().steps


@pytest.mark.parametrize("number", ["", "0", "7", "1-3", "1.0", "²"])
def test_a_pick_is_one_number_from_1_to_6(number):
    table = Table().do(0, "pick", number=3)
    assert table.refusal(0, "pick", number=number) == "Choose a number from 1 to 6."
    assert table.me().pick == 3


def test_a_player_is_reminded_of_their_pick_but_not_told_how_many_shared_it():
    me = Table().close((2, 2, 2, 2, 3, 6)).me()
    assert (me.pick, me.last_pick, me.last_pick_count) == (None, 2, None)


def test_a_pledge_is_public_binds_nobody_and_lasts_one_phase():
    table = Table().do(0, "pledge", number=4).do(1, "pledge", number=4).do(1, "pledge", number="")
    assert [each.pledge for each in table.view(None).players[:2]] == [4, None]
    player = table.close().view(None).players[0]
    assert (player.pledge, player.gained) == (None, "1–3")


def test_a_spectator_has_no_cat_and_nothing_to_do():
    view = Table().view(None)
    assert (view.me, view.can, view.is_awaited) == (None, (), False)
    assert "no seat" in Table().refusal(6, "confirm")
