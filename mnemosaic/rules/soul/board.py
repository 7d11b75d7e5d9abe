"""A rectangle of runes, and the names of its cells: letters are columns and numbers are rows."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Self, TypeVar

from mnemosaic.rules.digits import in_ascii
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.soul.runes import RUNES, Rune

T = TypeVar("T")

_CELL = re.compile(r"[A-Z][0-9]{1,2}")
_SEPARATORS = re.compile(r"\bAND\b|[\s,;.+&/،、-]")


@dataclass(frozen=True)
class Board:
    columns: int
    codes: tuple[int, ...]
    """Row by row, from the top left. An index into it is a *spot*."""

    @classmethod
    def of(cls, rows: Sequence[Sequence[str]]) -> Self:
        """From runes in words, such as "grey red circle"."""
        codes = (RUNES.index(Rune(*words.split())) for row in rows for words in row)
        return cls(len(rows[0]), tuple(codes))

    @property
    def rows(self) -> int:
        return len(self.codes) // self.columns

    @property
    def spots(self) -> range:
        return range(len(self.codes))

    def rune(self, spot: int) -> Rune:
        return RUNES[self.codes[spot]]

    def cell(self, spot: int) -> str:
        row, column = divmod(spot, self.columns)
        return f"{ascii_uppercase[column]}{row + 1}"

    def cells(self, spots: Iterable[int]) -> tuple[str, ...]:
        return tuple(map(self.cell, spots))

    def spots_of(self, cells: Iterable[str]) -> frozenset[int]:
        return frozenset(
            (int(cell[1:]) - 1) * self.columns + ascii_uppercase.index(cell[0]) for cell in cells
        )

    def in_rows(self, by_spot: Iterable[T]) -> tuple[tuple[T, ...], ...]:
        items = tuple(by_spot)
        return tuple(items[start : start + self.columns] for start in self.spots[:: self.columns])

    def parse_cells(self, typed: str) -> tuple[str, ...]:
        """Read `a1 c2`, `A1,C2` or `a1c2`. Their number is for the criteria to judge."""
        text = _SEPARATORS.sub("", unicodedata.normalize("NFKC", typed).upper())
        text = in_ascii(text)
        if not text:
            raise Refused(_("Choose some runes first."))
        if _CELL.sub("", text):
            raise Refused(
                _("Name each rune by its column letter and then its row number, like B3.")
            )
        cells: list[str] = _CELL.findall(text)
        on_board = self.cells(self.spots)
        for position, cell in enumerate(cells):
            if cell not in on_board:
                raise Refused(
                    _(
                        "{cell} is off the board, which runs from A1 to {last}.",
                        cell=cell,
                        last=on_board[-1],
                    )
                )
            if cell in cells[:position]:
                raise Refused(_("You named {cell} twice.", cell=cell))
        return tuple(cells)
