"""The vote on a saboteur. A choice is a link's position in a chain, or a place in a room."""

from collections import Counter
from collections.abc import Collection
from datetime import timedelta
from enum import StrEnum

CHAIN_VOTE_TIME = timedelta(hours=72)
ROOM_VOTE_TIME = timedelta(seconds=90)
ROLE_TIME = timedelta(seconds=10)
"""How long everyone in a room sees their role, so that nobody's pace gives them away."""
FEWEST_HUMAN_LINKS = 4
FEWEST_VOTERS = 2


class Verdict(StrEnum):
    NOBODY = "nobody"
    """Nobody took the role."""
    CANCELLED = "cancelled"
    UNMASKED = "unmasked"
    ESCAPED = "escaped"


def verdict_without_a_vote(has_saboteur: bool, human_links: int) -> Verdict | None:
    if not has_saboteur:
        return Verdict.NOBODY
    return Verdict.CANCELLED if human_links < FEWEST_HUMAN_LINKS else None


def verdict(ballots: Collection[int], guilty: Collection[int]) -> Verdict:
    """`ballots` leave out the saboteur's own. A tie for the most votes lets the saboteur go."""
    if len(ballots) < FEWEST_VOTERS:
        return Verdict.CANCELLED
    others = Counter(choice for choice in ballots if choice not in guilty)
    against = len(ballots) - others.total()
    return Verdict.UNMASKED if against > max(others.values(), default=0) else Verdict.ESCAPED
