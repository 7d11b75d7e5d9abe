"""Judging every set of a board at once.

A 5 x 5 board has 12,650 sets of four. A collection of them is one integer with a bit for each
set, so that a criterion sifts them all in a few dozen bitwise operations.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from mnemosaic.rules.soul.board import Board
from mnemosaic.rules.soul.criteria import Criteria, Criterion, set_size
from mnemosaic.rules.soul.families import FAMILIES

Spots = tuple[int, ...]


@dataclass(frozen=True)
class Sieve:
    sets: tuple[Spots, ...]
    """All those of one size. Bit n of a collection stands for the nth."""
    holding: tuple[int, ...]
    """By spot, the collection of the sets that hold it."""

    @property
    def everything(self) -> int:
        return (1 << len(self.sets)) - 1

    def accepted(self, criteria: Iterable[Criterion], board: Board) -> int:
        collection = self.everything
        for criterion in criteria:
            collection &= self._accepted_by(criterion, board)
        return collection

    def avoiding(self, spots: Iterable[int]) -> int:
        return self.everything & ~self._in_at_least(1, [self.holding[spot] for spot in spots])

    def listed(self, collection: int) -> list[Spots]:
        lowest_first = reversed(f"{collection:b}")
        return [spots for spots, bit in zip(self.sets, lowest_first, strict=False) if bit == "1"]

    def _accepted_by(self, criterion: Criterion, board: Board) -> int:
        family = FAMILIES[criterion.family]
        reaching = [
            self._in_at_least(family.reach, [self.holding[spot] for spot in group])
            for group in family.groups(board, criterion.subject)
        ]
        enough = self._in_at_least(0 if family.or_fewer else criterion.number, reaching)
        too_many = 0 if family.or_more else self._in_at_least(criterion.number + 1, reaching)
        return enough & ~too_many

    def _in_at_least(self, count: int, collections: list[int]) -> int:
        """The sets that belong to at least `count` of the collections."""
        seen = [self.everything, *[0] * count]
        for collection in collections:
            for times in range(count, 0, -1):
                seen[times] |= seen[times - 1] & collection
        return seen[count]


@cache
def sieve_for(spot_count: int, size: int) -> Sieve:
    sets = tuple(combinations(range(spot_count), size))
    holding = [bytearray(len(sets) // 8 + 1) for _ in range(spot_count)]
    for index, spots in enumerate(sets):
        for spot in spots:
            holding[spot][index // 8] |= 1 << index % 8
    return Sieve(sets, tuple(int.from_bytes(bits, "little") for bits in holding))


def valid_sets(criteria: Criteria, board: Board, used: Iterable[str] = ()) -> list[Spots]:
    """Those that can still be called, once the `used` cells are gone."""
    sieve = sieve_for(len(board.spots), set_size(criteria))
    return sieve.listed(sieve.accepted(criteria, board) & sieve.avoiding(board.spots_of(used)))
