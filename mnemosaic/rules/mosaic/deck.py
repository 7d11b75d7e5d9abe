"""Draw's deck: titled pictures on level 3's grid, for the house, a missed round and ideas.

The deck is model-made and model-checked. A picture's id is stored in place of its title, which
is translated, so ids may only be added. The pictures are laid out in `data/deck.txt`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files
from random import Random

from mnemosaic.rules.mosaic.fidelity import fidelity
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.titles import TITLES


@dataclass(frozen=True)
class Picture:
    id: str
    title: str
    grid: Grid


def _parse(paragraph: str) -> Picture:
    """A line with its id, then a line for each row, with spaces to align its cells."""
    picture_id, *rows = paragraph.splitlines()
    return Picture(picture_id, TITLES[picture_id], Grid.parse("/".join(rows).replace(" ", "")))


_PARAGRAPHS = (files("mnemosaic") / "data" / "deck.txt").read_text("utf-8").split("\n\n")
PICTURES: dict[str, Picture] = {picture.id: picture for picture in map(_parse, _PARAGRAPHS)}
IDS = {picture.title: picture.id for picture in PICTURES.values()}
STAND_IN = PICTURES["flower"]
"""For those who have yet to play a chain whose drawing was hidden."""


def draw(rng: Random) -> Picture:
    return rng.choice(list(PICTURES.values()))


def idea(after: str, seed: int, say: Callable[[str], str] = str) -> str:
    """A title. The same question gets the same answer, and asking on goes through them all.

    It becomes the player's own text, so `say` puts it into their language.
    """
    titles = list(dict.fromkeys(say(picture.title) for picture in PICTURES.values()))
    Random(seed).shuffle(titles)
    return titles[(titles.index(after) + 1) % len(titles) if after in titles else 0]


def nearest(grid: Grid) -> Picture:
    """The picture of which a 6 x 6 grid is the most faithful copy. A tie goes to the first."""
    return max(PICTURES.values(), key=lambda picture: fidelity(picture.grid, grid))
