"""A bot in Hell notices a few words in its hand, and plays the one that claims the most."""

from collections.abc import Sequence
from random import Random

from mnemosaic.rules.advent.bot.strengths import Strength
from mnemosaic.rules.advent.dictionary import common
from mnemosaic.rules.advent.lexicon import any_of
from mnemosaic.rules.advent.restrictions import MOST_IN_HELL, obstacle
from mnemosaic.rules.advent.views import ObjectiveView, Pending


class Hell:
    def __init__(self, wanted: Sequence[ObjectiveView], strength: Strength, rng: Random) -> None:
        self._solutions = [(each, each.rule.find(common())) for each in wanted if each.rule]
        self._strength, self._rng = strength, rng

    def choose(self, playable: int, claimed: str) -> Pending | None:
        left = [(each, mask) for each, mask in self._solutions if each.letter not in claimed]
        useful = playable & any_of(mask for _, mask in left)
        if not useful:
            return None
        ideas = []
        for _ in range(self._strength.ideas):
            index = common().pick(useful, self._rng.choice)
            word = common().words[index]
            met = [each for each, mask in left if mask >> index & 1 and not obstacle(each, word)]
            self._rng.shuffle(met)
            best = sorted(met, key=lambda each: not each.is_first_open)[:MOST_IN_HELL]
            points = sum(1 + each.is_first_open for each in best)
            ideas.append((points, -len(word), word, "".join(each.letter for each in best)))
        points, _, word, letters = max(ideas)
        return Pending(word, letters) if points else None
