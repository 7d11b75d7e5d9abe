"""What a turn asks of its player."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta

from mnemosaic.rules.messages import Duration, _
from mnemosaic.rules.mosaic.description import Description
from mnemosaic.rules.mosaic.drawing import Drawing, Title
from mnemosaic.rules.mosaic.fidelity import fidelity
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import Level

Answer = Grid | Description | Drawing


@dataclass(frozen=True)
class Medium:
    """What an answer is made of."""

    name: str
    """Also that of its editor."""
    blank: Callable[[Level], Answer]
    read: Callable[[str, Level], Answer]
    blank_refusal: str
    parts: tuple[str, ...] = ()
    """Its form fields, if it has several. Its text is theirs, a line each."""

    @property
    def fields(self) -> tuple[str, ...]:
        return self.parts or (self.name,)

    def is_in(self, form: Mapping[str, str]) -> bool:
        return self.fields[0] in form

    def read_form(self, form: Mapping[str, str], level: Level) -> Answer:
        *firsts, last = (form.get(name, "") for name in self.fields)
        return self.read("\n".join([*(text.replace("\n", " ") for text in firsts), last]), level)

    def as_form(self, answer: Answer) -> dict[str, str]:
        return dict(zip(self.fields, str(answer).split("\n", len(self.fields) - 1), strict=True))


PAINT = Medium(
    "grid",
    blank=lambda level: Grid.blank(level.size),
    read=lambda text, level: level.check(Grid.parse(text)),
    blank_refusal=_("Your copy is blank. Paint at least one cell."),
)
WRITING = Medium(
    "description",
    blank=lambda level: Description(""),
    read=lambda text, level: Description.parse(text),
    blank_refusal=_("Your description is empty. Write at least one word."),
)
DRAWING = Medium(
    "drawing",
    blank=lambda level: Drawing(Grid.blank(level.size), Title("")),
    read=Drawing.parse,
    blank_refusal=_("Your drawing is blank. Paint at least 4 cells."),
    parts=("grid", "title"),
)
GUESSING = Medium(
    "guess",
    blank=lambda level: Title(""),
    read=lambda text, level: Title.parse(text),
    blank_refusal=_("Your guess is empty. Write what you think the picture shows."),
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
    keeps_the_prompt: bool = False
    """Whether the mosaic stays on the screen, in place of a look."""

    @property
    def is_scored(self) -> bool:
        return self.coefficient > 0

    def target(self, prompt: Grid) -> Grid:
        """The perfect copy."""
        return prompt.flipped() if self.flips else prompt

    def measure(self, prompt: Grid, answer: Answer) -> int | None:
        """A description has no fidelity of its own. It shares that of its rebuild."""
        return fidelity(self.target(prompt), answer) if isinstance(answer, Grid) else None


COPY = Task(
    "copy",
    headline=Duration(5, "second"),
    briefing=_("You get one look at a mosaic. Then rebuild it from memory."),
    heading=_("Rebuild it"),
)
FLASH = Task(
    "flash",
    headline=Duration(2, "second"),
    briefing=_("You get one very short look at a mosaic. Then rebuild it from memory."),
    heading=_("Rebuild it"),
    display_time=timedelta(seconds=2),
    coefficient=130,
)
MIRROR = Task(
    "mirror",
    headline=Duration(5, "second"),
    briefing=_("You get one look at a mosaic. Then rebuild it with left and right swapped."),
    heading=_("Mirror it"),
    flips=True,
    coefficient=130,
)
DESCRIBE = Task(
    "describe",
    headline=_("12 words"),
    briefing=_("You see a mosaic for 5 seconds. Then describe it in writing, for the next player."),
    heading=_("Describe it"),
    medium=WRITING,
)
REBUILD = Task(
    "rebuild",
    headline=_("Words only"),
    briefing=_("You get another player's description, and 2 minutes to paint what they saw."),
    heading=_("Paint the words"),
    display_time=timedelta(0),
    input_time=timedelta(seconds=120),
)
RECALL = Task(
    "recall",
    headline=_("No peeking"),
    briefing=_("Paint your copy again, just as you sent it, without seeing it. It counts double."),
    heading=_("Recall your copy"),
    display_time=timedelta(0),
    coefficient=200,
)
DRAW = Task(
    "draw",
    headline=_("Draw anything"),
    briefing=_("Paint a picture, and give it a secret title. The others will copy it, then guess."),
    heading=_("Draw something"),
    display_time=timedelta(0),
    input_time=timedelta(seconds=120),
    medium=DRAWING,
    coefficient=0,
)
GUESS = Task(
    "guess",
    headline=_("What is it?"),
    briefing=_("You get what is left of someone's drawing. Guess its title."),
    heading=_("What is it?"),
    display_time=timedelta(0),
    input_time=timedelta(seconds=45),
    medium=GUESSING,
    coefficient=0,
    keeps_the_prompt=True,
)
TASKS = {task.name: task for task in (COPY, FLASH, MIRROR, DESCRIBE, REBUILD, RECALL, DRAW, GUESS)}
