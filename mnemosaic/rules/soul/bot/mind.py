"""What the house keeps in its head between two looks at the match."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from mnemosaic.rules.soul.criteria import Criteria, Criterion


@dataclass(frozen=True)
class Mind:
    beliefs: Criteria = ()
    """The criteria as it remembers them, rightly or not."""
    doubts: tuple[int, ...] = ()
    """The ids that it knows it has lost, or has only guessed at."""
    round: int = 0
    """The latest that it has seen."""
    weighed: int = 0
    """How many of that round's verdicts it has thought about."""
    plan: tuple[str, ...] = ()
    """The set that it is on its way to finding."""
    busy_until: int = 0
    """When it will have finished reading, or have found that set."""

    def belief(self, criterion_id: int) -> Criterion | None:
        return next((each for each in self.beliefs if each.id == criterion_id), None)

    def without(self, criterion_id: int) -> Self:
        beliefs = tuple(each for each in self.beliefs if each.id != criterion_id)
        doubts = tuple(each for each in self.doubts if each != criterion_id)
        return replace(self, beliefs=beliefs, doubts=doubts)

    def believing(self, criterion: Criterion) -> Self:
        rest = self.without(criterion.id)
        beliefs = sorted((*rest.beliefs, criterion), key=lambda each: each.id)
        return replace(rest, beliefs=tuple(beliefs))

    def doubting(self, ids: Iterable[int]) -> Self:
        return replace(self, doubts=tuple(sorted({*self.doubts, *ids})))
