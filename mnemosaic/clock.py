"""The only place that reads the time."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

# Tests of the real processes move them all at once, through a file. It holds an offset in
# seconds, and may go on with the timestamp at which the clock is to stand still.
_OFFSET_FILE = os.environ.get("MNEMOSAIC_CLOCK_OFFSET_FILE")
_pretended: datetime | None = None


@contextmanager
def pretending(moment: datetime) -> Iterator[Callable[[datetime], None]]:
    """For the demo, which plays its past in a moment. Yields a function that sets the time."""
    _pretend(moment)
    try:
        yield _pretend
    finally:
        _pretend(None)


def _pretend(moment: datetime | None) -> None:
    global _pretended
    _pretended = moment


def now() -> datetime:
    if _pretended:
        return _pretended
    if not _OFFSET_FILE:
        return unshifted()
    offset, *stopped_at = map(float, Path(_OFFSET_FILE).read_text().split())
    return datetime.fromtimestamp(min([time.time(), *stopped_at]) + offset, UTC)


def unshifted() -> datetime:
    """The time without the tests' offset, so that a skipped day is not taken for an outage."""
    return datetime.fromtimestamp(time.time(), UTC)
