import pytest

from bench.advent import are_one_letter_apart, broken_bounds, reading
from mnemosaic.rules.advent import GAME
from mnemosaic.rules.advent.dictionary import common
from mnemosaic.rules.advent.families import FAMILIES, Rule
from mnemosaic.rules.advent.lexicon import Lexicon
from mnemosaic.rules.advent.objectives import catalogue, draw_objectives
from mnemosaic.rules.advent.tiles import can_pay

SAMPLE = Lexicon([*common().words[::150], "RHYTHM", "QUEUEING", "STRENGTHS", "ONOMATOPOEIA"])


def members(mask, words=SAMPLE):
    return [word for index, word in enumerate(words.words) if mask >> index & 1]


@pytest.mark.parametrize("seed", range(3))
def test_a_matchs_objectives_keep_their_bounds(seed):
    assert list(broken_bounds(GAME.start(seed, 7, {}))) == []


def test_objectives_come_from_at_least_twenty_families():
    assert len({rule.family for rule in catalogue()}) >= 20


def test_a_letter_says_nothing_of_its_objectives_difficulty():
    rarest = set()
    for seed in range(20):
        counts = [catalogue()[each.rule].bit_count() for each in draw_objectives(seed)]
        rarest.add(counts.index(min(counts)) // 9)
    assert rarest == {0, 1, 2}


@pytest.mark.parametrize("family", FAMILIES)
def test_a_rule_does_what_its_text_says(family):
    for parameter in FAMILIES[family].parameters:
        rule = Rule(family, parameter)
        holds = reading(rule.text)
        assert members(rule.find(SAMPLE)) == list(filter(holds, SAMPLE.words)), rule
        for word in ("EYE", "SEES", "STRENGTHS"):
            assert rule.holds(word) == bool(holds(word)), rule


def test_a_text_about_vowels_says_what_y_is():
    rule = Rule("first vowel", "E")
    assert (rule.text, rule.holds("TYPE")) == ("The first vowel is E. Y is a consonant.", True)


@pytest.mark.parametrize("hand", ["", "???", "AEINRST", "ADEEGLOPRSST?", "AEST??"])
def test_a_lexicon_finds_the_words_that_a_hand_can_pay_for(hand):
    assert members(SAMPLE.spelled_from(hand)) == [w for w in SAMPLE.words if can_pay(hand, w)]


def test_a_lexicon_finds_the_words_one_letter_away():
    words = Lexicon(["SEAT", "SEA", "EAT", "SET", "SEATS", "SWEAT", "HEAT", "EAST", "SEATED"])
    near = ["SEA", "EAT", "SET", "SEATS", "SWEAT", "HEAT"]
    assert members(words.one_letter_from("SEAT"), words) == near
    assert [word for word in words.words if are_one_letter_apart(word, "SEAT")] == near


def test_a_lexicon_can_pick_each_word_of_a_mask():
    assert [SAMPLE.pick(0b101001, lambda _, n=n: n) for n in range(3)] == [0, 3, 5]
