from mnemosaic.rules.mosaic.modes import duel, relay


def test_a_relay_goes_to_the_last_copy_then_to_the_average_then_is_drawn():
    score = relay.team_score
    assert relay.winner(score(700, [0, 0]), score(699, [1000, 1000])) == 0
    assert relay.winner(score(700, [800, 800]), score(700, [800, 801])) == 1
    assert relay.winner(score(700, [700, 900]), score(700, [800, 800])) is None


def test_a_missed_relay_link_counts_0_in_the_tie_break():
    assert relay.winner(relay.team_score(700, [1000, None]), relay.team_score(700, [501, 500])) == 1


def test_relay_seats_play_in_order_twice():
    assert [relay.seat_for(position, 3) for position in range(1, 7)] == [0, 1, 2, 0, 1, 2]


def test_a_duel_goes_to_the_higher_sum_and_an_unfinished_side_forfeits():
    assert duel.winner([1000] * 5, [1000] * 4 + [999]) == 0
    assert duel.winner([1000] * 4, [0] * 5) == 1
    assert duel.winner([500] * 5, [1000, 1000, 500, 0, 0]) is None
    assert duel.winner([1000], []) is None
