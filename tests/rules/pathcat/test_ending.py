from mnemosaic.rules.pathcat import GAME
from tests.rules.pathcat.table import Table

TWO_TOKENS = ("Main Match winner", "Token of Life", "Token of Life")
ONE_TOKEN = ("Main Match winner", "Token of Life")
CANDIDATE = ("Elimination Candidate",)
SEVEN, TWELVE, MINUS_FOUR, MINUS_SIX, NOTHING = "B1 C1", "B1 B2", "A2 A3", "A2 B2", "B1"
"""Paths from A1."""


def outcome(table):
    standings = GAME.result(table.finish().state).standings
    return [each.rank for each in standings], [each.titles for each in standings]


def after(*paths):
    return outcome(Table().close().move(*paths))


def test_the_top_score_wins_two_tokens_and_having_no_value_loses_a_tie_for_last():
    ranks, titles = after(SEVEN, TWELVE, TWELVE, MINUS_FOUR, MINUS_SIX, NOTHING)
    assert (ranks, titles) == ([1, 2, 2, 2, 2, 6], [TWO_TOKENS, (), (), (), (), CANDIDATE])


def test_a_shared_top_score_wins_one_token_each_whatever_their_values():
    ranks, titles = outcome(Table().close().move(SEVEN, SEVEN).close().move("B1 B2"))
    assert (ranks, titles) == ([1, 1, 3, 3, 3, 3], [ONE_TOKEN] * 2 + [CANDIDATE] * 4)


def test_with_everyone_at_0_the_largest_value_wins_and_the_smallest_loses():
    ranks, titles = after(MINUS_FOUR, TWELVE, MINUS_SIX, MINUS_FOUR, MINUS_FOUR, MINUS_SIX)
    assert (ranks, titles) == ([2, 1, 5, 2, 2, 5], [(), TWO_TOKENS, CANDIDATE, (), (), CANDIDATE])


def test_a_shared_largest_value_wins_one_token_each():
    assert after(MINUS_FOUR, MINUS_FOUR, MINUS_SIX)[1][:3] == [ONE_TOKEN, ONE_TOKEN, ()]


def test_with_a_move_but_no_value_nobody_wins_and_there_is_no_vote():
    table = Table().close().move(NOTHING).finish()
    assert (table.view().phase, outcome(table)[1]) == (7, [CANDIDATE] * 6)


def test_if_no_cat_moved_a_vote_elects_the_candidate():
    table = Table().until(8)
    assert (table.view().is_vote, table.view().can) == (True, ("confirm", "vote"))
    table.do(0, "vote", seat=1).do(0, "vote", seat=2).do(1, "vote", seat=2).do(2, "vote", seat=0)
    assert table.me().vote == 2
    assert outcome(table) == ([1, 1, 6, 1, 1, 1], [(), (), CANDIDATE, (), (), ()])
    assert GAME.transcript(table.state)["votes"] == [2, 2, 0, None, None, None]


def test_a_tied_vote_is_shared_and_an_empty_one_elects_nobody():
    table = Table().until(8).do(0, "vote", seat=1).do(1, "vote", seat=0)
    assert outcome(table)[1] == [CANDIDATE] * 2 + [()] * 4
    assert outcome(Table())[1] == [()] * 6


def walk(path, value):
    return {"path": path.split(), "value": value}


STARTS = ["A1", "C1", "E1", "B2", "A3", "B4"]
ROUNDS = [
    (
        [1, 1, 2, 2, 3, 6],
        {
            0: walk("A1 B1 C1", "7"),
            1: walk("C1 B1 A1", "7"),
            2: walk("E1 D1 C1", "8"),
            3: walk("B2 B1", None),
        },
    ),
    ([2, 2, 2, 2, 3, 6], {}),
    (
        [4, 4, 4, 4, 1, 1],
        {2: walk("C1 B1 A1 A2 A3", "0"), 4: walk("A3 A4 A5", "8"), 5: walk("B4 C4 D4", "3")},
    ),
    ([None, None, 1, None, None, None], {2: walk("A3 A2 A1", "4")}),
    ([None, None, 1, None, None, None], {2: walk("A1 B1 C1", "7")}),
    ([None] * 6, {}),
]


def whole_match():
    table = Table().place(*STARTS)
    for picks, moves in ROUNDS:
        table.close(picks)
        for seat, move in moves.items():
            table.do(seat, "move", cells=" ".join(move["path"]), value=move["value"] or "")
    return table.finish().state


def test_the_transcript_gives_a_whole_match_in_plain_data():
    transcript = GAME.transcript(whole_match())
    board = transcript.pop("board")
    assert board[2:4] == [["7", "*", "8", "-", "6", "/"], ["+", "2", "root", "9", "^", "3"]]
    assert transcript == {
        "game": "pathcat",
        "targets": dict(zip("0123456789", [10, 9, 6, 6, 7, 7, 8, 8, 9, 10], strict=True)),
        "starts": STARTS,
        "rounds": [
            {"picks": picks, "moves": [moves.get(seat) for seat in range(6)]}
            for picks, moves in ROUNDS
        ],
        "scores": ["15/2", "15/2", "32", "0", "8", "6"],
    }


def test_the_review_follows_every_cat_through_all_six_moves():
    cats = GAME.review(whole_match()).cats
    assert (cats[2].start, cats[2].score, cats[2].best, cats[3].best) == ("E1", 32, "8", None)
    assert [(m.phase, m.pick, m.gained, m.path[-1], m.target, m.points) for m in cats[2].moves] == [
        (2, 2, "1–3", "C1", 8, 9),
        (3, 2, None, "C1", None, 0),
        (4, 4, "4–5", "A3", 0, 10),
        (5, 1, "1–3", "A1", 4, 7),
        (6, 1, "1–3", "C1", 7, 6),
        (7, None, None, "C1", None, 0),
    ]
    assert [move.tree and move.tree.sign for move in cats[2].moves[:2]] == ["×", None]
