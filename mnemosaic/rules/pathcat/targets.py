"""The numbers that score, what they pay, and which value of a path is best."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from mnemosaic.rules.pathcat.expressions import Node, Signs, values_of

TARGETS = range(10)
WORTHS = (10, 10, 9, 9, 8, 8, 7, 7, 6, 6)
"""From the rarest target on a board to the commonest."""

Needs = Mapping[int, float]
"""The targets that a player has yet to make, with what each would pay a lone finisher."""


@dataclass(frozen=True)
class Option:
    value: str
    tree: Node
    target: int | None
    pays: float | None
    """None if the value is no target, or one that the player has already made."""


def target_of(value: Fraction | str | None) -> int | None:
    if value is None:
        return None
    number = Fraction(value)
    return number.numerator if number.denominator == 1 and number.numerator in TARGETS else None


def payout(worth: int, earlier: int, together: int = 1) -> float:
    """Each finisher lowers the pay by 1, and those who finish together take their average."""
    return worth - earlier - (together - 1) / 2


def options_for(signs: Signs, needs: Needs) -> tuple[Option, ...]:
    """The best first: by pay, then by size. A cat that stays on a digit forms nothing."""
    if len(signs) == 1:
        return ()
    options = []
    for value, tree in sorted(values_of(signs).items(), reverse=True):
        target = target_of(value)
        options.append(
            Option(str(value), tree, target, None if target is None else needs.get(target))
        )
    return tuple(sorted(options, key=lambda option: -(option.pays or 0)))
