"""A variant is a row of data that names the task of each link."""

from dataclasses import dataclass

from mnemosaic.rules.mosaic.tasks import COPY, DESCRIBE, FLASH, MIRROR, REBUILD, Task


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

    def at_level(self, number: int, is_relaxed: bool = False) -> str:
        label = f"Level {number} · {self.label}"
        return f"{label} · Relaxed" if is_relaxed else label

    def task(self, position: int) -> Task:
        """Links count from 1."""
        return self.first if position == 1 else self.then[(position - 2) % len(self.then)]


STANDARD = Variant("standard", "Standard", "5 seconds", COPY, (COPY,))
VARIANTS = {
    variant.name: variant
    for variant in (
        STANDARD,
        Variant("flash", "Flash", "2 seconds", FLASH, (FLASH,)),
        Variant("mirror", "Mirror", "Flip it", MIRROR, (MIRROR,)),
        Variant("words", "Words", "Describe it", COPY, (DESCRIBE, REBUILD), has_recall=False),
        Variant("saboteur", "Saboteur", "One of you lies", COPY, (COPY,), has_saboteur=True),
    )
}
