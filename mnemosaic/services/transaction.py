"""One use case, one transaction.

On SQLite a writer holds the whole database. On PostgreSQL it locks rows, always in this order:
the player, the game (a chain or a lobby, say), its turns, their timers.
"""

import fcntl
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import wraps
from typing import ParamSpec, TypeVar

from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError

from mnemosaic.models.base import Base, db, is_sqlite
from mnemosaic.models.engine import SQLITE_WAIT_SECONDS, WRITES, Durability

P = ParamSpec("P")
R = TypeVar("R")
Row = TypeVar("Row", bound=Base)

ATTEMPTS = 4
_HELD = "mnemosaic_held"
_POSTGRESQL_DEADLOCK = "40P01"


def transaction(use_case: Callable[P, R]) -> Callable[P, R]:
    return _in_transaction(use_case, Durability.SYNCED)


def light_transaction(use_case: Callable[P, R]) -> Callable[P, R]:
    """For drafts, claims and heartbeats, which are soon written again."""
    return _in_transaction(use_case, Durability.LIGHT)


def lock(row: Row) -> Row:
    """Hold this row until the commit, and forget all that was read while others could change it."""
    session = db.session()
    session.flush()
    held = session.info[_HELD]
    if not is_sqlite() and row not in held:
        session.expire_all()
        session.refresh(row, with_for_update={"key_share": True, "of": type(row)})
        held.add(row)
    return row


def start_reading() -> None:
    """Forget what a use case has left in memory, so that a page and its stamp share a snapshot."""
    db.session.expire_all()


def _in_transaction(use_case: Callable[P, R], durability: Durability) -> Callable[P, R]:
    @wraps(use_case)
    def run(*args: P.args, **kwargs: P.kwargs) -> R:
        if db.session.info.get(WRITES):
            return use_case(*args, **kwargs)
        for _ in range(ATTEMPTS - 1):
            try:
                return _attempt(lambda: use_case(*args, **kwargs), durability)
            except DBAPIError as error:
                if not _lost_a_race(error):
                    raise
        return _attempt(lambda: use_case(*args, **kwargs), durability)

    return run


def _attempt(work: Callable[[], R], durability: Durability) -> R:
    session = db.session()
    # Whatever the request has read so far was read without a lock.
    session.rollback()
    session.expire_all()
    with _turn_to_write() if is_sqlite() else nullcontext():
        session.info.update({WRITES: True, _HELD: set()})
        try:
            session.connection(execution_options={WRITES: durability})
            result = work()
            session.commit()
        except BaseException:
            session.rollback()
            raise
        finally:
            session.info[WRITES] = False
    return result


@contextmanager
def _turn_to_write() -> Iterator[None]:
    """SQLite's own waiting sleeps and retries, which starves some. This wakes the next at once."""
    queue = os.open(f"{db.engine.url.database}-writer", os.O_RDONLY | os.O_CREAT, 0o644)
    give_up_at = time.monotonic() + SQLITE_WAIT_SECONDS
    try:
        fcntl.flock(queue, fcntl.LOCK_EX)
        if time.monotonic() > give_up_at:  # Or each in the queue would wait that long again.
            raise OperationalError(None, None, TimeoutError("database is locked"))
        yield
    finally:
        os.close(queue)


def _lost_a_race(error: DBAPIError) -> bool:
    """The next attempt will see the winner's rows, and answer accordingly."""
    deadlocked = getattr(error.orig, "sqlstate", None) == _POSTGRESQL_DEADLOCK
    return deadlocked or isinstance(error, IntegrityError)
