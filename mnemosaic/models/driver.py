"""SQL that goes straight to the driver, whose faults are raised as SQLAlchemy would raise them.

SQLAlchemy's own way to execute and to commit costs more than SQLite's answer (docs/performance.md).
"""

import select
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from mnemosaic.models import waits

ONLY_READS = "mnemosaic_only_reads"
"""In a connection's `info`, of its open transaction."""
_CURSORS = "mnemosaic_cursors"


def run(connection: Connection, sql: str, parameters: Any = (), *, has_rows: bool = False) -> Any:
    """Its rows, as the driver gives them. It begins no transaction, and `sql` holds no value."""
    pooled = connection.connection
    if not sql.startswith("SELECT"):
        pooled.info[ONLY_READS] = False
    # psycopg's cursor keeps what it has worked out about its last statement.
    cursors = pooled.info.setdefault(_CURSORS, {})
    try:
        cursor = cursors.get(sql) or cursors.setdefault(sql, pooled.cursor())
        waits.stopwatch(pooled).execute(cursor, sql, parameters)
        return cursor.fetchall() if has_rows else []
    except connection.dialect.loaded_dbapi.Error as error:
        raise _as_sqlalchemy_would(connection, error, sql) from error


def is_in_a_transaction(connection: Connection) -> bool:
    """One that is lost counts as in one, so that nothing carries on without it."""
    own: Any = connection.connection.dbapi_connection
    is_sqlite = connection.dialect.name == "sqlite"
    return bool(own.in_transaction if is_sqlite else own.pgconn.transaction_status)


def commit(connection: Connection) -> None:
    try:
        connection.connection.commit()
    except connection.dialect.loaded_dbapi.Error as error:
        raise _as_sqlalchemy_would(connection, error, "COMMIT") from error


def rollback(connection: Connection) -> None:
    try:
        if not connection.invalidated and is_in_a_transaction(connection):
            end_if_it_only_read(connection)
            connection.connection.rollback()
    except connection.dialect.loaded_dbapi.Error:
        connection.invalidate()  # Hanging up undoes it too.


def end_if_it_only_read(connection: Connection) -> None:
    """psycopg drops its prepared statements at a ROLLBACK, so a reader commits."""
    if not connection.invalidated and connection.info.get(ONLY_READS):
        with suppress(connection.dialect.loaded_dbapi.Error):  # The rollback will meet it too.
            connection.connection.commit()


def is_connected(psycopg_connection: Any) -> bool:
    """An idle connection has something to read only once the server has ended it."""
    if psycopg_connection.closed:
        return False
    watch = select.poll()
    watch.register(psycopg_connection, select.POLLIN)
    return not watch.poll(0)


def _as_sqlalchemy_would(connection: Connection, error: Any, sql: str) -> Any:
    dialect = connection.dialect
    is_lost = dialect.is_disconnect(error, connection.connection, None)
    fault = dialect.loaded_dbapi.Error
    return DBAPIError.instance(
        sql, None, error, fault, connection_invalidated=is_lost, dialect=dialect
    )
