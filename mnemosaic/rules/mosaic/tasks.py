"""What a turn asks of its player."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from mnemosaic.rules.mosaic.description import Description
from mnemosaic.rules.mosaic.fidelity import fidelity
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import Level

Answer = Grid | Description


@dataclass(frozen=True)
class Medium:
    """What an answer is made of."""

    name: str
    """Also that of its form field, and of its editor."""
    blank: Callable[[Level], Answer]
    read: Callable[[str, Level], Answer]
    blank_refusal: str


PAINT = Medium(
    "grid",
    blank=lambda level: Grid.blank(level.size),
    read=lambda text, level: level.check(Grid.parse(text)),
    blank_refusal="Your copy is blank. Paint at least one cell.",
)
WRITING = Medium(
    "description",
    blank=lambda level: Description(""),
    read=lambda text, level: Description.parse(text),
    blank_refusal="Your description is empty. Write at least one word.",
)


@dataclass(frozen=True)
class Task:
    name: str
    headline: str
    briefing: str
    """What the Ready screen says will happen, under its headline."""
    heading: str
    """The one instruction above the editor."""
    display_time: timedelta = timedelta(seconds=5)
    input_time: timedelta = timedelta(seconds=90)
    medium: Medium = PAINT
    flips: bool = False
    coefficient: int = 100
    """In hundredths."""
    ready_stretch: int = 1
    """Multiplies the wait for Ready, which is the mode's to set."""

    def target(self, prompt: Grid) -> Grid:
        """The perfect copy."""
        return prompt.flipped() if self.flips else prompt

    def measure(self, prompt: Grid, answer: Answer) -> int | None:
        """A description has no fidelity of its own. It shares that of its rebuild."""
        return fidelity(self.target(prompt), answer) if isinstance(answer, Grid) else None


COPY = Task(
    "copy",
    headline="5 seconds",
    briefing="You get one look at a mosaic. Then rebuild it from memory.",
    heading="Rebuild it",
)
FLASH = Task(
    "flash",
    headline="2 seconds",
    briefing="You get one very short look at a mosaic. Then rebuild it from memory.",
    heading="Rebuild it",
    display_time=timedelta(seconds=2),
    coefficient=130,
)
MIRROR = Task(
    "mirror",
    headline="5 seconds",
    briefing="You get one look at a mosaic. Then rebuild it with left and right swapped.",
    heading="Mirror it",
    flips=True,
    coefficient=130,
)
DESCRIBE = Task(
    "describe",
    headline="12 words",
    briefing="You see a mosaic for 5 seconds. Then describe it in writing, for the next player.",
    heading="Describe it",
    medium=WRITING,
)
REBUILD = Task(
    "rebuild",
    headline="Words only",
    briefing="You get another player's description, and 2 minutes to paint what they saw.",
    heading="Paint the words",
    display_time=timedelta(0),
    input_time=timedelta(seconds=120),
)
RECALL = Task(
    "recall",
    headline="No peeking",
    briefing="Paint your copy again, just as you sent it, without seeing it. It counts double.",
    heading="Recall your copy",
    display_time=timedelta(0),
    coefficient=200,
)
TASKS = {task.name: task for task in (COPY, FLASH, MIRROR, DESCRIBE, REBUILD, RECALL)}
