"""Whether the site can be played right now."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import func, select
from sqlalchemy.exc import SQLAlchemyError

from mnemosaic import clock
from mnemosaic.models import waits
from mnemosaic.models.activity import LastBackup
from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Seat
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.services import timers

log = logging.getLogger(__name__)
ON_TIME = timedelta(seconds=30)


@dataclass(frozen=True)
class Health:
    ok: bool
    database: str
    timers: str
    timers_late_seconds: float | None = None
    timers_failing: int | None = None


@dataclass(frozen=True)
class Backup:
    made_at: datetime
    days_old: int


def check() -> Health:
    try:
        lateness, failing = timers.lateness(), timers.count_failing()
    except SQLAlchemyError as error:
        log.warning("The database does not answer: %s", waits.reason(error))
        return Health(ok=False, database="unreachable", timers="unknown")
    on_time = lateness <= ON_TIME
    seconds = round(lateness.total_seconds(), 1)
    return Health(on_time, "ok", "ok" if on_time else "late", seconds, failing)


def last_backup() -> Backup | None:
    made_at = db.session.scalar(select(LastBackup.made_at))
    return Backup(made_at, (clock.now() - made_at).days) if made_at else None


def players_present() -> int:
    seated = select(Seat.player_id).where(~Seat.is_away, Seat.player_id.is_not(None))
    painting = select(Turn.player_id).where(Turn.state == TurnState.SHOWN)
    return (
        db.session.scalar(select(func.count()).select_from(seated.union(painting).subquery())) or 0
    )
