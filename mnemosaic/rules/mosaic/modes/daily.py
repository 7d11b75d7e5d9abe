"""Today's mosaic: the same for everyone, one try each."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta

from mnemosaic.rules.mosaic.fidelity import divide_half_up
from mnemosaic.rules.mosaic.levels import LEVELS, Level

READY_TIME = timedelta(minutes=1)
"""Ready comes with the try itself, so this only bounds a request that broke off."""
_LEVEL_BY_WEEKDAY = (1, 1, 2, 2, 2, 3, 3)
BANDS = 10
STREAK_TIME = timedelta(hours=48)
"""From one try to the next: two days of the player's own, and always the next day in UTC."""


def level_of(day: date) -> Level:
    """It gets harder from Monday to Sunday."""
    return LEVELS[_LEVEL_BY_WEEKDAY[day.weekday()]]


def next_mosaic_at(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)


def rank(fidelity: int, players_by_fidelity: Mapping[int, int]) -> int:
    """Equal copies share a place."""
    return 1 + sum(players for other, players in players_by_fidelity.items() if other > fidelity)


def band(fidelity: int) -> int:
    """Its tenth of the scale. A perfect copy is in the last."""
    return min(fidelity * BANDS // 1000, BANDS - 1)


def bar(fidelity: int) -> str:
    """For sharing. It says how much was kept, and nothing of where or in which tints."""
    filled = BANDS if fidelity == 1000 else min(divide_half_up(fidelity * BANDS, 1000), BANDS - 1)
    return "🟩" * filled + "⬛" * (BANDS - filled)
