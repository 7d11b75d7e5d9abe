"""A criterion: what it says, and whether a set satisfies it."""

from collections.abc import Iterable
from dataclasses import dataclass

from mnemosaic.rules.soul.board import Board
from mnemosaic.rules.soul.families import FAMILIES, SIZE
from mnemosaic.rules.soul.runes import FEATURES
from mnemosaic.rules.soul.sentences import sentence


@dataclass(frozen=True)
class Criterion:
    id: int
    family: str
    number: int
    subject: str = ""

    @property
    def meaning(self) -> tuple[str, int, str]:
        """What it asks, whatever its id."""
        return self.family, self.number, self.subject

    @property
    def text(self) -> str:
        return sentence(*self.meaning)

    def accepts(self, board: Board, spots: frozenset[int]) -> bool:
        family = FAMILIES[self.family]
        groups = family.groups(board, self.subject)
        count = sum(len(spots.intersection(group)) >= family.reach for group in groups)
        if count == self.number:
            return True
        return family.or_more if count > self.number else family.or_fewer


Criteria = tuple[Criterion, ...]
"""In the order of their ids."""


def failed_by(criteria: Criteria, board: Board, cells: Iterable[str]) -> Criteria:
    """A set is valid when it fails none."""
    spots = board.spots_of(cells)
    return tuple(criterion for criterion in criteria if not criterion.accepts(board, spots))


def set_size(criteria: Criteria) -> int:
    return next(criterion.number for criterion in criteria if criterion.family == SIZE)


def members(family: str, criterion_id: int) -> list[Criterion]:
    """Every criterion of a family."""
    return [
        Criterion(criterion_id, family, number, subject)
        for number in FAMILIES[family].numbers
        for subject in FAMILIES[family].subjects
    ]


def variations(criterion: Criterion) -> list[Criterion]:
    """Those that differ in the number or in the subject. A colour only becomes another colour."""
    return [
        other
        for other in members(criterion.family, criterion.id)
        if (other.number == criterion.number) != (other.subject == criterion.subject)
        and FEATURES.get(other.subject) == FEATURES.get(criterion.subject)
    ]
