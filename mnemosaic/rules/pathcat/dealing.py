"""Drawing a board, and pricing its targets."""

from collections import Counter

from mnemosaic.rules.dice import Dice
from mnemosaic.rules.pathcat.arithmetic import DIVIDE, MINUS, PLUS, POWER, ROOT, TIMES
from mnemosaic.rules.pathcat.board import CELLS, DIGIT_CELLS, Board
from mnemosaic.rules.pathcat.expressions import values_of
from mnemosaic.rules.pathcat.gaining import SHORT
from mnemosaic.rules.pathcat.paths import paths_from
from mnemosaic.rules.pathcat.targets import TARGETS, WORTHS, target_of

DIGITS = "123456789" * 2
OPERATORS = (PLUS + MINUS + TIMES + DIVIDE) * 4 + ROOT + POWER
TWO_STEPS = range(2, 3)


def draw_board(seed: int) -> Board:
    """A checkerboard of digits and operators, on which two steps can make any target."""
    dice = Dice(seed, "board")
    while True:
        digits, operators = dice.shuffled(DIGITS), dice.shuffled(OPERATORS)
        board = Board(
            "".join((digits if cell in DIGIT_CELLS else operators).pop() for cell in CELLS)
        )
        if len(ways_to_make(board, TWO_STEPS)) == len(TARGETS):
            return board


def price_targets(board: Board) -> tuple[int, ...]:
    """By target. Rarity is counted over short moves, which are by far the most often gained."""
    ways = ways_to_make(board, SHORT)
    rarest_first = sorted(TARGETS, key=lambda target: ways[target])
    return tuple(WORTHS[rarest_first.index(target)] for target in TARGETS)


def ways_to_make(board: Board, steps: range) -> Counter[int]:
    """How many paths of those lengths, from anywhere, can make each target."""
    paths = (path for cell in CELLS for path in paths_from(cell, steps))
    made = (target_of(value) for path in paths for value in values_of(board.read(path)))
    return Counter(target for target in made if target is not None)
