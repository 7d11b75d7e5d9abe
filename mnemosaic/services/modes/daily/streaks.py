"""A streak, which lasts for as long as its player plays on each of their own days."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo, available_timezones

from sqlalchemy import select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.daily import DailyTry
from mnemosaic.models.players import Player
from mnemosaic.rules.mosaic.modes import daily as rules
from mnemosaic.services import uptime

_REACH = timedelta(days=3)
"""No streak outlasts a longer gap between the days of two tries."""


@dataclass(frozen=True)
class Streak:
    days: int
    ends_at: datetime


def to_continue(player: Player) -> Streak | None:
    """The one that a try begun now would add to."""
    now = clock.now()
    lately = select(DailyTry).where(
        DailyTry.player_id == player.id, DailyTry.day.between(now.date() - _REACH, now.date())
    )
    last = db.session.scalar(lately.order_by(DailyTry.day.desc()).limit(1))
    if last is None or last.turn.shown_at is None:
        return None
    end = ends_at(last.day, uptime.on_the_calendar(last.turn.shown_at))
    return Streak(last.streak, end) if now <= end else None


def ends_at(day: date, tried_at: datetime) -> datetime:
    return rules.streak_ends_at(tried_at, _clocks_back(day))


@lru_cache(maxsize=8)
def _clocks_back(day: date) -> timedelta:
    """The most that any clock goes back around this day's tries, making a day of 25 hours.

    The site does not know where a player lives, so everyone gets that hour.
    """
    start = rules.next_mosaic_at(day) - timedelta(days=1, seconds=1)
    end = start + _REACH + timedelta(hours=3)

    def change(zone: ZoneInfo) -> timedelta:
        before, after = (each.astimezone(zone).replace(tzinfo=None) for each in (start, end))
        return (end - start) - (after - before)

    return max([timedelta(0), *(change(ZoneInfo(name)) for name in available_timezones())])
