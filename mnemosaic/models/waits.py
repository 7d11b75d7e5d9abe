"""How long the site waits for its database, and which faults are worth another try.

Commands (a backup, a restore, a migration) have engines of their own, without these bounds.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from typing import Any

from sqlalchemy import Connection, Engine, event, exc
from sqlalchemy.pool import ConnectionPoolEntry, PoolProxiedConnection

ROW_SECONDS = 2.0
"""Longer than the second that PostgreSQL takes to notice a deadlock."""
WRITERS_SECONDS = 5.0
"""On SQLite, where every writer of the site is in one queue."""
BRIEF_SECONDS = 0.02
"""For a lock that has already outlasted a whole wait."""
STATEMENT_SECONDS = 10.0
IDLE_WRITER_SECONDS = 10.0
"""PostgreSQL then takes its locks away from a process that hangs."""
IDLE_READER_SECONDS = 150.0
"""A reader holds up nobody, and may be a job that thinks or draws."""
POOL_SECONDS = 2.0

BOUNDED = "mnemosaic_bounded"
_STOPWATCH = "mnemosaic_stopwatch"
_STEPS_BETWEEN_LOOKS = 100_000
_POSTGRESQL_LOCKED = "55P03"
# No connection, no free one, a race lost at every attempt, a statement or a server that was ended.
_POSTGRESQL_PASSING = ("08", "53300", "40", "57")
# SQLite names it otherwise if it is the index of its WAL that cannot grow.
_DISK_FULL = ("53100", "SQLITE_FULL", "SQLITE_IOERR_SHMSIZE")


def is_locked_out(error: BaseException) -> bool:
    """Whether the wait for a lock ran out."""
    fault = error.orig if isinstance(error, exc.DBAPIError) else None
    return isinstance(fault, TimeoutError) or _code(fault).startswith(
        (_POSTGRESQL_LOCKED, "SQLITE_BUSY")
    )


def is_passing(error: BaseException) -> bool:
    """Whether the database is busy, away or full, so that the same work may succeed later."""
    if not isinstance(error, exc.DBAPIError):
        return isinstance(error, exc.TimeoutError)
    # PostgreSQL's driver has no code for a server that it could not reach.
    is_away = isinstance(error, exc.OperationalError) and getattr(error.orig, "sqlstate", 0) is None
    was_ended = _code(error.orig).startswith(
        (*_POSTGRESQL_PASSING, *_DISK_FULL, "SQLITE_INTERRUPT")
    )
    return is_away or was_ended or error.connection_invalidated or is_locked_out(error)


def reason(error: BaseException) -> str:
    """One line for the log."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def bound(engine: Engine) -> None:
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _bound_sqlite)
        event.listen(engine, "do_execute", _execute_sqlite)
    else:
        event.listen(engine, "connect", _bound_postgresql)


def allow_long_statements(connection: Connection) -> None:
    """Until this transaction ends."""
    if connection.dialect.name == "sqlite":
        stopwatch(connection).allowed = inf
    else:
        connection.exec_driver_sql("SET LOCAL statement_timeout=0")


def setting(name: str, seconds: float) -> str:
    return f"{name}_timeout={round(seconds * 1000)}"


@contextmanager
def waiting_briefly(connection: Any) -> Iterator[None]:
    """On a connection of SQLite's driver."""
    (usual,) = connection.execute("PRAGMA busy_timeout").fetchone()
    connection.execute(f"PRAGMA {setting('busy', BRIEF_SECONDS)}")
    try:
        yield
    finally:
        with suppress(sqlite3.ProgrammingError):  # It has been closed meanwhile.
            connection.execute(f"PRAGMA busy_timeout={usual}")


class Stopwatch:
    """SQLite has no time limit for a statement, but asks now and then whether to go on."""

    allowed = ends_at = inf

    def reset(self) -> None:
        self.allowed = STATEMENT_SECONDS

    def execute(self, cursor: Any, statement: str, parameters: Any) -> None:
        self.ends_at = time.monotonic() + self.allowed
        try:
            cursor.execute(statement, parameters)
        finally:
            self.ends_at = inf

    def is_up(self) -> bool:
        return time.monotonic() > self.ends_at


def stopwatch(connection: Connection | PoolProxiedConnection) -> Stopwatch:
    return connection.info.get(_STOPWATCH) or Stopwatch()


def _bound_sqlite(connection: sqlite3.Connection, record: ConnectionPoolEntry) -> None:
    connection.execute(f"PRAGMA {setting('busy', WRITERS_SECONDS)}")
    watch = record.info[_STOPWATCH] = Stopwatch()
    watch.reset()
    connection.set_progress_handler(watch.is_up, _STEPS_BETWEEN_LOOKS)


def _execute_sqlite(cursor: sqlite3.Cursor, statement: str, parameters: Any, context: Any) -> bool:
    stopwatch(context.root_connection).execute(cursor, statement, parameters)
    return True


def _bound_postgresql(connection: Any, record: ConnectionPoolEntry) -> None:
    connection.execute(f"SET {setting('lock', ROW_SECONDS)}")
    connection.execute(f"SET {setting('statement', STATEMENT_SECONDS)}")
    connection.execute(f"SET {setting('idle_in_transaction_session', IDLE_WRITER_SECONDS)}")
    connection.commit()
    record.info[BOUNDED] = True


def _code(fault: BaseException | None) -> str:
    return getattr(fault, "sqlstate", None) or getattr(fault, "sqlite_errorname", "")
