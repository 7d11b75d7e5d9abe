"""Chance that a seed fixes for good.

Python promises the same sequence in every version only for `Random.random`. A match that was
drawn with `choice` or `shuffle` might stop replaying after an upgrade.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: int, purpose: str) -> None:
        """The seed is hashed, so the rolls for one purpose say nothing of those for another."""
        digest = sha256(f"{seed}/{purpose}".encode()).digest()
        self._random = Random(int.from_bytes(digest)).random

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())
