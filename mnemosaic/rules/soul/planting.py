"""Making a board for given criteria. Left to chance, many boards would have no valid set."""

from functools import reduce
from operator import and_

from mnemosaic.rules.dice import Dice
from mnemosaic.rules.soul.board import Board
from mnemosaic.rules.soul.criteria import Criteria, set_size
from mnemosaic.rules.soul.families import FAMILIES, SIZE
from mnemosaic.rules.soul.runes import RUNES
from mnemosaic.rules.soul.sets import Spots, sieve_for

PLANTED_SETS = 3
VALID_PERCENT = 15
"""Valid sets stay under this share of the sets of the right size, so that guessing loses."""
TRIES = 8

_CODES = tuple(range(len(RUNES)))
_RACK = Board(len(RUNES), _CODES)
"""One of each rune, with its code for its spot."""


def plant_board(criteria: Criteria, columns: int, rows: int, dice: Dice) -> Board | None:
    """None if the criteria defeat every try."""
    size = set_size(criteria)
    looks = tuple(each for each in criteria if FAMILIES[each.family].is_about_looks)
    places = tuple(each for each in criteria if each not in looks)
    rune_sets = _accepted_sets(looks, _RACK, size)
    spot_sets = _accepted_sets(places, Board(columns, _CODES[: columns * rows]), size)
    if not (rune_sets and spot_sets):
        return None
    for _ in range(TRIES):
        if planted := _plant(rune_sets, spot_sets, dice):
            spare = iter(dice.shuffled(code for code in _CODES if code not in planted.values()))
            spots = range(columns * rows)
            codes = (planted[spot] if spot in planted else next(spare) for spot in spots)
            board = Board(columns, tuple(codes))
            if is_demanding(criteria, board):
                return board
    return None


def is_demanding(criteria: Criteria, board: Board) -> bool:
    """Few sets are valid, and a player who forgets any one criterion can go wrong."""
    sieve = sieve_for(len(board.spots), set_size(criteria))
    accepted = [sieve.accepted([each], board) for each in criteria if each.family != SIZE]
    valid = reduce(and_, accepted, sieve.everything)
    return 100 * valid.bit_count() < VALID_PERCENT * len(sieve.sets) and all(
        reduce(and_, accepted[:forgotten] + accepted[forgotten + 1 :], sieve.everything) != valid
        for forgotten in range(len(accepted))
    )


def _accepted_sets(criteria: Criteria, board: Board, size: int) -> list[Spots]:
    sieve = sieve_for(len(board.spots), size)
    return sieve.listed(sieve.accepted(criteria, board))


def _plant(rune_sets: list[Spots], spot_sets: list[Spots], dice: Dice) -> dict[int, int] | None:
    """The codes of disjoint valid sets, by spot. None if the first ones leave no room."""
    planted: dict[int, int] = {}
    for _ in range(PLANTED_SETS):
        free = list(filter(set(planted).isdisjoint, spot_sets))
        if not free:
            return None
        planted.update(zip(dice.pick(free), dice.shuffled(dice.pick(rune_sets)), strict=True))
    return planted
