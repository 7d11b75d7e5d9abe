"""What a path would make, worked out from a player's own view while they draw it."""

from dataclasses import dataclass

from mnemosaic.rules.pathcat.board import Board
from mnemosaic.rules.pathcat.expressions import Node, Signs
from mnemosaic.rules.pathcat.paths import Path, is_short, parse_path
from mnemosaic.rules.pathcat.targets import Option, options_for
from mnemosaic.rules.pathcat.views import View
from mnemosaic.rules.refusal import Refused

__all__ = ["Node", "Option", "Preview", "preview"]


@dataclass(frozen=True)
class Preview:
    cells: Path
    signs: Signs
    is_short: bool
    """Whether it needs more steps before it can be submitted."""
    options: tuple[Option, ...]
    """The best first. Empty if the path forms no expression."""


def preview(view: View, typed_cells: str) -> Preview:
    me = view.me
    if me is None or me.cat is None:
        raise Refused("You have no cat on the board.")
    path = parse_path(me.cat, typed_cells, me.steps)
    signs = Board.of(view.rows).read(path)
    return Preview(path, signs, is_short(path, me.steps), options_for(signs, view.needs))
