from dataclasses import replace

import pytest

from mnemosaic.rules.advent import GAME
from mnemosaic.rules.advent.state import Round
from tests.rules.advent.table import Table

WINNER, SECOND, LAST = ("Main Match winner", "Immunity"), ("Immunity",), ("Elimination Candidate",)
STAYS, FALLS = ("Heaven's winner",), ("Devil's Curse",)


def whys(table):
    return [(each.who.seat, each.why) for each in table.view(2).recap.outcomes]


def standings(*totals):
    """From the totals at the end of each round."""
    history = tuple(Round((), (), each) for each in totals)
    result = GAME.result(replace(Table().state, history=history, ends_at=None))
    return [(each.rank, each.titles) for each in result.standings]


def test_the_sole_first_of_each_realm_gets_two_points_and_a_later_player_one():
    table = Table.spelling().word(2, "TOO", "A").close()
    assert [table.objective(seat).is_first_open for seat in (0, 3, None)] == [True, False, False]
    table.word(0, "TEA", "A").word(3, "TOE", "A").close()
    assert (table.scores, whys(table)) == ([2, 0, 2, 1, 0, 0, 0], [(0, "first"), (3, "later")])


def test_players_of_a_realm_who_are_first_together_get_one_point_each():
    table = Table.spelling().word(0, "TOO", "A").word(1, "TEA", "A").close()
    assert (table.scores[:2], whys(table)) == ([1, 1], [(0, "shared_first"), (1, "shared_first")])


def test_a_miss_does_not_share_a_first():
    assert Table.spelling().word(0, "TOO", "A").word(1, "EGG", "A").close().scores[:2] == [2, 0]


def test_the_same_word_scores_nothing_across_realms_but_completes_and_spends():
    table = Table.spelling("TOOL", round=8).word(0, "TOOL", "A").word(3, "TOOL", "A").close()
    assert (table.scores, table.view().hand, table.objective(0).is_done) == ([0] * 7, "", True)
    own = table.view().recap.outcomes[0]
    assert (own.why, [each.codename for each in own.twins]) == ("same_word", ["Ash"])


def test_a_first_that_scored_nothing_still_closes_the_two_points():
    table = Table.spelling().word(2, "TOO", "A").word(3, "TOO", "A").close()
    assert table.word(4, "TEA", "A").close().scores == [0, 0, 0, 0, 1, 0, 0]


def test_the_same_word_on_different_objectives_scores_in_full():
    assert Table.spelling().word(2, "TOO", "A").word(3, "TOO", "B").close().scores[2:4] == [2, 2]


def test_a_worked_round_and_its_transcript():
    hands = ("TOAERSENLDI?", "TAERSOENLDI?", "TREEAIS", "TOOLSAN", "EGGAIRT", "MOONAET", "BCAUIRS")
    table = Table.spelling(*hands, round=8).word(0, "TOOL", "A")
    table.word(1, "SEED", "B").word(1, "RAIN", "A")
    table.word(2, "TREE", "AB").word(3, "TOOL", "AB").word(4, "EGG", "B").close()
    transcript = GAME.transcript(table.state)
    assert [(w["seat"], w["word"], w["points"]) for w in transcript["rounds"][7]["words"]] == [
        (0, "TOOL", {"A": 0}),
        (1, "SEED", {"B": 2}),
        (1, "RAIN", {}),
        (2, "TREE", {"A": 1, "B": 1}),
        (3, "TOOL", {"A": 0, "B": 1}),
        (4, "EGG", {"B": 1}),
    ]
    assert transcript["scores"] == [0, 2, 2, 1, 1, 0, 0]
    assert transcript["rounds"][7]["received"] == [""] * 7
    assert transcript["realms"] == ["heaven"] * 2 + ["hell"] * 5
    assert transcript["objectives"]["A"] == {
        "text": "Starts with T.",
        "valid": "TEAPOT",
        "invalid": "GHOST",
    }


def test_each_realm_is_ranked_alone_and_gets_its_titles():
    assert standings((1, 2, 9, 30, 7, 8, 3)) == [
        *[(2, FALLS), (1, STAYS)],
        *[(2, SECOND), (1, WINNER), (4, ()), (3, ()), (5, LAST)],
    ]


def test_a_tie_goes_to_whoever_led_most_recently():
    ranks = standings((4, 0, 4, 0, 0, 0, 0), (4, 5, 4, 5, 0, 1, 2), (6, 6, 6, 6, 3, 3, 3))
    assert [rank for rank, _ in ranks] == [2, 1, 2, 1, 5, 4, 3]


@pytest.mark.parametrize(
    ("totals", "expected"),
    [
        ((5, 5, 3, 1, 1), [(1, WINNER), (1, WINNER), (3, ()), (4, LAST), (4, LAST)]),
        ((5, 4, 4, 2, 1), [(1, WINNER), (2, SECOND), (2, SECOND), (4, ()), (5, LAST)]),
        ((5, 0, 0, 0, 0), [(1, WINNER), *[(2, LAST)] * 4]),
        ((2, 2, 2, 2, 2), [(1, WINNER)] * 5),
    ],
)
def test_players_who_never_differed_share_a_place_and_its_titles(totals, expected):
    assert standings((3, 3, *totals)) == [(1, STAYS), (1, STAYS), *expected]


def test_a_realm_in_which_nobody_scored_has_no_titles():
    assert standings((0,) * 7) == [(1, ())] * 7
