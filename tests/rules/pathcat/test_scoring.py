from tests.rules.pathcat.table import Table

SEVEN, SEVEN_AGAIN = "B1 C1", "B1 A1"
"""From A1 and back. The target 7 is worth 8."""


def seven(table, seat=0):
    return next(target for target in table.view(seat).targets if target.value == 7)


def test_each_finisher_gets_a_point_less_than_the_one_before():
    table = Table().close().move(SEVEN).close().move("", SEVEN).close().move("", "", SEVEN).close()
    assert table.scores == [8, 7, 6, 0, 0, 0]
    assert (seven(table).worth, seven(table).pays, seven(table).makers) == (8, 5, (0, 1, 2))
    assert (seven(table, 2).is_made, seven(table, 3).is_made) == (True, False)


def test_those_who_finish_together_share_what_they_would_have_got_in_turn():
    table = Table().close().move(SEVEN, SEVEN).close().move("", "", SEVEN, SEVEN, SEVEN).close()
    assert table.scores == [7.5, 7.5, 5, 5, 5, 0]


def test_repeating_a_target_changes_nothing_for_anyone():
    table = Table().close().move(SEVEN).close().move(SEVEN_AGAIN, SEVEN).close()
    assert (table.scores[:2], seven(table).pays) == ([8, 7], 6)
    assert table.view().history[-1].made == ((1, 7),)


def test_targets_are_announced_when_the_phase_closes_and_other_values_never():
    table = Table().close().move(SEVEN, "A2 A3")
    assert seven(table).makers == ()
    assert table.close().view(None).history[-1].made == ((0, 7),)


def test_a_player_has_two_garnets_and_one_more_for_every_ten_points():
    table, seen = Table().close(), []
    for path in (SEVEN, "D1 E1", "E2 F2", "E2 D2"):
        me = table.move(path).close().me()
        seen.append((me.score, me.garnets))
    assert seen == [(8, 2), (17, 3), (17, 3), (25, 4)]


def test_a_peek_costs_a_garnet_and_shows_the_past_but_nothing_pending():
    table = Table().close().move("", SEVEN).close().move("", "D1 E1").do(0, "peek", seat=1)
    (peek,) = table.me().peeks
    assert (peek.seat, peek.phase, peek.cat, peek.paths) == (1, 3, "C1", (("A1", "B1", "C1"),))
    assert table.me().garnets == 1
    assert table.close().me().peeks == (peek,)


def test_a_peek_tells_nobody():
    table = Table().close()
    before = [table.view(seat) for seat in (1, 2, None)]
    table.do(0, "peek", seat=1)
    assert [table.view(seat) for seat in (1, 2, None)] == before


def test_a_peek_needs_a_garnet():
    table = Table().close().do(0, "peek", seat=1).do(0, "peek", seat=2)
    assert "you have none" in table.refusal(0, "peek", seat=3)
    assert "peek" not in table.view().can


def test_a_peek_that_could_show_nothing_new_is_refused():
    table = Table()
    assert "on the move" in table.refusal(0, "peek", seat=1)
    table.close().do(0, "peek", seat=1)
    assert "already peeked" in table.refusal(0, "peek", seat=1)
    assert "your own cat" in table.refusal(0, "peek", seat=0)
    assert "one of the players" in table.refusal(0, "peek", seat=6)
    assert table.close().do(0, "peek", seat=1).me().garnets == 0
