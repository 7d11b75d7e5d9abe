"""A variant is a row of data that names the task of each link."""

from dataclasses import dataclass

from mnemosaic.rules.messages import Duration, Labels, _, pgettext
from mnemosaic.rules.mosaic.tasks import COPY, DESCRIBE, DRAW, FLASH, GUESS, MIRROR, REBUILD, Task


@dataclass(frozen=True)
class Variant:
    name: str
    label: str
    hint: str
    first: Task
    then: tuple[Task, ...]
    """The tasks from link 2 on, repeated."""
    has_recall: bool = True
    has_saboteur: bool = False
    last: Task | None = None
    only_level: int | None = None

    @property
    def is_drawn(self) -> bool:
        """Whether the first link makes the original, rather than copying one."""
        return self.first is DRAW

    def at_level(self, number: int, is_relaxed: bool = False) -> str:
        level = None if self.only_level else _("Level {level}", level=number)
        return Labels(level, self.label, _("Relaxed") if is_relaxed else None)

    def task(self, position: int, length: int | None = None) -> Task:
        """Links count from 1."""
        if self.last and position == length:
            return self.last
        return self.first if position == 1 else self.then[(position - 2) % len(self.then)]


STANDARD = Variant(
    "standard", pgettext("variant", "Standard"), Duration(5, "second"), COPY, (COPY,)
)
VARIANTS = {
    variant.name: variant
    for variant in (
        STANDARD,
        Variant("flash", pgettext("variant", "Flash"), Duration(2, "second"), FLASH, (FLASH,)),
        Variant("mirror", pgettext("variant", "Mirror"), _("Flip it"), MIRROR, (MIRROR,)),
        Variant(
            "words",
            pgettext("variant", "Words"),
            _("Describe it"),
            COPY,
            (DESCRIBE, REBUILD),
            has_recall=False,
        ),
        Variant(
            "saboteur",
            pgettext("variant", "Saboteur"),
            _("One of you lies"),
            COPY,
            (COPY,),
            has_saboteur=True,
        ),
        Variant(
            "draw",
            pgettext("variant", "Draw"),
            _("Your pictures"),
            DRAW,
            (COPY,),
            has_recall=False,
            last=GUESS,
            only_level=3,
        ),
    )
}
