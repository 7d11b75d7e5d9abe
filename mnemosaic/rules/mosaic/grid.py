"""A square grid of cells, and its text form: `b...y/.bo.../...../..yx../.....`."""

import re
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import isqrt
from typing import Self

from mnemosaic.rules.messages import Listed, _, pgettext
from mnemosaic.rules.refusal import Refused

# A cell is its own text form: EMPTY, or a tint followed by at most one symbol.
Cell = str
EMPTY: Cell = "."
TINTS: dict[str, str] = {
    "b": pgettext("cell", "blue"),
    "y": pgettext("cell", "yellow"),
    "r": pgettext("cell", "red"),
    "g": pgettext("cell", "green"),
}
SYMBOLS: dict[str, str] = {"o": pgettext("cell", "disc"), "x": pgettext("cell", "cross")}
MARKS = {EMPTY: pgettext("cell", "empty"), **TINTS, **SYMBOLS}
COLUMNS = "ABCDEF"

_CELL = re.compile(r"\.|[byrg][ox]?")
_LONGEST_KEPT = 80
"""Any level's grid fits, and the longer texts that anyone may post stay out of memory."""


@dataclass(frozen=True)
class Grid:
    cells: tuple[Cell, ...]
    """Row by row, from the top left. An index into it is a *spot*."""

    @classmethod
    def blank(cls, size: int) -> Self:
        return cls((EMPTY,) * size * size)

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls._parse_again(text) if len(text) <= _LONGEST_KEPT else cls._parse(text)

    @classmethod
    @lru_cache(maxsize=4096)  # A room's every request reads the same few grids again.
    def _parse_again(cls, text: str) -> Self:
        return cls._parse(text)

    @classmethod
    def _parse(cls, text: str) -> Self:
        if not text.strip():
            raise Refused(_("No grid was sent."))
        rows = [_parse_row(row.strip(), n) for n, row in enumerate(text.lower().split("/"), 1)]
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows):
                raise Refused(
                    _(
                        "A grid is square, but this one has {rows} rows "
                        "and row {row} has {cells} cells.",
                        rows=len(rows),
                        row=number,
                        cells=len(row),
                    )
                )
        return cls(tuple(cell for row in rows for cell in row))

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        return "/".join("".join(row) for row in self.rows)

    @property
    def size(self) -> int:
        return isqrt(len(self.cells))

    @property
    def rows(self) -> list[tuple[Cell, ...]]:
        size = self.size
        return [self.cells[start : start + size] for start in range(0, len(self.cells), size)]

    @property
    def filled(self) -> list[int]:
        return [spot for spot, cell in enumerate(self.cells) if cell != EMPTY]

    @property
    def is_blank(self) -> bool:
        return self.cells.count(EMPTY) == len(self.cells)

    @property
    def painted_cells(self) -> int:
        return len(self.cells) - self.cells.count(EMPTY)

    @property
    def objection(self) -> str | None:
        """As an answer, any grid that its level's brushes can paint is allowed."""
        return None

    def at_the_deadline(self) -> Self:
        return self

    def flipped(self) -> Self:
        """As seen in a mirror on its right."""
        return type(self)(tuple(cell for row in self.rows for cell in reversed(row)))

    def with_cell(self, spot: int, cell: Cell) -> Self:
        return type(self)((*self.cells[:spot], cell, *self.cells[spot + 1 :]))

    def tapped(self, spot: int, brush: Cell) -> Self:
        """A tap paints, or erases what the same brush had painted."""
        if not 0 <= spot < len(self.cells):
            raise Refused(_("That cell is not on the grid."))
        if not _CELL.fullmatch(brush):
            raise Refused(_("That brush does not exist."))
        return self.with_cell(spot, EMPTY if self.cells[spot] == brush else brush)

    def neighbours(self, spot: int) -> list[int]:
        row, column = divmod(spot, self.size)
        beside = [(row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)]
        return [r * self.size + c for r, c in beside if 0 <= r < self.size and 0 <= c < self.size]

    def coordinate(self, spot: int) -> str:
        return _coordinate(spot, self.size)

    def spoken(self, spot: int) -> str:
        """A cell as a screen reader says it: "B3, blue, disc"."""
        return _spoken(spot, self.size, self.cells[spot])


def _coordinate(spot: int, size: int) -> str:
    row, column = divmod(spot, size)
    return f"{COLUMNS[column]}{row + 1}"


@cache
def _spoken(spot: int, size: int, cell: Cell) -> str:
    return Listed([_coordinate(spot, size), *(MARKS[mark] for mark in cell)], "")


def _parse_row(row: str, number: int) -> list[Cell]:
    cells: list[Cell] = _CELL.findall(row)
    if "".join(cells) != row:
        raise Refused(
            _(
                "Row {row} of the grid cannot be read. A cell is a dot, or a tint "
                "(b, y, r, g) with at most one symbol (o, x).",
                row=number,
            )
        )
    return cells
