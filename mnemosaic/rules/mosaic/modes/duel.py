"""A duel: two members copy the same five mosaics, perhaps for a stake."""

from collections.abc import Collection, Sequence
from datetime import timedelta

from mnemosaic.rules.digits import in_ascii
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused

MOSAICS = 5
STAKES = (0, 10, 25, 50)
PLAYING_TIME = timedelta(hours=48)


def parse_stake(typed: str) -> int:
    for stake in STAKES:
        if (in_ascii(typed).strip() or "0") == str(stake):
            return stake
    raise Refused(_("The stake is 0, 10, 25 or 50 credits."))


def counted(fidelities: Sequence[int], left_out: Collection[int]) -> list[int]:
    """A mosaic that never reached one side adds nothing for either. Mosaics count from 1."""
    return [0 if number in left_out else each for number, each in enumerate(fidelities, 1)]


def winner(first: Sequence[int], second: Sequence[int]) -> int | None:
    """The side (0 or 1), from each side's fidelities. A side that has not finished forfeits."""
    scores = [sum(side) if len(side) == MOSAICS else -1 for side in (first, second)]
    return None if scores[0] == scores[1] else scores.index(max(scores))
