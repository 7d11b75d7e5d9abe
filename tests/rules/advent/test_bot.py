from random import Random
from statistics import mean

import pytest

from bench.advent import completions, heavens_hits
from mnemosaic.rules.advent import GAME
from mnemosaic.rules.advent.bot.heaven import deduce
from mnemosaic.rules.advent.dictionary import common, vocabulary
from mnemosaic.rules.advent.families import FAMILIES, Rule
from mnemosaic.rules.advent.guided import OBJECTIVE
from mnemosaic.rules.advent.objectives import catalogue
from mnemosaic.rules.simulation import simulate
from tests.rules.advent.table import Table


@pytest.fixture(scope="module")
def matches():
    return {seed: simulate(GAME, seed, {}, [2] * 7) for seed in range(3)}


def test_a_match_of_bots_completes_at_least_35_objectives(matches):
    assert min(completions(state) for state, _ in matches.values()) >= 35


def test_heavens_bots_hit_at_least_twice_as_often_as_random_words(matches):
    tries = [each for seed, (_, log) in matches.items() for each in heavens_hits(seed, log)]
    deduced, by_chance = map(mean, zip(*tries, strict=True))
    assert 1 > deduced >= 2 * by_chance


def test_heavens_bot_infers_a_rule_from_the_examples_and_accepted_words():
    ((chance, solutions), *_) = deduce([OBJECTIVE], FAMILIES)[0]
    assert solutions == catalogue()[Rule("double", "letter")]
    assert chance > 0.5


def test_bots_have_a_limited_vocabulary(matches):
    known = common().words[: vocabulary(2).bit_count()]
    words = {move.action.get("word") for _, log in matches.values() for move in log} - {None}
    assert words < set(known) < set(common().words)


def test_bots_keep_nobody_waiting_and_confirm_last(matches):
    _, log = matches[0]
    assert {move.at for move in log} == {0}
    last = {(move.seat, move.action["round"]): move.action["do"] for move in log}
    assert list(last.values()) == ["confirm"] * 56


@pytest.mark.parametrize("seat", [0, 2])
def test_a_bot_that_takes_over_keeps_what_was_entered(seat):
    table, rng = Table.spelling().draw_all().word(seat, "TOO", "A"), Random(1)
    draw, memory = table.view(seat).draw, {"for": [1, 1], "words": [["STALE", "A"]]}
    while (move := GAME.bot(memory, table.view(seat), 0, 3, rng)).action:
        table.state, memory = GAME.act(table.state, seat, move.action, 0), move.memory
    view = table.view(seat)
    assert (view.draw, view.pending[0].word, view.has_confirmed) == (draw, "TOO", True)
