"""What a path would make, worked out from a player's own view while they draw it."""

from dataclasses import dataclass
from enum import StrEnum

from mnemosaic.rules.messages import _
from mnemosaic.rules.pathcat.board import Board
from mnemosaic.rules.pathcat.expressions import LEADING, Node, Signs, values_of
from mnemosaic.rules.pathcat.paths import Path, is_short, parse_path, paths_from
from mnemosaic.rules.pathcat.targets import Option, options_for
from mnemosaic.rules.pathcat.views import View
from mnemosaic.rules.refusal import Refused

__all__ = ["Flaw", "Node", "Option", "Preview", "preview"]


class Flaw(StrEnum):
    """Why a path makes no value."""

    START = "start"
    """No expression begins with the cat's own tile."""
    UNFINISHED = "unfinished"
    """It ends on a sign, and walking on can make a value."""
    DEAD_END = "dead_end"
    """It ends on a sign, and walking on cannot."""
    ARITHMETIC = "arithmetic"
    """It is an expression, but no bracketing of it has a value."""


@dataclass(frozen=True)
class Preview:
    cells: Path
    signs: Signs
    is_short: bool
    """Whether it needs more steps before it can be submitted."""
    options: tuple[Option, ...]
    """The best first. Empty if the path forms no expression."""
    flaw: Flaw | None = None


def preview(view: View, typed_cells: str) -> Preview:
    me = view.me
    if me is None or me.cat is None:
        raise Refused(_("You have no cat on the board."))
    path = parse_path(me.cat, typed_cells, me.steps)
    board = Board.of(view.rows)
    signs = board.read(path)
    options = options_for(signs, view.needs)
    flaw = None if options or len(path) == 1 else _flaw(board, path, me.steps)
    return Preview(path, signs, is_short(path, me.steps), options, flaw)


def _flaw(board: Board, path: Path, steps: range) -> Flaw:
    first, last = board.read((path[0], path[-1]))
    if not (first.isdigit() or first in LEADING):
        return Flaw.START
    if last.isdigit():
        return Flaw.ARITHMETIC
    onward = (each for each in paths_from(path[0], steps) if each[: len(path)] == path)
    return Flaw.UNFINISHED if any(values_of(board.read(each)) for each in onward) else Flaw.DEAD_END
