"""How one round's criteria differ from the last's, told without repeating the rest."""

from dataclasses import dataclass, replace
from enum import StrEnum

from mnemosaic.rules.messages import _
from mnemosaic.rules.soul.criteria import Criteria, Criterion

_NEW_SUBJECTS = {
    # Translators: The criterion now names this background, in place of another.
    "black": _("Its background becomes black."),
    "grey": _("Its background becomes grey."),
    "white": _("Its background becomes white."),
    # Translators: The criterion now names this colour, in place of another.
    "red": _("Its colour becomes red."),
    "yellow": _("Its colour becomes yellow."),
    "blue": _("Its colour becomes blue."),
    # Translators: The criterion now names this shape, in place of another.
    "circle": _("Its shape becomes circle."),
    "square": _("Its shape becomes square."),
    "triangle": _("Its shape becomes triangle."),
    # Translators: "It" is a criterion, and the rest of it stays as it was.
    "top row": _("It is now about the top row."),
    "bottom row": _("It is now about the bottom row."),
    "left column": _("It is now about the left column."),
    "right column": _("It is now about the right column."),
    "background": _("It is now about backgrounds."),
    "colour": _("It is now about colours."),
    "shape": _("It is now about shapes."),
    "row": _("It is now about rows."),
    "column": _("It is now about columns."),
}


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
            # Translators: "It" is a criterion.
            return _("It no longer applies.")
        if self.step > 0:
            # Translators: The number that the criterion asks for, not the one that labels it.
            return _("Its number goes up by {step}.", step=self.step)
        if self.step < 0:
            # Translators: The number that the criterion asks for, not the one that labels it.
            return _("Its number goes down by {step}.", step=-self.step)
        return _NEW_SUBJECTS[self.subject]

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
