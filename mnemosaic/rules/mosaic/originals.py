"""Drawing the mosaic that a chain starts from."""

from random import Random

from mnemosaic.rules.mosaic.fidelity import fidelity
from mnemosaic.rules.mosaic.grid import EMPTY, Grid
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.tasks import Task

# Forgetting to flip must not pay, so a nearly symmetric original is drawn again.
BEST_UNFLIPPED_FIDELITY = 400


def draw_original(level: Level, task: Task, rng: Random) -> Grid:
    while True:
        grid = _draw(level, rng)
        if not task.flips or fidelity(grid.flipped(), grid) <= BEST_UNFLIPPED_FIDELITY:
            return grid


def _draw(level: Level, rng: Random) -> Grid:
    spots = rng.sample(range(level.size**2), rng.choice(level.filled))
    cells = dict(zip(spots, _each_at_least_once(level.tints, len(spots), rng), strict=True))
    marked = rng.sample(spots, rng.choice(level.with_symbol))
    symbols = _each_at_least_once(level.symbols, len(marked), rng)
    for spot, symbol in zip(marked, symbols, strict=True):
        cells[spot] += symbol
    return Grid(tuple(cells.get(spot, EMPTY) for spot in range(level.size**2)))


def _each_at_least_once(marks: str, count: int, rng: Random) -> list[str]:
    return [*marks, *(rng.choice(marks) for _ in range(count - len(marks)))]
