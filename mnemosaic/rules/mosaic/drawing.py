"""What a player makes in Draw: a picture with a title, or a guess at that title."""

from dataclasses import dataclass, replace
from typing import Self

from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic.description import Description
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import Level

FEWEST_CELLS = 4
LONGEST_TITLE = 40


class Title(Description):
    """A guess is one too."""

    most_words = most_characters = LONGEST_TITLE

    def at_the_deadline(self) -> Self:
        """One long word is cut too."""
        whole_words, cut = super().at_the_deadline(), type(self)(self.text[:LONGEST_TITLE])
        return cut if whole_words.is_blank and cut.objection is None else whole_words


@dataclass(frozen=True)
class Drawing:
    grid: Grid
    title: Title

    @classmethod
    def parse(cls, text: str, level: Level) -> Self:
        grid, _break, title = text.partition("\n")
        return cls(level.check(Grid.parse(grid)), Title.parse(title))

    def __str__(self) -> str:
        return f"{self.grid}\n{self.title}"

    @property
    def is_blank(self) -> bool:
        return self.grid.is_blank

    @property
    def painted_cells(self) -> int:
        return self.grid.painted_cells

    @property
    def objection(self) -> str | None:
        if (cells := self.painted_cells) < FEWEST_CELLS:
            return _("A drawing needs 4 cells, and yours has {cells}.", cells=cells)
        return _("Give your drawing a title.") if self.title.is_blank else self.title.objection

    def at_the_deadline(self) -> Self:
        """Two minutes of painting are not thrown away for want of a title."""
        if self.painted_cells < FEWEST_CELLS:
            return replace(self, grid=Grid.blank(self.grid.size))
        return replace(
            self, title=Title("") if self.title.is_blank else self.title.at_the_deadline()
        )
