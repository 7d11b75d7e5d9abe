"""A streak, which lasts for as long as its player plays on each of their own days."""

from dataclasses import dataclass
from datetime import datetime, timedelta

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
    end = uptime.on_the_calendar(last.turn.shown_at) + rules.STREAK_TIME
    return Streak(last.streak, end) if now <= end else None
