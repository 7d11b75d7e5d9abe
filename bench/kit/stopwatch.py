"""How late timers are done, seen from outside the site: a timer is done when its row is gone."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from sqlalchemy import Engine, select

from mnemosaic import clock
from mnemosaic.models.timers import Timer, TimerKind

LOOK_SECONDS = 0.05
_AHEAD = timedelta(seconds=1)

Lateness = defaultdict[TimerKind, list[tuple[datetime, float]]]
"""When each was due, and the seconds that it then took, rounded up to the next look."""


@contextmanager
def timing_timers(engine: Engine) -> Iterator[Lateness]:
    lateness: Lateness = defaultdict(list)
    stop = threading.Event()

    def watch() -> None:
        before: set[tuple[TimerKind, int, datetime]] = set()
        is_last = False
        while not is_last:
            is_last = stop.wait(LOOK_SECONDS)
            near = select(Timer.kind, Timer.subject, Timer.due_at)
            with engine.connect() as connection:
                there = set(connection.execute(near.where(Timer.due_at < clock.now() + _AHEAD)).t)
            now = clock.now()
            # At the end, one that still waits counts with its wait so far.
            for kind, _, due_at in before if is_last else before - there:
                if due_at <= now:
                    lateness[kind].append((due_at, (now - due_at).total_seconds()))
            before = there

    thread = threading.Thread(target=watch)
    thread.start()
    try:
        yield lateness
    finally:
        stop.set()
        thread.join()
