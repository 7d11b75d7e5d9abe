from itertools import combinations

import pytest

from bench.soul import read_criterion, tiles_of
from mnemosaic.rules.soul.board import Board
from mnemosaic.rules.soul.changes import changes_between
from mnemosaic.rules.soul.criteria import Criterion, failed_by, members, variations
from mnemosaic.rules.soul.families import FAMILIES
from mnemosaic.rules.soul.runes import RUNES
from mnemosaic.rules.soul.sets import sieve_for
from tests.rules.soul.table import FIRST

EXAMPLES = [
    ("size", 3, "", "A set has 3 runes.", "a1 b1 c1", "a1 b1"),
    ("at_least", 2, "red", "At least 2 runes are red.", "a1 b3 c3", "a1 b1"),
    ("at_most", 1, "square", "At most 1 rune is a square.", "a1 c1", "b1 a2"),
    ("exactly", 1, "grey", "Exactly 1 rune has a grey background.", "a1 b1", "a1 b2"),
    ("none", 0, "blue", "No rune is blue.", "a1 c1", "a1 b1"),
    ("same", 1, "shape", "All the runes have the same shape.", "a1 c1", "a1 c1 b1"),
    ("different", 0, "colour", "No two runes have the same colour.", "a1 b1 c1", "a1 b1 b3"),
    ("two_kinds", 2, "colour", "The runes show exactly 2 colours.", "a1 b1 b3", "a1 b1 c1"),
    ("own_line", 0, "row", "No two runes share a row.", "a1 a2", "a1 c1"),
    ("shared_line", 1, "column", "At least two runes share a column.", "a1 a3 b1", "a1 c1"),
    ("spread", 2, "row", "The runes lie in exactly 2 rows.", "a1 b1 c3", "a1 b2 c3"),
    ("on_side", 1, "top row", "At least 1 rune is in the top row.", "c1 c3", "a2 a3"),
    ("off_side", 0, "right column", "No rune is in the right column.", "a1 b3", "a1 c2"),
    ("edge", 2, "edge", "Exactly 2 runes are on the edge of the board.", "a1 b2 c2", "a1 b2"),
    ("corner", 1, "corner", "At least 1 rune is in a corner of the board.", "c3 b2", "b1 b2"),
    ("no_corner", 0, "corner", "No rune is in a corner of the board.", "b1 b2", "a3 b2"),
    ("apart", 0, "", "No two runes share a side.", "c1 a2 b3", "a1 a2"),
    ("touching", 1, "", "At least two runes share a side.", "a1 b1 c3", "a1 b2"),
    ("no_diagonal", 0, "", "No two runes are diagonal neighbours.", "a1 b1 c3", "c1 b2"),
]


def test_there_are_27_runes_and_at_least_12_families():
    assert len(set(RUNES)) == 27
    assert [example[0] for example in EXAMPLES] == list(FAMILIES)
    assert len(FAMILIES) >= 12


@pytest.mark.parametrize(("family", "number", "subject", "text", "good", "bad"), EXAMPLES)
def test_a_criterion_means_what_it_says(family, number, subject, text, good, bad):
    criteria = (Criterion(1, family, number, subject),)
    assert criteria[0].text == text
    assert failed_by(criteria, FIRST.board, good.upper().split()) == ()
    assert failed_by(criteria, FIRST.board, bad.upper().split()) == criteria


@pytest.mark.parametrize("family", FAMILIES)
def test_one_set_and_all_sets_are_judged_as_the_text_reads(family):
    board = Board(4, (3, 14, 25, 8, 19, 0, 11, 22, 6, 17, 1, 12))
    tiles, sieve = tiles_of(board), sieve_for(12, 3)
    sets = list(combinations(board.spots, 3))
    for criterion in members(family, 1):
        test = read_criterion(criterion.text)
        expected = [spots for spots in sets if test([tiles[spot] for spot in spots])]
        assert [spots for spots in sets if criterion.accepts(board, frozenset(spots))] == expected
        assert sieve.listed(sieve.accepted([criterion], board)) == expected


@pytest.mark.parametrize(
    ("family", "before", "after", "text"),
    [
        ("size", (4, ""), (2, ""), "Its number goes down by 2."),
        ("exactly", (1, "red"), (2, "red"), "Its number goes up by 1."),
        ("exactly", (1, "red"), (1, "blue"), "Its colour becomes blue."),
        ("none", (0, "grey"), (0, "black"), "Its background becomes black."),
        ("same", (1, "shape"), (1, "colour"), "It is now about colours."),
        ("spread", (2, "row"), (2, "column"), "It is now about columns."),
        ("on_side", (1, "top row"), (1, "left column"), "It is now about the left column."),
    ],
)
def test_a_modification_states_only_the_difference(family, before, after, text):
    (change,) = changes_between((Criterion(2, family, *before),), (Criterion(2, family, *after),))
    assert (change.text, change.added) == (text, None)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_modification_can_be_taken_only_one_way(family):
    for old in members(family, 1):
        changes = {new: changes_between((old,), (new,))[0] for new in variations(old)}
        assert len({change.text for change in changes.values()}) == len(changes)
        for new, change in changes.items():
            assert change.modify(old) == new
            assert not change.step or sum(map(str.isdigit, old.text)) == 1
