"""How one round's criteria differ from the last's, told without repeating the rest."""

from dataclasses import dataclass, replace
from enum import StrEnum

from mnemosaic.rules.soul.criteria import Criteria, Criterion
from mnemosaic.rules.soul.groups import SIDES
from mnemosaic.rules.soul.runes import FEATURES


class Kind(StrEnum):
    ADDED = "added"
    MODIFIED = "modified"
    REMOVED = "removed"


@dataclass(frozen=True)
class Change:
    id: int
    """Of the criterion."""
    kind: Kind
    added: Criterion | None = None
    step: int = 0
    """What a modification adds to the number."""
    subject: str = ""
    """Or the subject that it puts in."""

    @property
    def text(self) -> str:
        if self.added:
            return self.added.text
        if self.kind is Kind.REMOVED:
            return "It no longer applies."
        if self.step:
            return f"Its number goes {'up' if self.step > 0 else 'down'} by {abs(self.step)}."
        if self.subject in FEATURES:
            return f"Its {FEATURES[self.subject]} becomes {self.subject}."
        if self.subject in SIDES:
            return f"It is now about the {self.subject}."
        return f"It is now about {self.subject}s."

    def modify(self, criterion: Criterion) -> Criterion:
        number, subject = criterion.number + self.step, self.subject or criterion.subject
        return replace(criterion, number=number, subject=subject)


def changes_between(before: Criteria, after: Criteria) -> tuple[Change, ...]:
    old = {criterion.id: criterion for criterion in before}
    new = {criterion.id: criterion for criterion in after}
    changed = (each for each in sorted(old | new) if old.get(each) != new.get(each))
    return tuple(_change(each, old.get(each), new.get(each)) for each in changed)


def _change(criterion_id: int, old: Criterion | None, new: Criterion | None) -> Change:
    if new is None:
        return Change(criterion_id, Kind.REMOVED)
    if old is None:
        return Change(criterion_id, Kind.ADDED, added=new)
    subject = "" if new.subject == old.subject else new.subject
    return Change(criterion_id, Kind.MODIFIED, step=new.number - old.number, subject=subject)
