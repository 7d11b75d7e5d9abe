"""Every value that a row of signs can make, under every bracketing."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product

from mnemosaic.rules.pathcat.arithmetic import (
    DIVIDE,
    MINUS,
    PLUS,
    POWER,
    ROOT,
    TIMES,
    calculate,
    calculate_leading,
)

Signs = tuple[str, ...]
LEADING = (MINUS, ROOT)
"""The signs on which an expression may begin."""

_SUM, _PRODUCT, _TOWER, _DIGIT = range(4)
_BINDING = {PLUS: _SUM, MINUS: _SUM, TIMES: _PRODUCT, DIVIDE: _PRODUCT, ROOT: _TOWER, POWER: _TOWER}


@dataclass(frozen=True)
class Node:
    """A digit has no children, and a leading minus or square root has only a right one."""

    sign: str
    left: "Node | None" = None
    """Of a root, the index."""
    right: "Node | None" = None

    @property
    def left_bracketed(self) -> bool:
        """Readers disagree on how powers and roots associate, so those always spell it out."""
        if self.left is None:
            return False
        return self.left._binding < self._binding or self.left._binding == _TOWER == self._binding

    @property
    def right_bracketed(self) -> bool:
        return self.right is not None and self.right._binding <= self._binding

    @property
    def _binding(self) -> int:
        if self.sign == MINUS and self.left is None:
            return _PRODUCT
        return _BINDING.get(self.sign, _DIGIT)


@lru_cache(maxsize=4096)
def values_of(signs: Signs) -> Mapping[Fraction, Node]:
    """Each with one bracketing that gives it. Empty if the signs are no expression.

    The cache is what keeps this quick: bracketings, and neighbouring paths, share their parts.
    """
    found: dict[Fraction, Node] = {}
    for value, tree in _bracketings(signs):
        if value is not None:
            found.setdefault(value, tree)
    return found


def _bracketings(signs: Signs) -> Iterator[tuple[Fraction | None, Node]]:
    """Those that work from left to right come first, as they need the fewest brackets."""
    if not signs or not signs[-1].isdigit():
        return
    if len(signs) == 1:
        yield Fraction(signs[0]), Node(signs[0])
    for at in range(len(signs) - 2, 0, -2):
        sign = signs[at]
        if sign.isdigit():
            return
        lefts, rights = values_of(signs[:at]), values_of(signs[at + 1 :])
        for (left, left_tree), (right, right_tree) in product(lefts.items(), rights.items()):
            yield calculate(left, sign, right), Node(sign, left_tree, right_tree)
    if signs[0] in LEADING and signs[1].isdigit():
        for right, tree in values_of(signs[1:]).items():
            yield calculate_leading(signs[0], right), Node(signs[0], right=tree)
