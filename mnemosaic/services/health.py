"""Whether the site can be played right now."""

import logging
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy.exc import SQLAlchemyError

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


def check() -> Health:
    try:
        lateness, failing = timers.lateness(), timers.count_failing()
    except SQLAlchemyError:
        log.exception("The database does not answer")
        return Health(ok=False, database="unreachable", timers="unknown")
    on_time = lateness <= ON_TIME
    seconds = round(lateness.total_seconds(), 1)
    return Health(on_time, "ok", "ok" if on_time else "late", seconds, failing)
