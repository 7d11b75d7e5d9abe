"""A mosaic put into words, for the Words variant."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar, Self

from mnemosaic.rules.mosaic.addresses import UNSPACED, find_address
from mnemosaic.rules.mosaic.grid import COLUMNS, SYMBOLS, TINTS, Grid

MOST_WORDS = 12
MOST_CHARACTERS = 120
LONGEST_DRAFT = 400
"""In code points. It leaves room for 120 characters with their accents."""

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069]")
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"
_JOINED = re.compile("\u200d[\u2190-\u2bff\U0001f000-\U0001faff]|[\U0001f3fb-\U0001f3ff]")
# A text may be cut after a word, a comma, or any character of a script that has no spaces.
_PIECE = re.compile(rf" ?(?:[,{UNSPACED}]|[^ ,{UNSPACED}]+)")
_SHORTEST_LINE = 3
"""In cells. A person names two, and draws a line through three."""


@dataclass(frozen=True)
class Description:
    typed: str
    """As it stands in the player's field. It may break the limits."""
    most_words: ClassVar[int] = MOST_WORDS
    most_characters: ClassVar[int] = MOST_CHARACTERS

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
            return f"That is far more than the {self.most_characters} characters that you may use."
        if len(self.words) > self.most_words:
            return f"That is {len(self.words)} words, and you may use {self.most_words}."
        if self.characters > self.most_characters:
            return f"That is {self.characters} characters, and you may use {self.most_characters}."
        if address := find_address(self.text):
            return f"“{address.text}” looks like {address.kind}, which is not allowed."
        return None

    def at_the_deadline(self) -> Self:
        """As much as is allowed: without its addresses, and cut to the limits."""
        if self.objection is None:
            return type(self)(self.text)
        pieces = [piece for piece in _PIECE.findall(self.text) if find_address(piece) is None]
        cuts = range(len(pieces), -1, -1)
        beginnings = (type(self)("".join(pieces[:cut]).lstrip()) for cut in cuts)
        return next(each for each in beginnings if each.objection is None)


def describe(grid: Grid) -> Description:
    """The house's text: true, as whole as fits, and then as like a person's as fits."""
    parts = (grid.filled[:count] for count in range(len(grid.filled), -1, -1))
    texts = (Description(text) for spots in parts for text in _wordings(grid, spots))
    return next(text for text in texts if text.objection is None)


def _wordings(grid: Grid, spots: list[int]) -> list[str]:
    """From "blue A1 to A3 and C4, yellow D2" to "blue A1-A3,C4 yellow D2"."""
    prose, terse = {}, {}
    for mark, name in (TINTS | SYMBOLS).items():
        if lines := _lines(grid, {spot for spot in spots if mark in grid.cells[spot]}):
            prose[name] = [_in_prose(grid, line) for line in lines]
            terse[name] = [_ends(grid, line, "-") for line in lines]
    return [
        ", ".join(f"{name} {_listed(places)}" for name, places in prose.items()),
        ", ".join(f"{name} {' '.join(places)}" for name, places in prose.items()),
        ", ".join(f"{name} {' '.join(places)}" for name, places in terse.items()),
        "; ".join(f"{name} {','.join(places)}" for name, places in terse.items()),
    ]


def _lines(grid: Grid, spots: set[int]) -> list[list[int]]:
    """Straight runs, the longest first, and then each spot that is left over, alone."""
    rows = [range(start, start + grid.size) for start in range(0, len(grid.cells), grid.size)]
    straights = [*zip(*rows, strict=True), *rows]
    lines: list[list[int]] = []
    left = set(spots)
    while True:
        runs = (groupby(straight, left.__contains__) for straight in straights)
        found = (list(run) for each in runs for is_left, run in each if is_left)
        longest: list[int] = max(found, key=len, default=[])
        if len(longest) < _SHORTEST_LINE:
            return lines + [[spot] for spot in sorted(left)]
        lines.append(longest)
        left -= set(longest)


def _in_prose(grid: Grid, line: list[int]) -> str:
    if len(line) < grid.size:
        return _ends(grid, line, " to ")
    row, column = divmod(line[0], grid.size)
    return f"across row {row + 1}" if line[1] == line[0] + 1 else f"down column {COLUMNS[column]}"


def _ends(grid: Grid, line: list[int], between: str) -> str:
    return between.join(map(grid.coordinate, sorted({line[0], line[-1]})))


def _listed(places: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(places[:-1]), places[-1]]))
