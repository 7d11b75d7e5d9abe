"""What every lobby has in common, whatever is played in it."""

import re
from collections.abc import Collection, Iterable, Sequence
from datetime import timedelta
from itertools import count

from mnemosaic.rules.lookalikes import looks
from mnemosaic.rules.own_names import BOTS

AWAY_AFTER = timedelta(seconds=20)
"""Longer than a wait for Ready, and short enough for a deputy to launch within 30 s."""
ABANDONED_AFTER = timedelta(hours=24)
"""A link sent in the morning must still work for the evening's party."""
KNOCK_LASTS = timedelta(minutes=1)
"""After someone was last seen at a full lobby's door, the host is told that they wait."""
MOST_WATCHERS = 16
MOST_AT_ONCE = 20
"""For a player, each of these: lobbies that wait, games in play, and games left to the house."""
HOUSE_NAMES: tuple[str, ...] = BOTS
_LONGEST_STEM = 21
"""With its number, a name is still a valid nickname."""


def distinct_name(wanted: str, taken: Iterable[str]) -> str:
    """A second Sam is "Sam 2", and so is anyone whose name only looks the same."""
    seen = {look for name in taken for look in looks(name)}
    stem = wanted[:_LONGEST_STEM].rstrip()
    names = (wanted if number == 1 else f"{stem} {number}" for number in count(1))
    return next(name for name in names if seen.isdisjoint(looks(name)))


def house_name(taken: Collection[str], among: Sequence[str] = HOUSE_NAMES) -> str:
    free = (name for name in among if distinct_name(name, taken) == name)
    return next(free, None) or distinct_name(among[0], taken)


def is_house_name(name: str) -> bool:
    stem, _, number = name.partition(" ")
    return stem in HOUSE_NAMES and re.fullmatch("[1-3]?[0-9]?", number) is not None
