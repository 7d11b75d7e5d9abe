import pytest

from mnemosaic.rules.advent import GAME
from mnemosaic.rules.advent.state import realm_of
from mnemosaic.rules.match import catch_up
from mnemosaic.rules.refusal import Refused
from tests.rules.advent.table import Table


def test_two_seats_are_in_heaven_and_five_in_hell():
    assert [realm_of(seat) for seat in range(7)] == ["heaven"] * 2 + ["hell"] * 5


def test_of_eight_rounds_the_first_has_no_spelling_and_the_last_no_draw():
    table, phases = Table(), []
    while not table.view().is_over:
        phases.append((table.view().round, table.view().can_draw, table.view().can_spell))
        table.close()
    assert phases == [(1, True, False), *((n, True, True) for n in range(2, 8)), (8, False, True)]
    assert Table().no(2, "TREE") == "Spelling starts in round 2."
    assert Table.spelling(round=8).refusal(2, "draw") == "The last round has no draw."


@pytest.mark.parametrize(
    ("form", "deadlines"),
    [({}, [60_000, 300_000]), ({"pace": " Original"}, [86_400_000, 172_800_000])],
)
def test_a_quick_match_gives_a_minute_and_then_four_and_an_original_one_a_day(form, deadlines):
    state = GAME.start(1, 7, form)
    assert [GAME.deadline(state), GAME.deadline(GAME.expire(state))] == deadlines


def test_an_unknown_pace_is_refused():
    with pytest.raises(Refused, match="quick or original"):
        GAME.read_settings({"pace": "slow"})


def test_a_round_ends_early_when_all_seven_have_confirmed():
    table = Table().draw_all()
    table.now = 5000
    for seat in range(6):
        table.do(seat, "confirm")
    assert (table.view().round, table.view(5).is_awaited, table.view(6).is_awaited) == (1, 0, 1)
    table.do(6, "confirm")
    assert (table.view().round, table.view().deadline) == (2, 245_000)


def test_confirming_needs_a_draw_except_in_the_last_round():
    assert Table().refusal(0, "confirm") == "Choose your tiles before you confirm."
    assert Table.spelling(round=8).do(0, "confirm").view().has_confirmed


def test_changing_the_draw_or_the_words_takes_a_confirmation_back():
    table = Table.spelling().pick(0)
    for change in (
        lambda: table.pick(0, ban="T"),
        lambda: table.word(0, "TREE", "A"),
        lambda: table.do(0, "withdraw", number=0, word="tree"),
    ):
        assert table.do(0, "confirm").view().has_confirmed
        assert not change().view().has_confirmed


def test_a_note_or_the_same_draw_again_leaves_a_confirmation_standing():
    table = Table().pick(0).do(0, "confirm").pick(0).do(0, "note", objective="A", text="T?")
    assert table.view().has_confirmed


def test_at_the_deadline_what_was_entered_counts_unconfirmed():
    table = Table.spelling().draw_all().word(2, "TREE", "A").close()
    assert (table.scores[2], table.receipt(2).tiles) == (2, "ABCIT")


def test_with_no_submission_the_draw_and_gift_are_random_with_no_ban_and_no_words():
    table = Table.spelling().close()
    heaven, hell = table.receipt(0), table.receipt(2)
    assert (heaven.was_random, len(heaven.tiles), heaven.voided) == (True, 12, "")
    assert (hell.was_random, len(hell.tiles) - 2 * len(hell.doubled), len(hell.gift)) == (1, 5, 1)
    assert table.view(2).recap.outcomes == ()


def test_a_form_from_another_round_is_refused_unless_it_is_a_note():
    table = Table.spelling()
    assert table.refusal(2, "word", word="TREE", objective="A", round=1) == "That round is over."
    assert table.do(0, "note", objective="a", text="T?", round=1).objective(0).note == "T?"


def test_a_note_is_tidied_replaced_and_erased():
    table = Table().do(0, "note", objective="A", text="old")
    assert table.do(0, "note", objective="A", text=" has\n a  T ").objective(0).note == "has a T"
    assert table.do(0, "note", objective="A", text=" ").state.notes == ()


@pytest.mark.parametrize(
    ("seat", "objective", "text", "cause"),
    [
        (2, "A", "x", "Only Heaven"),
        (0, "AB", "x", "Choose an objective"),
        (0, "", "x", "Choose an objective"),
        (0, "A", "x" * 81, "80 characters"),
        (0, "A", "a\0", "control"),
        (0, "A", "a\u202e", "direction"),
        (0, "A", "\ud800", "control"),
    ],
)
def test_a_bad_note_is_refused(seat, objective, text, cause):
    assert cause in Table().refusal(seat, "note", objective=objective, text=text)


def test_a_seed_fixes_the_match():
    first, again, other = (catch_up(GAME, GAME.start(seed, 7, {}), None) for seed in (1, 1, 2))
    assert first == again
    assert first.objectives != other.objectives
