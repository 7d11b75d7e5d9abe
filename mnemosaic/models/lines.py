"""A line to the database: a connection of the pool, used through its driver.

SQLAlchemy's own way to take a connection, begin, execute and commit costs several times what SQLite
takes to answer (docs/performance.md). The ORM goes that way, and joins the line's transaction.
"""

import select
from abc import ABC, abstractmethod
from contextlib import nullcontext, suppress
from enum import Enum
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from mnemosaic.models import waits

_CURSORS = "mnemosaic_cursors"
_DURABILITY = "mnemosaic_durability"
ONLY_READS = "mnemosaic_only_reads"
"""In a connection's `info`, of its open transaction."""


class Durability(Enum):
    SYNCED = "FULL"
    """On disk before the answer leaves."""
    LIGHT = "NORMAL"
    """Survives a crash of the process, but the last moments may not survive a power cut."""


class Line(ABC):
    def __init__(self, connection: Connection) -> None:
        self.connection, self.dialect, self.info = connection, connection.dialect, connection.info
        self._driver: Any = connection.connection.driver_connection
        self._fault: type[Exception] = self.dialect.loaded_dbapi.Error
        self._stopwatch = waits.stopwatch(connection)
        # psycopg's cursor keeps what it has worked out about its last statement.
        self._cursors: dict[str, Any] = self.info.setdefault(_CURSORS, {})

    @staticmethod
    def over(connection: Connection) -> "Line":
        return (_SqliteLine if connection.dialect.name == "sqlite" else _PostgresqlLine)(connection)

    @property
    @abstractmethod
    def is_in_transaction(self) -> bool:
        """A line that is lost counts as in one, so that nothing carries on without it."""

    @property
    @abstractmethod
    def is_alive(self) -> bool:
        """Of one that is idle."""

    @abstractmethod
    def begin(self, durability: Durability | None = None, *, is_impatient: bool = False) -> None:
        """Without a durability, for a reader, who then sees one moment."""

    def run(self, sql: str, parameters: Any = (), *, has_rows: bool = False) -> Any:
        """It begins no transaction. Its rows are as the driver gives them. `sql` holds no value."""
        try:
            cursor = self._cursors.get(sql) or self._cursors.setdefault(sql, self._driver.cursor())
            self._stopwatch.execute(cursor, sql, parameters)
            return cursor.fetchall() if has_rows else []
        except self._fault as error:
            raise self._as_sqlalchemy_would(error, sql) from error

    def commit(self) -> None:
        if self.connection.in_transaction():  # Only if the ORM has joined in.
            self.connection.commit()
        elif self.is_in_transaction:
            try:
                self._driver.commit()
            except self._fault as error:
                raise self._as_sqlalchemy_would(error, "COMMIT") from error

    def rollback(self) -> bool:
        """Returns whether the line is of further use. A lost one has nothing left to undo."""
        try:
            if self.is_in_transaction:
                self.end_if_it_only_read()
                self._driver.rollback()
        except self._fault:
            self.connection.invalidate()
        self.connection.rollback()
        return not self.connection.invalidated

    def end_if_it_only_read(self) -> None:
        """psycopg drops its prepared statements at a ROLLBACK, so a reader commits."""
        if self.info.get(ONLY_READS):
            with suppress(self._fault):  # The rollback will meet it too.
                self._driver.commit()

    def _as_sqlalchemy_would(self, error: Any, sql: str) -> Any:
        is_lost = self.dialect.is_disconnect(error, self._driver, None)
        return DBAPIError.instance(
            sql, None, error, self._fault, connection_invalidated=is_lost, dialect=self.dialect
        )


class _SqliteLine(Line):
    is_alive = True

    @property
    def is_in_transaction(self) -> bool:
        return bool(self._driver.in_transaction)

    def begin(self, durability: Durability | None = None, *, is_impatient: bool = False) -> None:
        self._stopwatch.reset()
        if durability is None:
            self.run("BEGIN")
            return
        if self.info.get(_DURABILITY) is not durability:
            self.run(f"PRAGMA synchronous={durability.value}")
            self.info[_DURABILITY] = durability
        with waits.waiting_briefly(self._driver) if is_impatient else nullcontext():
            self.run("BEGIN IMMEDIATE")


class _PostgresqlLine(Line):
    @property
    def is_in_transaction(self) -> bool:
        return bool(self._driver.pgconn.transaction_status)

    @property
    def is_alive(self) -> bool:
        return is_connected(self._driver)

    def begin(self, durability: Durability | None = None, *, is_impatient: bool = False) -> None:
        self.info[ONLY_READS] = durability is None
        if durability is None:
            idle = waits.IDLE_READER_SECONDS if self.info.get(waits.BOUNDED) else 0
            limit = waits.setting("idle_in_transaction_session", idle)
            self.run(f"BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL {limit}")
        elif durability is Durability.LIGHT:
            self.run("BEGIN; SET LOCAL synchronous_commit=off")
        else:
            self.run("BEGIN")


def is_connected(psycopg_connection: Any) -> bool:
    """An idle connection has something to read only once the server has ended it."""
    if psycopg_connection.closed:
        return False
    watch = select.poll()
    watch.register(psycopg_connection, select.POLLIN)
    return not watch.poll(0)
