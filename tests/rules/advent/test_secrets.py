from itertools import product

import pytest

from mnemosaic.rules.advent import GAME
from mnemosaic.rules.advent.dealing import draw_codenames
from mnemosaic.rules.advent.views import Accepted, Who
from mnemosaic.rules.refusal import Refused
from tests.rules.advent.other_secrets import other_secrets
from tests.rules.advent.table import Table


@pytest.fixture
def table():
    table = Table.spelling().draw_all().pick(0, ban="D").word(0, "RAN", "A").word(1, "EGG", "B")
    return table.word(2, "TOO", "A").do(0, "note", objective="A", text="my guess").close()


def test_hell_has_distinct_codenames_that_say_nothing_of_the_seats():
    drawn = [draw_codenames(seed)[2:] for seed in range(50)]
    assert {len(set(names)) for names in drawn} == {5}
    assert {names.index(min(names)) for names in drawn} == {0, 1, 2, 3, 4}


def test_only_hell_knows_who_holds_a_codename(table):
    def known(seat):
        return [(each.who.codename, each.who.seat) for each in table.view(seat).contestants[2:]]

    assert known(2) == [("Ash", 3), ("Ember", 5), ("Moth", 6), ("Raven", 4), ("Soot", 2)]
    assert known(0) == known(None) == [(name, None) for name, _ in known(2)]


def test_only_hell_sees_hells_ready_marks(table):
    table.draw_all().do(1, "confirm").do(3, "confirm")
    marks = {seat: [c.is_ready for c in table.view(seat).contestants] for seat in (0, 2, None)}
    assert marks[0] == marks[None] == [False, True, *[None] * 5]
    assert marks[2] == [False, True, True, *[False] * 4]


def test_both_realms_get_the_same_examples_and_only_hell_the_texts(table):
    seen = [table.objective(seat) for seat in (0, None, 2)]
    assert {(each.valid, each.invalid) for each in seen} == {("TEAPOT", "GHOST")}
    assert [each.text for each in seen] == [None, None, "Starts with T."]
    assert "".join(each.letter for each in table.view().objectives) == "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


@pytest.mark.parametrize("seat", [0, None])
def test_an_accepted_word_is_shown_with_its_player_or_codename(table, seat):
    assert table.objective(seat).accepted == (Accepted(2, Who("hell", None, "Soot"), "TOO", 2),)
    assert table.objective(seat, "B").accepted == (Accepted(2, Who("heaven", 1, ""), "EGG", 2),)


def test_a_draw_is_shown_only_to_its_player_and_to_hell(table):
    for seat, shown in [(0, {0}), (1, {1}), (2, set(range(7))), (None, set())]:
        view = table.view(seat)
        assert {each.who.seat for each in view.recap.receipts} == shown
        assert {each.who.seat for each in view.contestants if each.hand is not None} == shown


def test_misses_notes_and_voided_picks_are_private(table):
    for private in ("'RAN'", "my guess", "voided='D'"):
        assert private in repr(table.view(0))
        assert private not in repr([table.view(2), table.view(None)])
    assert "'RAN'" not in repr(table.view(1))


def test_what_heaven_is_refused_depends_on_no_secret(table):
    def answers(state, seat):
        for word, letter in product(["TOO", "TEA", "RAN", "ROOT", "EGG", "SEAT", "ZZZ"], "ABCD"):
            try:
                after = GAME.act(state, seat, {"do": "word", "word": word, "objective": letter}, 0)
            except Refused as refusal:
                yield str(refusal)
            else:
                yield GAME.view(after, seat)

    for other, seats in other_secrets(table.state):
        for seat in {0, 1}.intersection(seats):
            assert list(answers(other, seat)) == list(answers(table.state, seat))


def test_all_but_the_notes_is_shown_at_the_end(table):
    review = GAME.review(table.finish().state)
    assert [each.who.seat for each in review.contestants] == [0, 1, 2, 3, 4, 5, 6]
    assert review.objectives[0].text == table.objective(0).text == "Starts with T."
    second = review.rounds[1]
    assert (second.number, second.bans, second.totals) == (2, ("D", ""), (0, 2, 2, 0, 0, 0, 0))
    assert [each.word for each in second.recap.outcomes] == ["RAN", "TOO", "EGG"]
    assert "my guess" not in repr([review, GAME.transcript(table.state)])
