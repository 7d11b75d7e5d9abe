"""SQL that goes straight to the driver, in whatever transaction its connection has open.

`Connection.execute` costs several times what SQLite takes to answer (docs/performance.md).
"""

import select
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from mnemosaic.models import waits

ONLY_READS = "mnemosaic_only_reads"
"""In a connection's `info`, of its open transaction."""
_CURSORS = "mnemosaic_cursors"


def run(connection: Connection, sql: str, parameters: Any = (), *, has_rows: bool = False) -> Any:
    """Its rows, as the driver gives them. `sql` holds no value."""
    note_a_write(connection, sql)
    # psycopg's cursor keeps what it has worked out about its last statement.
    cursors = connection.info.setdefault(_CURSORS, {})
    try:
        cursor = cursors.get(sql) or cursors.setdefault(sql, connection.connection.cursor())
        waits.stopwatch(connection).execute(cursor, sql, parameters)
        return cursor.fetchall() if has_rows else []
    except connection.dialect.loaded_dbapi.Error as error:
        raise _as_sqlalchemy_would(connection, error, sql) from error


def note_a_write(connection: Connection, sql: str) -> None:
    if not sql.startswith("SELECT"):
        connection.info[ONLY_READS] = False


def is_connected(psycopg_connection: Any) -> bool:
    """An idle connection has something to read only once the server has ended it."""
    if psycopg_connection.closed:
        return False
    watch = select.poll()
    watch.register(psycopg_connection, select.POLLIN)
    return not watch.poll(0)


def _as_sqlalchemy_would(connection: Connection, error: Any, sql: str) -> Any:
    dialect = connection.dialect
    if is_lost := dialect.is_disconnect(error, connection.connection, None):
        connection.invalidate(error)
    fault = dialect.loaded_dbapi.Error
    return DBAPIError.instance(
        sql, None, error, fault, connection_invalidated=is_lost, dialect=dialect
    )
