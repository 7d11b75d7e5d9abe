"""Public and private chains, which anyone may continue."""

from datetime import datetime, timedelta

SHORTEST = 3
"""The house completes a chain up to this many links."""
LIFETIME = timedelta(hours=48)
"""From the sending of link 1 to the reveal."""
READY_TIME = timedelta(seconds=30)
OPENINGS_PER_DAY = 5
OPENINGS_GIVEN_BACK = 5
"""In a day, for first mosaics that never arrived."""
RECALL_AFTER = timedelta(hours=24)
RECALL_FIDELITY = 500


def start_of_day(now: datetime) -> datetime:
    return now.replace(hour=0, minute=0, second=0, microsecond=0)
