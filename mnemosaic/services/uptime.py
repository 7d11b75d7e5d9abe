"""Live time: a clock that stops while no web process is up, so that downtime costs no turn.

It stalls as soon as a heartbeat is missed, and carries on from there at the next. It never catches
up, however short the stall was: three restarts of a few seconds each would use up a turn.
"""

from datetime import datetime, timedelta

from sqlalchemy import Engine

from mnemosaic import clock
from mnemosaic.models import records
from mnemosaic.models.base import LiveTime, db
from mnemosaic.models.queries import Query
from mnemosaic.models.timers import Heartbeat, HeartbeatRecord
from mnemosaic.services.transaction import light_transaction

BEAT = timedelta(seconds=1)
MISSED_BEAT = timedelta(seconds=1.25)
OUTAGE = MISSED_BEAT
"""Of a gap between two beats, all beyond this is downtime."""
_MILLISECOND = timedelta(milliseconds=1)


_LAST_BEAT = Query(HeartbeatRecord, lambda beats: beats)
_LOCKED_BEAT = Query(HeartbeatRecord, lambda beats: beats.with_for_update())
_heard: dict[Engine, tuple[datetime, int]] = {}


def live_now() -> LiveTime:
    # While the beat last read is not yet missed, no outage can have been recorded since. So it is
    # read about once a second, with the same result as at every call.
    now, engine = clock.of_heartbeats(), db.lease.engine
    heard = _heard.get(engine)
    if heard is None or not timedelta(0) <= now - heard[0] <= MISSED_BEAT:
        last = _LAST_BEAT.first()  # Before the first beat, no time has been lost.
        heard = _heard[engine] = (last.beat_at, last.downtime_ms) if last else (now, 0)
    beat_at, downtime_ms = heard
    stalled = max(now - beat_at - MISSED_BEAT, timedelta(0))
    return clock.now() - downtime_ms * _MILLISECOND - stalled


def stands_still() -> bool:
    live_now()
    return clock.of_heartbeats() - _heard[db.lease.engine][0] > MISSED_BEAT


def forget_heartbeats() -> None:
    """For a test that empties the database and turns the clock back."""
    _heard.clear()


def on_the_calendar(moment: LiveTime) -> datetime:
    """When a live moment will come, if the site stays up."""
    left = moment - live_now()
    return clock.now() + left


@light_transaction
def beat() -> None:
    heartbeat = _LOCKED_BEAT.first()
    now = clock.of_heartbeats()
    if heartbeat is None:
        db.session.add(Heartbeat(id=1, beat_at=now, downtime_ms=0))
        return
    lost = max(now - heartbeat.beat_at - OUTAGE, timedelta(0)) // _MILLISECOND
    records.write(heartbeat, beat_at=now, downtime_ms=heartbeat.downtime_ms + lost)
