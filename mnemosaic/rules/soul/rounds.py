"""Drawing the rounds of a match: criteria that drift, each with a board made for them."""

from collections.abc import Sequence
from dataclasses import dataclass

from mnemosaic.rules.dice import Dice
from mnemosaic.rules.soul.board import Board
from mnemosaic.rules.soul.changes import Kind
from mnemosaic.rules.soul.criteria import Criteria, Criterion, members, variations
from mnemosaic.rules.soul.families import FAMILIES, SIZE
from mnemosaic.rules.soul.planting import plant_board

FEWEST_CRITERIA = 3
MOST_CRITERIA = 7
SHAPES = ((4, 4), (5, 4), (5, 5))
"""Columns and rows, for each third of the match."""
REDRAWS = 80
"""Of one round's criteria, before the rounds that led there are given up too."""
FRESH_STARTS = 20

# An entry is repeated to make it likelier. Criteria pile up, as the match should get harder.
_FIRST_SIZES = (2, 3, 3)
_CHANGE_COUNTS = (1, 2, 2, 3)
_KINDS = (Kind.ADDED,) * 3 + (Kind.MODIFIED,) * 3 + (Kind.REMOVED,)


@dataclass(frozen=True)
class Round:
    criteria: Criteria
    board: Board


def draw_rounds(seed: int, count: int) -> tuple[Round, ...]:
    """That many rounds, and then the tiebreaker."""
    for attempt in range(FRESH_STARTS):
        rounds: list[Round] = []
        for index in range(count + 1):
            shape = SHAPES[min(index, count - 1) * len(SHAPES) // count]
            drawn = _draw_round(rounds, *shape, Dice(seed, f"soul/{attempt}/{index}"))
            if drawn is None:
                break
            rounds.append(drawn)
        else:
            return tuple(rounds)
    raise RuntimeError("No rounds could be drawn.")


def _draw_round(earlier: Sequence[Round], columns: int, rows: int, dice: Dice) -> Round | None:
    past = [criterion for each in earlier for criterion in each.criteria]
    for _ in range(REDRAWS):
        criteria = _changed(earlier[-1].criteria, past, dice) if earlier else _first(dice)
        if criteria and (board := plant_board(criteria, columns, rows, dice)):
            return Round(criteria, board)
    return None


def _first(dice: Dice) -> Criteria:
    criteria = [Criterion(1, SIZE, dice.pick(_FIRST_SIZES))]
    while len(criteria) < FEWEST_CRITERIA:
        criteria.append(dice.pick(_additions(criteria, [], dice)))
    return tuple(criteria)


def _changed(before: Criteria, past: list[Criterion], dice: Dice) -> Criteria | None:
    """None if a change that was drawn cannot be made. No criterion changes twice."""
    criteria = list(before)
    for _ in range(dice.pick(_CHANGE_COUNTS)):
        kind = dice.pick(_KINDS)
        untouched = [each for each in criteria if each in before]
        if kind is Kind.ADDED:
            options = _additions(criteria, past, dice)
        elif kind is Kind.MODIFIED:
            options = [new for old in untouched for new in _modifications(old, past)]
        else:
            options = [each for each in untouched if each.family != SIZE]
        if not options:
            return None
        chosen = dice.pick(options)
        criteria = [each for each in criteria if each.id != chosen.id]
        if kind is not Kind.REMOVED:
            criteria.append(chosen)
    if not FEWEST_CRITERIA <= len(criteria) <= MOST_CRITERIA:
        return None
    return tuple(sorted(criteria, key=lambda each: each.id))


def _additions(criteria: list[Criterion], past: list[Criterion], dice: Dice) -> list[Criterion]:
    """The unused members of one family that is not in force, under an id that is new."""
    in_force = {each.family for each in criteria}
    family = dice.pick([name for name in FAMILIES if name not in in_force])
    new_id = max(each.id for each in criteria + past) + 1
    known = {each.meaning for each in past}
    return [each for each in members(family, new_id) if each.meaning not in known]


def _modifications(old: Criterion, past: list[Criterion]) -> list[Criterion]:
    """A word that has left a criterion never returns to it, and a number is a word."""
    known = {each.meaning for each in past}
    numbers = {each.number for each in past if each.id == old.id}
    subjects = {each.subject for each in past if each.id == old.id}
    return [
        new
        for new in variations(old)
        if new.meaning not in known and (new.number not in numbers or new.subject not in subjects)
    ]
