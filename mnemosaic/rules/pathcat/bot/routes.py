"""Where a bot puts its cat and walks it: for points now, and for a good place to go on from."""

from random import Random

from mnemosaic.rules.pathcat.board import CELLS, DIGIT_CELLS, Board
from mnemosaic.rules.pathcat.expressions import values_of
from mnemosaic.rules.pathcat.gaining import SHORT
from mnemosaic.rules.pathcat.paths import Path, paths_from
from mnemosaic.rules.pathcat.state import PICKING
from mnemosaic.rules.pathcat.targets import Needs, options_for, target_of
from mnemosaic.rules.pathcat.views import View

PATIENCE = 0.7
"""What a point in the next move is worth now: the pick may fail, and targets pay ever less."""
WHIM = 1.5
"""Points of noise, so that the bots do not all race along one route."""


def choose_start(view: View, rng: Random) -> str:
    """Among the digits that have the most to offer in the first two moves."""
    board, needs = Board.of(view.rows), view.needs
    reach = {cell: within_reach(board, cell) for cell in CELLS}

    def promise(cell: str) -> float:
        best = max(_worth(board, path, needs, reach) for path in paths_from(cell, SHORT))
        return best + rng.uniform(0, 2 * WHIM)

    return max(DIGIT_CELLS, key=promise)


def choose_path(view: View, cat: str, steps: range, rng: Random) -> Path:
    """To be played for its best value, which is what the game takes if none is named."""
    board, needs = Board.of(view.rows), view.needs
    paths = list(paths_from(cat, steps))
    ends = {path[-1] for path in paths} if view.phase in PICKING else set()
    reach = {cell: within_reach(board, cell) for cell in ends}
    return max(paths, key=lambda path: _worth(board, path, needs, reach) + rng.uniform(0, WHIM))


def is_stranded(view: View) -> bool:
    """Whether, after its pending move, a short one could make nothing that the bot needs."""
    me = view.me
    if me is None or me.cat is None:
        return False
    reach = within_reach(Board.of(view.rows), me.path[-1] if me.path else me.cat)
    return (reach - {target_of(me.value)}).isdisjoint(view.needs)


def within_reach(board: Board, cell: str) -> set[int]:
    """The targets that a short move from there can make."""
    values = (value for path in paths_from(cell, SHORT) for value in values_of(board.read(path)))
    return {target for target in map(target_of, values) if target is not None}


def _worth(board: Board, path: Path, needs: Needs, reach: dict[str, set[int]]) -> float:
    options = options_for(board.read(path), needs)
    made, pays = (options[0].target, options[0].pays or 0) if options else (None, 0)
    later = (needs.get(target, 0) for target in reach.get(path[-1], ()) if target != made)
    return pays + PATIENCE * max(later, default=0)
