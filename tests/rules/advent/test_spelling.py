import pytest

from mnemosaic.rules.advent import guided
from mnemosaic.rules.advent.offers import offers
from mnemosaic.rules.advent.views import Pending
from mnemosaic.rules.refusal import Refused
from tests.rules.advent.table import Table


@pytest.mark.parametrize("typed", ["tree", " Tree\n", "ｔｒｅｅ", "tree. ", "\u200bTREE\u00a0"])
def test_a_word_is_read_however_it_is_typed(typed):
    assert Table.spelling().word(2, typed, "A").view(2).pending == (Pending("TREE", "A"),)


@pytest.mark.parametrize(
    "fields", [{"objective": "c a,B"}, {"forC": "on", "forA": "A", "forB": "1", "forD": ""}]
)
def test_objectives_are_typed_or_ticked(fields):
    table = Table.spelling().do(2, "word", word="TREE", **fields)
    assert table.view(2).pending == (Pending("TREE", "ABC"),)


@pytest.mark.parametrize("seat", [0, 2])
@pytest.mark.parametrize(
    ("word", "objectives", "refusal"),
    [
        ("tea pot", "A", "Type a single word, in the letters A to Z."),
        ("toß", "A", "Type a single word, in the letters A to Z."),
        ("", "A", "Type a single word, in the letters A to Z."),
        ("to", "A", "TO is too short: a word needs at least 3 letters."),
        ("tre", "A", "TRE is not a word in this game's dictionary."),
        ("t" * 999, "A", "That is not a word in this game's dictionary."),
        ("tummy", "A", "You lack tiles for TUMMY: M, M, U, Y."),
        ("tree", "", "Choose an objective for TREE."),
        ("tree", "1", "Name objectives by their letters, A to Z."),
        ("seat", "D", "SEAT is the example for objective D."),
    ],
)
def test_a_refusal_names_its_cause_and_the_rest_stands(seat, word, objectives, refusal):
    table = Table.spelling().word(seat, "EGG", "B")
    assert table.no(seat, word, objectives) == refusal
    assert table.view(seat).pending == (Pending("EGG", "B"),)


def test_a_rounds_words_are_covered_together_by_the_tiles_held_at_its_start():
    table = Table.spelling("", "", "TREEGG").choose(2, "100", "E").word(2, "TREE", "A")
    assert (table.view(2).hand, table.view(2).spare) == ("EEGGRT", "GG")
    assert table.no(2, "EGG", "B") == (
        "You lack tiles for EGG: E. Your other words this round are using them."
    )


def test_a_player_may_enter_as_many_words_as_the_tiles_allow():
    table = Table.spelling(round=8).word(0, "TOO", "A").word(0, "EGG", "B").word(0, "SEE", "C")
    assert table.word(0, "BOAT", "D").close().scores[0] == 8


def test_a_blank_is_any_letter_and_is_spent_only_when_the_real_tile_is_lacking():
    table = Table.spelling("TOOL?", "TOL??", round=8).word(0, "TOOL", "A").word(1, "TOOL", "B")
    assert table.close().state.hands[:2] == ("?", "?")
    assert Table.spelling("TO?").no(0, "TOOL") == (
        "You lack tiles for TOOL: L, O. Blanks cover only 1 of them."
    )


def test_hell_claims_up_to_three_objectives_for_one_payment():
    table = Table.spelling("", "", "TREES", round=8)
    assert table.no(2, "TREE", "ABCD") == "A word claims at most 3 objectives: you chose 4."
    assert (table.word(2, "TREE", "ABC").close().scores[2], table.view(2).hand) == (6, "S")


def test_hell_may_not_enter_a_word_that_misses():
    assert Table.spelling().no(2, "TOOL", "ABC") == "TOOL misses objective C: Ends with E."


def test_heaven_tries_one_objective_with_a_word():
    assert "one objective: you chose 2" in Table.spelling().no(0, "TREE", "AB")


def test_heavens_miss_is_told_and_refunded_only_when_the_round_ends():
    table = Table.spelling("RAIN", round=8).word(0, "RAIN", "A")
    assert (table.view().spare, table.objective(0).misses) == ("", ())
    (outcome,) = table.close().view().recap.outcomes
    assert (outcome.word, outcome.points, outcome.why) == ("RAIN", None, "miss")
    assert (table.view().hand, table.objective(0).misses) == ("AINR", ("RAIN",))
    assert not table.objective(0).is_done


def test_a_miss_costs_no_blank_for_the_tile_that_it_gives_back():
    table = Table.spelling("RATOO?", round=8).word(0, "RAT", "B").word(0, "TOO", "A")
    assert table.close().view().hand == "AR?"


def test_an_initial_is_used_up_by_a_hit_a_miss_or_a_pending_word():
    table = Table.spelling().word(0, "TOO", "A").word(0, "RAN", "B").close().word(0, "SEE", "C")
    assert table.view().used_initials == "RST"
    assert [table.no(0, word, "D") for word in ("TREE", "ROOT", "SLOT")] == [
        "You have used the initial T, for TOO.",
        "You have used the initial R, for RAN.",
        "You have used the initial S, for SEE.",
    ]


def test_initials_bind_neither_hell_nor_the_other_player_in_heaven():
    table = Table.spelling().word(0, "TOO", "A").word(1, "TEA", "A")
    assert table.word(2, "TOE", "A").word(2, "TREE", "B").view(2).used_initials == ""


def test_the_same_word_may_serve_another_objective_and_is_paid_for_again():
    table = Table.spelling("TOOTOOS", round=8).word(0, "TOO", "A").word(0, "TOO", "B").close()
    assert (table.scores[0], table.view().hand) == (4, "S")


def test_heaven_is_spared_a_word_that_it_was_shown_to_miss():
    table = Table.spelling().word(0, "RAN", "A").close()
    assert table.no(0, "RAN") == "RAN misses objective A, as you have been shown."
    assert table.no(0, "SEA", "D") == "SEA misses objective D, as you have been shown."


def test_an_objective_takes_one_word_a_round_and_none_once_completed():
    table = Table.spelling().word(2, "TOO", "A")
    assert table.no(2, "TEA") == "You already have TOO on objective A this round."
    assert table.close().no(2, "TEA") == "You have already completed objective A."


def test_a_word_accepted_from_anyone_is_refused_for_that_objective_alone():
    table = Table.spelling().word(2, "TOO", "A").close()
    assert {table.no(seat, "TOO") for seat in (0, 3)} == {
        "TOO was already accepted for objective A."
    }
    assert table.word(3, "TOO", "B").close().scores[3] == 2


def test_withdrawing_frees_the_tiles_and_the_initial_and_a_repeat_takes_nothing_more():
    table = Table.spelling("TOOEGG").word(0, "TOO", "A").word(0, "EGG", "B")
    view = table.do(0, "withdraw", number=0, word="TOO").view()
    assert (view.spare, view.used_initials) == ("OOT", "E")
    assert "no longer" in table.refusal(0, "withdraw", number=0, word="TOO")
    table = Table.spelling().word(0, "TOO", "A").word(0, "TOO", "B")
    form = {"number": 0, "word": "TOO", "objective": "A"}
    assert "no longer" in table.do(0, "withdraw", **form).refusal(0, "withdraw", **form)


def test_hell_is_offered_the_objectives_that_a_word_meets_best_first():
    table = Table.spelling().word(2, "TOE", "A").word(3, "EGG", "B").close()
    offered = offers(table.view(2), "tree")
    assert [(each.letter, each.is_first_open, each.obstacle) for each in offered.matches] == [
        ("C", True, ""),
        ("D", True, ""),
        ("B", False, ""),
        ("A", False, "You have already completed objective A."),
    ]
    assert (offered.word, offered.matches[0].text) == ("TREE", "Ends with E.")


@pytest.mark.parametrize(
    ("seat", "word", "cause"), [(0, "TREE", "Only Hell"), (2, "TO", "short"), (2, "ZOO", "lack")]
)
def test_offers_are_refused_to_heaven_and_for_an_unplayable_word(seat, word, cause):
    with pytest.raises(Refused, match=cause):
        offers(Table.spelling().view(seat), word)


def test_the_practice_judges_a_word_and_refuses_as_a_match_does():
    assert guided.try_word("tree") == guided.Attempt("TREE", True)
    assert not guided.try_word("stone").is_hit
    for word, cause in [("to", "short"), ("tre", "not a word"), ("buzz", "lack tiles")]:
        with pytest.raises(Refused, match=cause):
            guided.try_word(word)
