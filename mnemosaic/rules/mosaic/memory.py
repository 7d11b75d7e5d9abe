"""What a player's copies say about their memory."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from mnemosaic.rules.messages import pgettext
from mnemosaic.rules.mosaic.grid import EMPTY, Grid
from mnemosaic.rules.mosaic.levels import LEVELS

RECENT = 5
FEWEST_TO_JUDGE = 3
STEP_UP_AT, STEP_DOWN_BELOW = 850, 550


class Slip(StrEnum):
    FORGOTTEN = "forgotten"
    SHIFTED = "shifted"
    WRONG_TINT = "wrong tint"
    WRONG_SYMBOL = "wrong symbol"
    INVENTED = "invented"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    # Translators: what went wrong with a cell in a copy.
    Slip.FORGOTTEN: pgettext("slip", "Forgotten"),
    Slip.SHIFTED: pgettext("slip", "Shifted"),
    Slip.WRONG_TINT: pgettext("slip", "Wrong tint"),
    Slip.WRONG_SYMBOL: pgettext("slip", "Wrong symbol"),
    Slip.INVENTED: pgettext("slip", "Invented"),
}


def lost_spots(target: Grid, copy: Grid) -> set[int]:
    return {spot for spot in target.filled if copy.cells[spot] != target.cells[spot]}


def slips(target: Grid, copy: Grid) -> Counter[Slip]:
    """A cell is shifted if its like turns up beside it, where none belongs. That is one slip."""
    found: Counter[Slip] = Counter()
    strays = {spot for spot in copy.filled if target.cells[spot] == EMPTY}
    for spot in sorted(lost_spots(target, copy)):
        seen, painted = target.cells[spot], copy.cells[spot]
        likes = [s for s in target.neighbours(spot) if s in strays and copy.cells[s] == seen]
        if painted != EMPTY:
            found[Slip.WRONG_SYMBOL if painted[0] == seen[0] else Slip.WRONG_TINT] += 1
        elif likes:
            strays.remove(likes[0])
            found[Slip.SHIFTED] += 1
        else:
            found[Slip.FORGOTTEN] += 1
    return found + Counter({Slip.INVENTED: len(strays)})


def fitting_level(results: Sequence[tuple[int, int]]) -> tuple[int, int, int] | None:
    """From levels and fidelities, oldest first: the level to train, the one judged, its average.

    The level judged is the last one played that has enough results.
    """
    for level, _ in reversed(results):
        recent = [fidelity for played, fidelity in results if played == level][-RECENT:]
        if len(recent) >= FEWEST_TO_JUDGE:
            average = sum(recent) // len(recent)
            step = 1 if average >= STEP_UP_AT else -1 if average < STEP_DOWN_BELOW else 0
            return min(max(level + step, min(LEVELS)), max(LEVELS)), level, average
    return None
