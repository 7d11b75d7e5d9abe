"""The three levels: what their mosaics are made of, and what they are worth."""

from dataclasses import dataclass

from mnemosaic.rules.digits import in_ascii
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic.grid import EMPTY, Grid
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
                _(
                    "A level {level} grid is {size} × {size}, and this one is {sent} × {sent}.",
                    level=self.number,
                    size=self.size,
                    sent=grid.size,
                )
            )
        if lacking := set("".join(grid.cells)).difference(EMPTY, self.tints, self.symbols):
            marks = ((spot, mark) for spot in grid.filled for mark in grid.cells[spot])
            spot, mark = next(each for each in marks if each[1] in lacking)
            raise Refused(_lacking(mark, level=self.number, cell=grid.coordinate(spot)))
        return grid


def _lacking(mark: str, **where: object) -> str:
    """Every level has blue and yellow."""
    return {
        "r": _("Level {level} has no red ({cell}).", **where),
        "g": _("Level {level} has no green ({cell}).", **where),
        "o": _("Level {level} has no disc ({cell}).", **where),
        "x": _("Level {level} has no cross ({cell}).", **where),
    }[mark]


LEVELS = {
    1: Level(1, 5, "by", range(7, 10), symbols="", with_symbol=range(1), coefficient=100),
    2: Level(2, 6, "byr", range(10, 13), symbols="", with_symbol=range(1), coefficient=125),
    3: Level(3, 6, "byrg", range(10, 13), symbols="ox", with_symbol=range(3, 5), coefficient=150),
}


def parse_level(typed: str) -> Level:
    for level in LEVELS.values():
        if in_ascii(typed).strip() == str(level.number):
            return level
    raise Refused(_("Choose level 1, 2 or 3."))
