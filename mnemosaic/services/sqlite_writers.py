"""The queue of SQLite's writers, and the size of the log that they write."""

import fcntl
import logging
import os
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from sqlite3 import Error as SQLiteError

from sqlalchemy.exc import OperationalError

from mnemosaic.models import engine, waits
from mnemosaic.models.base import db

log = logging.getLogger(__name__)

LOOK_SECONDS = 0.0005
TRIM_SECONDS = 1.0
_first_in_line = threading.Lock()
_trimmed_at: dict[str, float] = {}
_warned_of: set[str] = set()


@contextmanager
def turn_to_write(*, is_impatient: bool) -> Iterator[None]:
    """Wait behind the site's other writers. SQLite's own lock is then free, but for outsiders."""
    if is_impatient:
        own = db.lease.connection.connection.dbapi_connection
        with _queueing(waits.BRIEF_SECONDS), waits.waiting_briefly(own):
            yield
    else:
        with _queueing(waits.WRITERS_SECONDS):
            yield


@contextmanager
def _queueing(seconds: float) -> Iterator[None]:
    """SQLite's own waiting sleeps ever longer, which starves some.

    `flock` cannot wait for a limited time. So one thread of each process keeps trying it, and the
    others sleep behind that one.
    """
    file, give_up_at = str(db.lease.engine.url.database), time.monotonic() + seconds
    if not _first_in_line.acquire(timeout=seconds):
        raise _locked()
    try:
        queue = os.open(f"{file}-writer", os.O_RDONLY | os.O_CREAT, 0o644)
        try:
            while not _take(queue):
                if time.monotonic() > give_up_at:
                    raise _locked()
                time.sleep(LOOK_SECONDS)
            yield
            with suppress(OSError, SQLiteError):  # The work is committed, and must be answered so.
                _trim_log(file)
        finally:
            os.close(queue)
    finally:
        _first_in_line.release()


def _take(queue: int) -> bool:
    try:
        fcntl.flock(queue, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _locked() -> OperationalError:
    return OperationalError(None, None, TimeoutError("database is locked"))


def _trim_log(file: str) -> None:
    """SQLite reuses its log only at a moment with no reader, which a busy site may never have.

    While writers are held back, the readers of the log finish, and new ones do not need it.
    """
    size, now = os.stat(f"{file}-wal").st_size, time.monotonic()  # noqa: PTH116
    if size <= engine.LARGEST_WAL:
        _warned_of.discard(file)
    elif now >= _trimmed_at.get(file, 0) + TRIM_SECONDS:
        _trimmed_at[file] = now
        with closing(db.engine.raw_connection()) as connection, waits.waiting_briefly(connection):
            (is_read, *_) = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if is_read and size >= 2 * engine.LARGEST_WAL and file not in _warned_of:
            _warned_of.add(file)
            log.warning(
                "A long read keeps the database's WAL file at %d MB. It grows until that ends. "
                "`mnemosaic doctor` names the program that reads.",
                size // 2**20,
            )
