"""The groups of spots that criteria count: red runes, rows, pairs of neighbours and so on."""

from collections.abc import Sequence

from mnemosaic.rules.soul.board import Board
from mnemosaic.rules.soul.runes import TRAITS

Groups = Sequence[Sequence[int]]

LINES = ("row", "column")
SIDES = ("top row", "bottom row", "left column", "right column")


def every_rune(board: Board, _: str) -> Groups:
    return [(spot,) for spot in board.spots]


def runes_with(board: Board, feature: str) -> Groups:
    return [(spot,) for spot in board.spots if board.rune(spot).has(feature)]


def kinds(board: Board, trait: str) -> Groups:
    """For the colour: the red runes, the yellow ones and the blue ones."""
    return [[spot for (spot,) in runes_with(board, feature)] for feature in TRAITS[trait]]


def lines(board: Board, line: str) -> Groups:
    if line == "row":
        return board.in_rows(board.spots)
    return [board.spots[column :: board.columns] for column in range(board.columns)]


def runes_along(board: Board, side: str) -> Groups:
    end, line = side.split()
    return [(spot,) for spot in lines(board, line)[0 if end in ("top", "left") else -1]]


def edge(board: Board, _: str) -> Groups:
    spots = {spot for side in SIDES for (spot,) in runes_along(board, side)}
    return [(spot,) for spot in sorted(spots)]


def corners(board: Board, _: str) -> Groups:
    rows = lines(board, "row")
    return [(rows[row][column],) for row in (0, -1) for column in (0, -1)]


def side_by_side(board: Board, _: str) -> Groups:
    return _pairs(board, down=0, right=1) + _pairs(board, down=1, right=0)


def corner_to_corner(board: Board, _: str) -> Groups:
    return _pairs(board, down=1, right=1) + _pairs(board, down=1, right=-1)


def _pairs(board: Board, down: int, right: int) -> list[tuple[int, int]]:
    width = board.columns
    return [
        (spot, spot + down * width + right)
        for spot in range((board.rows - down) * width)
        if 0 <= spot % width + right < width
    ]
