"""What a turn asks of its player."""

from dataclasses import dataclass
from datetime import timedelta

from mnemosaic.rules.mosaic.grid import Grid


@dataclass(frozen=True)
class Task:
    name: str
    heading: str
    """The one instruction above the editor."""
    briefing: str
    """What the Ready screen says will happen."""
    display_time: timedelta = timedelta(seconds=5)
    input_time: timedelta = timedelta(seconds=90)
    flips: bool = False
    coefficient: int = 100
    """In hundredths."""

    def target(self, prompt: Grid) -> Grid:
        """The perfect answer."""
        return prompt.flipped() if self.flips else prompt


COPY = Task(
    "copy",
    heading="Rebuild it",
    briefing="You get one look at a mosaic. Then rebuild it from memory.",
)
FLASH = Task(
    "flash",
    heading="Rebuild it",
    briefing="You get one very short look at a mosaic. Then rebuild it from memory.",
    display_time=timedelta(seconds=2),
    coefficient=130,
)
MIRROR = Task(
    "mirror",
    heading="Mirror it",
    briefing="You get one look at a mosaic. Then rebuild it with left and right swapped.",
    flips=True,
    coefficient=130,
)
TASKS = {task.name: task for task in (COPY, FLASH, MIRROR)}
