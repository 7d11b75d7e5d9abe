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
    offset, moment = _as_in_the_file(_OFFSET_FILE)
    return datetime.fromtimestamp(moment + offset, UTC)


def of_heartbeats() -> datetime:
    """Without the tests' offset, so that a skipped day is not taken for an outage.

    It stops with their clock, or a stall would then make live time run backwards.
    """
    if not _OFFSET_FILE:
        return unshifted()
    return datetime.fromtimestamp(_as_in_the_file(_OFFSET_FILE)[1], UTC)


def unshifted() -> datetime:
    """The machine's own time, whatever the tests' file says."""
    return datetime.fromtimestamp(time.time(), UTC)


def _as_in_the_file(path: str) -> tuple[float, float]:
    offset, *stopped_at = map(float, Path(path).read_text().split())
    return offset, min([time.time(), *stopped_at])
