"""The only place that reads the time."""

import os
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

# Tests of the real processes move them all at once, through a file holding seconds.
_OFFSET_FILE = os.environ.get("MNEMOSAIC_CLOCK_OFFSET_FILE")


def now() -> datetime:
    if _OFFSET_FILE:
        return unshifted() + timedelta(seconds=float(Path(_OFFSET_FILE).read_text()))
    return unshifted()


def unshifted() -> datetime:
    """The time without the tests' offset, so that a skipped day is not taken for an outage."""
    return datetime.fromtimestamp(time.time(), UTC)
