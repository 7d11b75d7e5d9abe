"""The 36 tiles, and the names of their cells: letters are columns and numbers are rows."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from mnemosaic.rules.digits import in_ascii
from mnemosaic.rules.messages import _
from mnemosaic.rules.pathcat.expressions import Signs
from mnemosaic.rules.refusal import Refused

SIDE = 6
_PLACES = {
    f"{letter}{row + 1}": (row, column)
    for row in range(SIDE)
    for column, letter in enumerate("ABCDEF")
}
CELLS = tuple(_PLACES)
"""Row by row, from the top left."""
DIGIT_CELLS = tuple(cell for cell, place in _PLACES.items() if sum(place) % 2 == 0)
NEIGHBOURS = {
    cell: tuple(other for other, (y, x) in _PLACES.items() if abs(y - row) + abs(x - column) == 1)
    for cell, (row, column) in _PLACES.items()
}

_SPOTS = {cell: spot for spot, cell in enumerate(CELLS)}
_CELL = re.compile(r"[A-Z][0-9]{1,2}")
_SEPARATORS = re.compile(r"[\s,،、;؛>→-]")


@dataclass(frozen=True)
class Tile:
    name: str
    sign: str
    is_digit: bool


Rows = tuple[tuple[Tile, ...], ...]


@dataclass(frozen=True)
class Board:
    signs: str
    """One character for each of `CELLS`."""

    @classmethod
    def of(cls, rows: Rows) -> Self:
        return cls("".join(tile.sign for row in rows for tile in row))

    @property
    def rows(self) -> Rows:
        pairs = zip(CELLS, self.signs, strict=True)
        tiles = tuple(Tile(cell, sign, sign.isdigit()) for cell, sign in pairs)
        return tuple(tiles[start : start + SIDE] for start in range(0, len(tiles), SIDE))

    def read(self, cells: Iterable[str]) -> Signs:
        return tuple(self.signs[_SPOTS[cell]] for cell in cells)


def parse_cells(typed: str) -> tuple[str, ...]:
    """Read `a1 b1`, `A1,B1` or `a1b1`."""
    text = _SEPARATORS.sub("", in_ascii(unicodedata.normalize("NFKC", typed)).upper())
    if _CELL.sub("", text):
        raise Refused(_("Name each tile by its column letter and then its row number, like B3."))
    cells: list[str] = _CELL.findall(text)
    for cell in cells:
        if cell not in _SPOTS:
            raise Refused(_("{cell} is off the board, which runs from A1 to F6.", cell=cell))
    return tuple(cells)
