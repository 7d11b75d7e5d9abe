"""A bot in Heaven guesses the rules from the examples, the accepted words and its own misses.

It knows the kinds of objective that exist, as a seasoned player would, but not this match's.
"""

from collections import Counter
from collections.abc import Container, Sequence
from random import Random

from mnemosaic.rules.advent.bot.strengths import Strength
from mnemosaic.rules.advent.dictionary import common
from mnemosaic.rules.advent.families import FAMILIES
from mnemosaic.rules.advent.lexicon import Lexicon, any_of
from mnemosaic.rules.advent.objectives import catalogue
from mnemosaic.rules.advent.views import ObjectiveView, Pending

Guesses = list[tuple[float, int]]
"""The rules that fit, likeliest first: the chance of each, and its common solutions."""

GUESSES_KEPT = 3
LEAST_CHANCE = 0.2
"""A miss costs an initial, so a wild guess is not worth playing."""


class Heaven:
    def __init__(self, wanted: Sequence[ObjectiveView], strength: Strength, rng: Random) -> None:
        by_clues = sorted(wanted, key=lambda each: len(each.accepted) + 3 * rng.random())
        pondered = by_clues[-strength.attention :]
        families = {name for name in FAMILIES if rng.random() < strength.insight}
        self._theories = list(zip(pondered, deduce(pondered, families), strict=True))
        self._rng = rng

    def choose(self, playable: int, claimed: str) -> Pending | None:
        bets = []
        for objective, guesses in self._theories:
            if objective.letter not in claimed:
                known = any_of(map(common().only, _hits(objective) + _misses(objective)))
                chance, words = _hedge(guesses, playable & ~known)
                if chance >= LEAST_CHANCE:
                    bets.append((chance * (1 + objective.is_first_open), objective.letter, words))
        if not bets:
            return None
        _, letter, words = max(bets)
        ideas = (common().words[common().pick(words, self._rng.choice)] for _ in range(3))
        return Pending(min(ideas, key=len), letter)


def deduce(objectives: Sequence[ObjectiveView], families: Container[str]) -> list[Guesses]:
    """Of the rules that fit every clue, a narrow one is likelier: it fits less easily by luck."""
    clues = Lexicon([word for each in objectives for word in _hits(each) + _misses(each)])
    verdicts = [
        (rule, rule.find(clues), solutions)
        for rule, solutions in catalogue().items()
        if rule.family in families
    ]
    family_sizes = Counter(rule.family for rule in catalogue())
    theories = []
    for objective in objectives:
        hits = any_of(map(clues.only, _hits(objective)))
        seen = hits | any_of(map(clues.only, _misses(objective)))
        count = len(set(_hits(objective)))
        fitting = [
            (solutions.bit_count() ** -count / family_sizes[rule.family], solutions)
            for rule, found, solutions in verdicts
            if found & seen == hits
        ]
        total = sum(weight for weight, _ in fitting)
        likeliest = sorted(fitting, reverse=True)[:GUESSES_KEPT]
        theories.append([(weight / total, solutions) for weight, solutions in likeliest])
    return theories


def _hedge(guesses: Guesses, words: int) -> tuple[float, int]:
    """The words that suit as many of the guesses as can be, and their chance of a hit."""
    covered = 0.0
    for chance, solutions in guesses:
        if words & solutions:
            covered, words = covered + chance, words & solutions
    return covered, words


def _hits(objective: ObjectiveView) -> list[str]:
    return [objective.valid, *(each.word for each in objective.accepted)]


def _misses(objective: ObjectiveView) -> list[str]:
    return [objective.invalid, *objective.misses]
