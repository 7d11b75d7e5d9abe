"""A variant is a row of data that names the task of each link."""

from collections.abc import Mapping
from dataclasses import dataclass

from mnemosaic.rules.mosaic.tasks import COPY, FLASH, MIRROR, Task
from mnemosaic.rules.refusal import Refused


@dataclass(frozen=True)
class Variant:
    name: str
    label: str
    hint: str
    first: Task
    then: tuple[Task, ...]
    """The tasks from link 2 on, repeated."""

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
    )
}


def parse_variant(typed: str, among: Mapping[str, Variant] = VARIANTS) -> Variant:
    variant = among.get(typed.strip().lower())
    if variant is None:
        *others, last = (each.label for each in among.values())
        raise Refused(f"Choose a variant: {', '.join(others)} or {last}.")
    return variant
