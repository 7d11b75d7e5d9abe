"""The cells of a grid, as HTML. A reveal has thousands, which a template loop draws too slowly.

Every value here comes from a parsed `Grid` or an `Outcome`, so none needs escaping. Their names
are escaped once for each language.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from markupsafe import Markup, escape

from mnemosaic import languages
from mnemosaic.languages.language import Language
from mnemosaic.rules import emblems
from mnemosaic.rules.messages import pgettext
from mnemosaic.rules.mosaic.fidelity import Outcome
from mnemosaic.rules.mosaic.grid import EMPTY, MARKS, Cell, Grid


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
    names = _names(grid, range(len(grid.cells)))
    return Markup(
        "".join(
            f'{start} value="{spot}"{_class(cell)} aria-label="{names[spot]}"></button>'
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
    names = _names(grid, grid.filled)
    return Markup(". ".join(names) + ". ") if names else pgettext("grid", "blank")


def mark_names() -> str:
    """For the painter's script, in the order of `MARKS`."""
    return _mark_names(languages.current())


@cache
def _mark_names(language: Language) -> str:
    return "|".join(map(language.text, MARKS.values()))


def _names(grid: Grid, spots: Iterable[int]) -> list[str]:
    language = languages.current()
    known = _known_names(language, grid.size)
    return [
        known.get((spot, grid.cells[spot]))
        or known.setdefault((spot, grid.cells[spot]), language.html(grid.spoken(spot)))
        for spot in spots
    ]


@cache
def _known_names(language: Language, size: int) -> dict[tuple[int, Cell], str]:
    """Filled as cells are met."""
    return {}


@cache
def _class(cell: Cell) -> str:
    return "" if cell == EMPTY else f' class="{" ".join(cell)}"'
