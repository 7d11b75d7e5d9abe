"""A mosaic put into words, for the Words variant."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import ClassVar, Self

from mnemosaic.rules.messages import Listed, Message, _, ngettext, pgettext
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
_PLACED: dict[str, Callable[[str], str]] = {
    # Translators: the house describes a grid: "blue A1 to A3 and C4, yellow across row 5".
    "b": lambda places: _("blue {places}", places=places),
    "y": lambda places: _("yellow {places}", places=places),
    "r": lambda places: _("red {places}", places=places),
    "g": lambda places: _("green {places}", places=places),
    "o": lambda places: _("disc {places}", places=places),
    "x": lambda places: _("cross {places}", places=places),
}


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
            return ngettext(
                "That is far more than the {n} character that you may use.",
                "That is far more than the {n} characters that you may use.",
                self.most_characters,
            )
        if len(self.words) > self.most_words:
            return ngettext(
                "That is {n} word, and you may use {most}.",
                "That is {n} words, and you may use {most}.",
                len(self.words),
                most=self.most_words,
            )
        if self.characters > self.most_characters:
            return ngettext(
                "That is {n} character, and you may use {most}.",
                "That is {n} characters, and you may use {most}.",
                self.characters,
                most=self.most_characters,
            )
        if address := find_address(self.text):
            return address.objection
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
    return Description(in_words(grid))


@lru_cache(maxsize=256)  # It is worked out again wherever it is read.
def in_words(grid: Grid) -> str:
    """The house's text: true, as whole as fits, and then as like a person's as fits.

    The English decides what fits, so that every reader is told the same cells.
    """
    parts = (grid.filled[:count] for count in range(len(grid.filled), 0, -1))
    texts = (text for spots in parts for text in _wordings(grid, spots))
    return next((text for text in texts if Description(text).objection is None), "")


def _wordings(grid: Grid, spots: list[int]) -> Iterator[str]:
    """From "blue A1 to A3 and C4, yellow D2" to "blue A1-A3,C4; yellow D2"."""
    prose, terse = {}, {}
    for mark in TINTS | SYMBOLS:
        if lines := _lines(grid, {spot for spot in spots if mark in grid.cells[spot]}):
            prose[mark] = [_in_prose(grid, line) for line in lines]
            terse[mark] = ["-".join(_ends(grid, line)) for line in lines]
    yield Listed((_PLACED[mark](Listed(places)) for mark, places in prose.items()), "")
    yield Listed((_PLACED[mark](_joined(" ", places)) for mark, places in prose.items()), "")
    yield Listed((_PLACED[mark](" ".join(places)) for mark, places in terse.items()), "")
    yield _joined("; ", [_PLACED[mark](",".join(places)) for mark, places in terse.items()])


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
    if len(line) == 1:
        return grid.coordinate(line[0])
    if len(line) < grid.size:
        first, last = _ends(grid, line)
        # Translators: a straight run of cells, as in "A1 to A3".
        return pgettext("cells", "{first} to {last}", first=first, last=last)
    row, column = divmod(line[0], grid.size)
    if line[1] == line[0] + 1:
        return _("across row {row}", row=row + 1)
    return _("down column {column}", column=COLUMNS[column])


def _ends(grid: Grid, line: list[int]) -> list[str]:
    return [grid.coordinate(spot) for spot in sorted({line[0], line[-1]})]


def _joined(joint: str, values: list[str]) -> str:
    """As `str.join` would, but each stays a value."""
    holes = {f"part{index}": value for index, value in enumerate(values)}
    return Message(joint.join(f"{{{name}}}" for name in holes), holes)
