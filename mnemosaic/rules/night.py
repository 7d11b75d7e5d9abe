"""How any game's standings become a podium, and points in the night's score."""

from collections.abc import Sequence
from dataclasses import dataclass

from mnemosaic.rules.sides import Side

PRIZES = (3, 2, 1)
FEWEST_RANKED = 2
"""People, in a game that scores."""


@dataclass(frozen=True)
class Finisher:
    player_id: int | None
    """None for a bot."""
    name: str
    emblem: int
    rank: int | None
    """Within its side. Ranks may be shared."""
    figure: float
    side: Side | None = None
    has_escaped: bool = False
    """A saboteur has no rank."""


def gains(finishers: Sequence[Finisher]) -> dict[int, int]:
    """By player, and empty if the game does not score. A shared place skips those it covers."""
    ranked = [(f.player_id, f.side, f.rank) for f in finishers if f.player_id and f.rank]
    if len(ranked) < FEWEST_RANKED:
        return {}
    won = {each.player_id: PRIZES[0] for each in finishers if each.player_id and each.has_escaped}
    for player_id, side, rank in ranked:
        ahead = sum(others == side and other < rank for _, others, other in ranked)
        if ahead < len(PRIZES):
            won[player_id] = PRIZES[ahead]
    return won


def podiums(finishers: Sequence[Finisher]) -> dict[Side | None, list[Finisher]]:
    """One for each side, from left to right: the best stand in the middle."""
    by_side: dict[Side | None, list[Finisher]] = {}
    for each in sorted(finishers, key=lambda each: each.rank or 0):
        if each.rank and each.rank <= len(PRIZES):
            steps = by_side.setdefault(each.side, [])
            steps.insert(0 if len(steps) % 2 else len(steps), each)
    return by_side
