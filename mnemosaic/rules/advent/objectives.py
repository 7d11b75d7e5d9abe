"""A match's 26 objectives, drawn from the seed.

A rule is as hard as its solutions are rare among the common words that a hand can afford.
"""

from collections.abc import Iterator
from functools import cache

from mnemosaic.rules.advent.dictionary import common, vocabulary
from mnemosaic.rules.advent.families import FAMILIES, Rule
from mnemosaic.rules.advent.state import Objective
from mnemosaic.rules.dice import Dice

BANDS = ((6, 0.008, 0.04), (12, 0.04, 0.15), (8, 0.15, 0.5))
"""Hard, medium and easy: how many a match has, and the shares of words that solve them."""
MOST_OF_A_FAMILY = 2
MOST_OVERLAP = 0.5
"""Of the words that solve either of two objectives, the share that may solve both."""
TRIES_FOR_EXAMPLES = 30


@cache
def catalogue() -> dict[Rule, int]:
    """Every rule that a match may have, with the mask of its common solutions."""
    rules = (Rule(name, each) for name, family in FAMILIES.items() for each in family.parameters)
    solved = ((rule, rule.find(common())) for rule in rules)
    return {rule: mask for rule, mask in solved if BANDS[0][1] <= _share(mask) < BANDS[-1][2]}


def draw_objectives(seed: int) -> tuple[Objective, ...]:
    """Shuffled, so that a letter says nothing of its objective's difficulty."""
    dice = Dice(seed, "objectives")
    drawn: list[Objective] = []
    for count, least, most in BANDS:
        goal = len(drawn) + count
        rules = _in_turn(dice, least, most)
        while len(drawn) < goal:
            rule = next(rules)
            if _is_fresh(rule, drawn) and (objective := _with_examples(rule, drawn, dice)):
                drawn.append(objective)
    return tuple(dice.shuffled(drawn))


def _share(mask: int) -> float:
    return mask.bit_count() / len(common().words)


def _in_turn(dice: Dice, least: float, most: float) -> Iterator[Rule]:
    """A band's rules, with a small family as likely to come up as a large one."""
    families: dict[str, list[Rule]] = {}
    for rule, mask in catalogue().items():
        if least <= _share(mask) < most:
            families.setdefault(rule.family, []).append(rule)
    while families:
        name = dice.pick(list(families))
        rules = families[name]
        yield rules.pop(dice.pick(range(len(rules))))
        if not rules:
            del families[name]


def _is_fresh(rule: Rule, drawn: list[Objective]) -> bool:
    if sum(each.rule.family == rule.family for each in drawn) >= MOST_OF_A_FAMILY:
        return False
    mask, others = catalogue()[rule], (catalogue()[each.rule] for each in drawn)
    return all(_share(mask & other) < MOST_OVERLAP * _share(mask | other) for other in others)


def _with_examples(rule: Rule, drawn: list[Objective], dice: Dice) -> Objective | None:
    """Two familiar words that are one letter apart, and are no other objective's examples."""
    words, familiar, solutions = common(), vocabulary(2), catalogue()[rule]
    taken = {word for each in drawn for word in (each.valid, each.invalid)}
    for _ in range(TRIES_FOR_EXAMPLES):
        valid = words.words[words.pick(familiar & solutions, dice.pick)]
        if near_misses := words.one_letter_from(valid) & familiar & ~solutions:
            invalid = words.words[words.pick(near_misses, dice.pick)]
            if taken.isdisjoint((valid, invalid)):
                return Objective(rule, valid, invalid)
    return None
