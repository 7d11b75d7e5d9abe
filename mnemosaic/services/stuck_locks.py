"""A lock that has outlasted one wait is **stuck**.

Until a use case gets through it, this process waits for it only briefly, so that players who keep
trying leave its threads to everyone else.
"""

import time
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

from mnemosaic.models import waits

STUCK_SECONDS = 30
"""A stuck lock that nobody has tried for this long is forgotten."""
_stuck_at: dict[Hashable, float] = {}


def is_stuck(key: Hashable) -> bool:
    since = _stuck_at.get(key)
    return since is not None and time.monotonic() < since + STUCK_SECONDS


@contextmanager
def watching(keys: Iterable[Hashable]) -> Iterator[None]:
    """If any wait of a use case runs out, all the locks that it has asked for count as stuck."""
    try:
        yield
    except DBAPIError as error:
        if waits.is_locked_out(error):
            _note(keys)
        raise
    _forget(keys)


def _note(keys: Iterable[Hashable]) -> None:
    _forget([key for key in _stuck_at.copy() if not is_stuck(key)])
    _stuck_at.update(dict.fromkeys(keys, time.monotonic()))


def _forget(keys: Iterable[Hashable]) -> None:
    for key in keys:
        _stuck_at.pop(key, None)
