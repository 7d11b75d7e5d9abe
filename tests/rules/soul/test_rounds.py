import json
from hashlib import sha256
from itertools import groupby, pairwise

import pytest

from bench.soul import broken_bounds
from mnemosaic.rules.dice import Dice
from mnemosaic.rules.soul import GAME, rounds
from mnemosaic.rules.soul.changes import changes_between
from mnemosaic.rules.soul.criteria import Criterion
from mnemosaic.rules.soul.planting import is_demanding, plant_board
from mnemosaic.rules.soul.rounds import Round, draw_rounds
from tests.rules.soul.table import FIRST


@pytest.fixture(scope="module")
def matches():
    return [draw_rounds(seed, 10) for seed in range(20)]


@pytest.mark.parametrize(("seed", "count"), [(0, 10), (1, 10), (2, 5), (2**127 + 3, 5)])
def test_every_board_meets_its_bounds_by_brute_force(seed, count):
    assert [broken_bounds(each) for each in draw_rounds(seed, count)] == [[]] * (count + 1)


def test_the_brute_force_notices_each_broken_bound():
    size, reds = Criterion(1, "size", 2), Criterion(2, "at_least", 2, "red")
    assert broken_bounds(FIRST) == ["under 15% valid"]
    assert broken_bounds(Round((size, reds), FIRST.board)) == ["three disjoint valid sets"]
    implied = (size, reds, Criterion(3, "none", 0, "blue"))
    assert "every criterion needed" in broken_bounds(Round(implied, FIRST.board))
    assert not is_demanding(implied, FIRST.board)


def test_boards_grow_from_four_by_four_to_five_by_five():
    shapes = [(each.board.columns, each.board.rows) for each in draw_rounds(1, 5)]
    assert shapes == [(4, 4), (4, 4), (5, 4), (5, 4), (5, 5), (5, 5)]


def test_criteria_start_at_three_and_never_pass_seven(matches):
    assert {tuple(each.id for each in match[0].criteria) for match in matches} == {(1, 2, 3)}
    assert {len(each.criteria) for match in matches for each in match} == {3, 4, 5, 6, 7}


def test_one_criterion_always_fixes_the_size_from_two_to_four(matches):
    sizes = {
        tuple((each.id, each.number) for each in played.criteria if each.family == "size")
        for match in matches
        for played in match
    }
    assert sizes == {((1, 2),), ((1, 3),), ((1, 4),)}


def test_each_later_round_adds_modifies_or_removes_one_to_three(matches):
    steps = [changes_between(a.criteria, b.criteria) for m in matches for a, b in pairwise(m)]
    assert {len(changes) for changes in steps} == {1, 2, 3}
    assert {each.kind for changes in steps for each in changes} == {"added", "modified", "removed"}


def test_ids_only_grow(matches):
    for match in matches:
        changes = [c for a, b in pairwise(match) for c in changes_between(a.criteria, b.criteria)]
        added = [change.id for change in changes if change.added]
        assert added == list(range(4, 4 + len(added)))


def returns(history):
    runs = [value for value, _ in groupby(history)]
    return len(runs) > len(set(runs))


def test_no_criterion_and_no_word_of_one_returns(matches):
    for match in matches:
        everything = [criterion for each in match for criterion in each.criteria]
        for criterion in set(everything):
            versions = [each for each in everything if each.id == criterion.id]
            assert not returns(each.number for each in versions)
            assert not returns(each.subject for each in versions)
            assert {each.id for each in everything if each.text == criterion.text} == {criterion.id}


def test_criteria_that_contradict_each_other_get_no_board():
    criteria = (Criterion(1, "size", 4), Criterion(2, "different", 0, "shape"))
    assert plant_board(criteria, 4, 4, Dice(1, "test")) is None


def test_a_dead_end_starts_the_draw_afresh(monkeypatch):
    usual = draw_rounds(5, 5)
    monkeypatch.setattr(rounds, "REDRAWS", 4)
    afresh = draw_rounds(5, 5)
    assert len(afresh) == 6
    assert afresh != usual


def test_a_seed_draws_the_same_match_for_good():
    """If this must change, so must the game's version: old logs would no longer replay."""
    stored = json.dumps(GAME.dump(GAME.start(2**100, 2, {"pace": "original"})))
    assert (GAME.version, sha256(stored.encode()).hexdigest()[:16]) == (1, "749472336f1ba616")
