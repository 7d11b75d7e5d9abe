"""Where a cat may walk. A path begins with the cell on which the cat stands."""

from collections.abc import Iterator
from itertools import pairwise

from mnemosaic.rules.messages import _, ngettext
from mnemosaic.rules.pathcat.board import NEIGHBOURS, parse_cells
from mnemosaic.rules.refusal import Refused

Path = tuple[str, ...]


def parse_path(cat: str, typed: str, steps: range) -> Path:
    """The cat's own cell may be typed or left out. The path may still be too short."""
    cells = parse_cells(typed)
    path = cells if cells[:1] == (cat,) else (cat, *cells)
    if len(path) > 1 and not steps:
        raise Refused(_("You gained no movement, so your cat stays where it is."))
    for taken, (here, there) in enumerate(pairwise(path), start=1):
        if there in path[:taken]:
            raise Refused(_("Your cat cannot visit {cell} twice in one move.", cell=there))
        if there not in NEIGHBOURS[here]:
            raise Refused(
                _(
                    "{there} is not one step up, down, left or right from {here}.",
                    there=there,
                    here=here,
                )
            )
        if taken > steps[-1]:
            raise Refused(
                ngettext(
                    "Your cat may take at most {n} step.",
                    "Your cat may take at most {n} steps.",
                    steps[-1],
                )
            )
    return path


def is_short(path: Path, steps: range) -> bool:
    """Staying put is always allowed, so it is not short."""
    return 0 < len(path) - 1 < steps.start


def paths_from(cat: str, steps: range) -> Iterator[Path]:
    paths: list[Path] = [(cat,)]
    for length in range(1, steps.stop):
        paths = [
            (*path, cell) for path in paths for cell in NEIGHBOURS[path[-1]] if cell not in path
        ]
        if length in steps:
            yield from paths
