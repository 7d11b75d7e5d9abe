"""The cells of a grid, as HTML. A reveal has thousands, which a template loop draws too slowly.

Every value here comes from a parsed `Grid` or an `Outcome`, so none needs escaping.
"""

from collections.abc import Mapping
from functools import cache, lru_cache

from markupsafe import Markup, escape

from mnemosaic.rules import emblems
from mnemosaic.rules.mosaic.fidelity import Outcome
from mnemosaic.rules.mosaic.grid import EMPTY, Cell, Grid


def cell_class(cell: Cell) -> Markup:
    return Markup(_class(cell))


def cells(
    grid: Grid,
    moved: Mapping[int, Outcome],
    drifted: Mapping[int, Outcome],
    before: Grid | None = None,
) -> Markup:
    """Those that differ from `before` say what they were, and can morph out of it."""
    attributes = [_class(cell) for cell in grid.cells]
    for spot, cell in enumerate(before.cells if before else ()):
        if cell != grid.cells[spot]:
            attributes[spot] += f' data-was="{cell[0]}"'
    for name, outcomes in (("moved", moved), ("drifted", drifted)):
        for spot, outcome in outcomes.items():
            if outcome is not Outcome.IDENTICAL:
                attributes[spot] += f' data-{name}="{outcome}"'
    return Markup("".join([f"<i{each}></i>" for each in attributes]))


def cell_buttons(grid: Grid, paint_url: str) -> Markup:
    start = f'<button name="cell" formaction="{escape(paint_url)}"'
    return Markup(
        "".join(
            f'{start} value="{spot}"{_class(cell)} aria-label="{grid.spoken(spot)}"></button>'
            for spot, cell in enumerate(grid.cells)
        )
    )


@lru_cache(maxsize=256)
def emblem(number: int | None) -> Markup:
    """It stands beside a name, so a screen reader has no use for it."""
    if number is None:
        return Markup()
    path = "".join(
        f"M{spot % 3 * 9 + 3} {spot // 3 * 9 + 3}h6v6h-6z" for spot in emblems.spots(number)
    )
    start = f'<svg class="emblem in-{emblems.tint(number)}" viewBox="0 0 30 30" aria-hidden="true">'
    return Markup(f'{start}<path d="{path}"/></svg>')


def spoken_cells(grid: Grid) -> str:
    return "".join(f"{grid.spoken(spot)}. " for spot in grid.filled) or "blank"


@cache
def _class(cell: Cell) -> str:
    return "" if cell == EMPTY else f' class="{" ".join(cell)}"'
