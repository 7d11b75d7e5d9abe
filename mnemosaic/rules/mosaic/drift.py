"""How a chain moved away from its original, with Mirror's flips undone."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from mnemosaic.rules.mosaic.fidelity import Outcome, compare, fidelity
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.tasks import Task


@dataclass(frozen=True)
class Step:
    grid: Grid
    """As its player painted it."""
    is_flipped: bool
    """Whether it faces the other way from the original."""
    against_previous: dict[int, Outcome] = field(hash=False)
    against_original: dict[int, Outcome] = field(hash=False)
    kept: int
    """Its fidelity to the original. The last step's is the chain's final fidelity."""


def drift(original: Grid, copies: Iterable[tuple[Task, Grid]]) -> list[Step]:
    steps = []
    previous = perfect = original
    is_flipped = False
    for task, grid in copies:
        perfect = task.target(perfect)
        is_flipped ^= task.flips
        moved = compare(task.target(previous), grid)
        steps.append(Step(grid, is_flipped, moved, compare(perfect, grid), fidelity(perfect, grid)))
        previous = grid
    return steps
