"""What struck the site and what the phones met, in seconds since the drill began."""

import time
from collections.abc import Iterator

from bench.faults.drill import Record
from mnemosaic import clock
from mnemosaic.models.turns import Turn

BEFORE_SECONDS = 60


def story_of(turn: Turn, record: Record) -> str:
    """With the faults of its last minute, and the moment at which to open the timeline."""
    lapsed_at = time.monotonic() - (clock.now() - (turn.ended_at or clock.now())).total_seconds()
    stage = "after Ready" if turn.shown_at else "before Ready"
    faults = [
        f"{each.fault} at {each.struck_at - record.began:.1f} s"
        for each in record.recoveries
        if each.struck_at < lapsed_at < each.resumed_at + BEFORE_SECONDS
    ]
    return (
        f"turn {turn.id} ({turn.mode}) lapsed {stage}, at {lapsed_at - record.began:.1f} s, "
        f"after {', '.join(faults) or 'no fault'}"
    )


def timeline(record: Record) -> Iterator[str]:
    """Faults and requests, in the order in which they began."""
    events = [
        (each.struck_at, each.resumed_at, f"{each.fault}; downtime so far {each.downtime:.1f} s")
        for each in record.recoveries
    ]
    events += [
        (each.sent_at, each.ended_at, f"  phone {number}: {each.request}: {each.outcome}")
        for number, phone in enumerate(record.company.phones)
        for each in phone.exchanges
    ]
    for began, ended, what in sorted(events):
        yield f"{began - record.began:8.2f} to {ended - record.began:8.2f} {what}\n"
