"""The counters behind ids. Poll tokens and timers hold ids, so none may be given out twice."""

from sqlalchemy import Connection, Table, func, select, text


def last_id(connection: Connection, table: Table) -> int | None:
    last: int | None = None
    if sequence := _sequence(connection, table):
        last = connection.scalar(text(f"SELECT last_value FROM {sequence} WHERE is_called"))
    elif _counts_in_sqlite(connection, table):
        query = text("SELECT seq FROM sqlite_sequence WHERE name = :name")
        last = connection.scalar(query, {"name": table.name})
    return last


def resume(connection: Connection, table: Table, last: int | None) -> None:
    """Count on from `last`, or from the highest id in the table."""
    if table.autoincrement_column is None:
        return
    last = max(last or 0, connection.scalar(select(func.max(table.autoincrement_column))) or 0)
    if not last:
        return
    if sequence := _sequence(connection, table):
        values = {"name": sequence, "last": last}
        connection.execute(text("SELECT setval(:name, :last)"), values)
    elif _counts_in_sqlite(connection, table):
        values = {"name": table.name, "last": last}
        connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), values)
        connection.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :last)"), values)


def _sequence(connection: Connection, table: Table) -> str | None:
    if connection.dialect.name == "sqlite" or table.autoincrement_column is None:
        return None
    name = connection.dialect.identifier_preparer.format_table(table)
    found: str | None = connection.scalar(
        select(func.pg_get_serial_sequence(name, table.autoincrement_column.name))
    )
    return found


def _counts_in_sqlite(connection: Connection, table: Table) -> bool:
    """Its other tables simply go on from their highest id."""
    if connection.dialect.name != "sqlite":
        return False
    query = text("SELECT sql LIKE '%AUTOINCREMENT%' FROM sqlite_master WHERE name = :name")
    return bool(connection.scalar(query, {"name": table.name}))
