"""The house: a bot that copies with the slips that people make."""

from random import Random

from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic import deck
from mnemosaic.rules.mosaic.description import describe
from mnemosaic.rules.mosaic.drawing import Drawing, Title
from mnemosaic.rules.mosaic.grid import EMPTY, Grid
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.tasks import DRAWING, GUESSING, WRITING, Answer, Task

# Translators: the name of the site's bot, as in "the house" of a casino.
NAME = _("The house")
SLIP_CHANCE = 0.22
"""For each filled cell."""
WEAK_SLIP_CHANCE = 0.55
"""For the bot that covers in a relay. It averages about 50%."""


def house_answer(task: Task, prompt: Grid, level: Level, rng: Random, slip_chance: float) -> Answer:
    """It cannot read, so it rebuilds a description by copying the grid that was described."""
    if task.medium is WRITING:
        return describe(prompt)
    if task.medium is DRAWING:
        picture = deck.draw(rng)
        return Drawing(picture.grid, Title(picture.title))
    if task.medium is GUESSING:
        return Title(deck.nearest(prompt).title)
    return house_copy(task.target(prompt), level, rng, slip_chance)


def house_copy(target: Grid, level: Level, rng: Random, slip_chance: float = SLIP_CHANCE) -> Grid:
    """A slip forgets a cell, shifts it by one, or swaps its tint. The copy is never blank."""
    copy = target
    for spot in target.filled:
        if rng.random() < slip_chance:
            copy = rng.choice((_forget, _shift, _swap_tint))(copy, spot, level, rng)
    return target if copy.is_blank else copy


def _forget(grid: Grid, spot: int, level: Level, rng: Random) -> Grid:
    return grid.with_cell(spot, EMPTY)


def _shift(grid: Grid, spot: int, level: Level, rng: Random) -> Grid:
    free = [beside for beside in grid.neighbours(spot) if grid.cells[beside] == EMPTY]
    if not free:
        return grid
    return grid.with_cell(rng.choice(free), grid.cells[spot]).with_cell(spot, EMPTY)


def _swap_tint(grid: Grid, spot: int, level: Level, rng: Random) -> Grid:
    tint, symbol = grid.cells[spot][0], grid.cells[spot][1:]
    return grid.with_cell(spot, rng.choice(level.tints.replace(tint, "")) + symbol)
