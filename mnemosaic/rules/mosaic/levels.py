"""The three levels: what their mosaics are made of, and what they are worth."""

from dataclasses import dataclass

from mnemosaic.rules.mosaic.grid import SYMBOLS, TINTS, Grid
from mnemosaic.rules.refusal import Refused


@dataclass(frozen=True)
class Level:
    number: int
    size: int
    tints: str
    filled: range
    """How many cells an original fills."""
    symbols: str
    with_symbol: range
    """How many of those carry a symbol."""
    coefficient: int
    """In hundredths."""

    def check(self, grid: Grid) -> Grid:
        """Refuse a copy that this level's brushes could not have painted."""
        if grid.size != self.size:
            raise Refused(
                f"A level {self.number} grid is {self.size} × {self.size}, "
                f"and this one is {grid.size} × {grid.size}."
            )
        for spot in grid.filled:
            for mark in grid.cells[spot]:
                if mark not in self.tints + self.symbols:
                    name = (TINTS | SYMBOLS)[mark]
                    raise Refused(f"Level {self.number} has no {name} ({grid.coordinate(spot)}).")
        return grid


LEVELS = {
    1: Level(1, 5, "by", range(7, 10), symbols="", with_symbol=range(1), coefficient=100),
    2: Level(2, 6, "byr", range(10, 13), symbols="", with_symbol=range(1), coefficient=125),
    3: Level(3, 6, "byrg", range(10, 13), symbols="ox", with_symbol=range(3, 5), coefficient=150),
}


def parse_level(typed: str) -> Level:
    for level in LEVELS.values():
        if typed.strip() == str(level.number):
            return level
    raise Refused("Choose level 1, 2 or 3.")
