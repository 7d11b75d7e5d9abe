"""Running SQL on a connection's driver, with the site's time limit and SQLAlchemy's errors."""

from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from mnemosaic.models import waits

_CURSORS = "mnemosaic_cursors"


def run(connection: Connection, sql: str, parameters: Any = (), *, has_rows: bool = False) -> Any:
    """It begins no transaction. Its rows are as the driver gives them. `sql` holds no value."""
    dialect, pooled = connection.dialect, connection.connection
    try:
        # psycopg's cursor keeps what it has worked out about its last statement.
        cursors = pooled.info.setdefault(_CURSORS, {})
        cursor = cursors.get(sql) or cursors.setdefault(sql, pooled.cursor())
        waits.execute(connection, cursor, sql, parameters)
        return cursor.fetchall() if has_rows else []
    except dialect.loaded_dbapi.Error as error:
        if is_gone := dialect.is_disconnect(error, pooled, None):
            connection.invalidate(error)
        faults = dialect.loaded_dbapi.Error
        raise DBAPIError.instance(
            sql, None, error, faults, connection_invalidated=is_gone, dialect=dialect
        ) from error
