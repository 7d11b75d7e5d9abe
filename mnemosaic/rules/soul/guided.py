"""A small fixed round for a first try, with no clock and with every verdict explained."""

from collections.abc import Collection
from dataclasses import dataclass

from mnemosaic.rules.messages import _
from mnemosaic.rules.soul.board import Board
from mnemosaic.rules.soul.criteria import Criteria, Criterion, failed_by
from mnemosaic.rules.soul.families import SIZE
from mnemosaic.rules.soul.sets import valid_sets
from mnemosaic.rules.soul.state import Verdict
from mnemosaic.rules.soul.views import Cell, Rows

CRITERIA = (
    Criterion(1, SIZE, 2),
    Criterion(2, "same", 1, "shape"),
    Criterion(3, "exactly", 1, "blue"),
)
BOARD = Board.of(
    [
        ["white blue circle", "black red square", "grey yellow triangle"],
        ["grey red triangle", "black yellow circle", "white blue square"],
        ["white yellow square", "grey blue triangle", "black red circle"],
    ]
)


@dataclass(frozen=True)
class Lesson:
    cells: tuple[str, ...]
    verdict: Verdict
    failed: Criteria
    explanation: str
    used: tuple[str, ...]
    """The cells that are gone after this call."""
    is_finished: bool
    """Whether no valid set remains."""


def rows(used: Collection[str] = ()) -> Rows:
    return BOARD.in_rows(
        Cell(name, None, taken_by=0) if name in used else Cell(name, BOARD.rune(spot))
        for spot, name in enumerate(BOARD.cells(BOARD.spots))
    )


def judge(typed: str, used: Collection[str] = ()) -> Lesson:
    """`used` may come back from a form, so whatever in it is not a cell is dropped."""
    cells = BOARD.parse_cells(typed)
    gone = tuple(cell for cell in BOARD.cells(BOARD.spots) if cell in used)
    failed: Criteria = ()
    explanation: str
    if repeated := [cell for cell in cells if cell in gone]:
        verdict = Verdict.USED
        explanation = _(
            "{cell} is already used. That costs nothing, so try again at once.", cell=repeated[0]
        )
    elif failed := failed_by(CRITERIA, BOARD, cells):
        verdict, explanation = Verdict.INVALID, _explain(failed)
    else:
        verdict, gone = Verdict.VALID, gone + cells
        explanation = _("That satisfies every criterion. You gain a point, and its runes are gone.")
    return Lesson(cells, verdict, failed, explanation, gone, not valid_sets(CRITERIA, BOARD, gone))


def _explain(failed: Criteria) -> str:
    told = _("In a match you would lose a point, and be told only the ids that failed.")
    for each in reversed(failed):
        # Translators: "It" is the set that was called. {criterion} is a whole sentence.
        reason = _("It fails criterion {id}: {criterion}", id=each.id, criterion=each.text)
        # Translators: Two whole sentences. Only what stands between them may change.
        told = _("{first} {second}", first=reason, second=told)
    return told
