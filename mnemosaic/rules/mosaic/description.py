"""A mosaic put into words, for the Words variant."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Self

from mnemosaic.rules.mosaic.addresses import find_address
from mnemosaic.rules.mosaic.grid import SYMBOLS, TINTS, Grid

MOST_WORDS = 12
MOST_CHARACTERS = 120
LONGEST_DRAFT = 400
"""In code points. It leaves room for 120 characters with their accents."""

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069]")
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"
_JOINED = re.compile("\u200d[\u2190-\u2bff\U0001f000-\U0001faff]|[\U0001f3fb-\U0001f3ff]")


@dataclass(frozen=True)
class Description:
    typed: str
    """As it stands in the player's field. It may break the limits."""

    @classmethod
    def parse(cls, typed: str) -> Self:
        return cls(_CONTROL.sub("", typed)[: LONGEST_DRAFT + 1])

    def __str__(self) -> str:
        return self.typed

    @property
    def words(self) -> list[str]:
        """Runs between white space, which a line break or a no-break space also is."""
        return unicodedata.normalize("NFC", self.typed).split()

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def characters(self) -> int:
        """An accent, or a part of an emoji, is not a character of its own."""
        return sum(unicodedata.category(c)[0] != "M" for c in _JOINED.sub("", self.text))

    @property
    def is_blank(self) -> bool:
        return all(unicodedata.category(c)[0] in "CMZ" or c in _FILLERS for c in self.typed)

    @property
    def painted_cells(self) -> int:
        return 0

    @property
    def objection(self) -> str | None:
        if len(self.typed) > LONGEST_DRAFT:
            return f"That is far more than the {MOST_CHARACTERS} characters that you may use."
        if len(self.words) > MOST_WORDS:
            return f"That is {len(self.words)} words, and you may use {MOST_WORDS}."
        if self.characters > MOST_CHARACTERS:
            return f"That is {self.characters} characters, and you may use {MOST_CHARACTERS}."
        if address := find_address(self.text):
            return f"“{address.text}” looks like {address.kind}, which is not allowed."
        return None

    def at_the_deadline(self) -> Self:
        """As much as is allowed: without its addresses, and cut to the limits."""
        words = [word for word in self.words if find_address(word) is None]
        beginnings = (type(self)(" ".join(words[:count])) for count in range(MOST_WORDS, -1, -1))
        return next(each for each in beginnings if each.objection is None)


def describe(grid: Grid) -> Description:
    """The house's text, such as "blue:A1,B2 yellow:C3". It is true, and as whole as fits."""

    def first(count: int) -> Description:
        words = []
        for mark, name in (TINTS | SYMBOLS).items():
            if spots := [spot for spot in grid.filled[:count] if mark in grid.cells[spot]]:
                words.append(f"{name}:{','.join(map(grid.coordinate, spots))}")
        return Description(" ".join(words))

    texts = (first(count) for count in range(len(grid.filled), -1, -1))
    return next(text for text in texts if text.objection is None)
