"""Running SQL on a connection's driver, with the site's time limit and SQLAlchemy's errors."""

from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from mnemosaic.models import waits


def run(connection: Connection, sql: str, parameters: Any = (), *, has_rows: bool = False) -> Any:
    """It begins no transaction. Its rows are as the driver gives them."""
    dialect, pooled = connection.dialect, connection.connection
    try:
        cursor = pooled.cursor()
        waits.execute(connection, cursor, sql, parameters)
        return cursor.fetchall() if has_rows else []
    except dialect.loaded_dbapi.Error as error:
        if is_gone := dialect.is_disconnect(error, pooled, None):
            connection.invalidate(error)
        faults = dialect.loaded_dbapi.Error
        raise DBAPIError.instance(
            sql, None, error, faults, connection_invalidated=is_gone, dialect=dialect
        ) from error
