"""Rows out of a database and into one, by the tables that it has and not by today's models."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import groupby

import sqlalchemy as sa
from sqlalchemy import Connection, MetaData, Table
from sqlalchemy.exc import DBAPIError, StatementError
from sqlalchemy.schema import AddConstraint, DropConstraint

from mnemosaic.backups import counters, values
from mnemosaic.backups.archive import MEGABYTE, Heading, Row, Unread
from mnemosaic.config import SetupError
from mnemosaic.models.schema import VERSION_TABLE

BATCH = 500
"""Rows in memory at once. A match's state can be tens of kilobytes."""
BATCH_CHARACTERS = 4 * MEGABYTE


def dump(connection: Connection) -> Generator[Heading | Row, None, None]:
    tables = _reflect(connection)
    if connection.dialect.name != "sqlite":
        # A table that is rebuilt meanwhile would look empty to this snapshot.
        for table in tables.values():
            connection.exec_driver_sql(
                f"LOCK {_quoted(connection, table.name)} IN ACCESS SHARE MODE"
            )
    for name, table in sorted(tables.items()):
        columns = list(table.columns)
        yield Heading(name, [each.name for each in columns], counters.last_id(connection, table))
        query = sa.select(*map(values.selected, columns)).execution_options(yield_per=BATCH)
        with connection.execute(query) as rows:
            yield from map(values.packer(columns), rows)


def load(connection: Connection, entries: Iterable[Heading | Row]) -> list[str]:
    """Fill the tables that the migrations have just made. Returns those that they did not make."""
    tables, left_out = _reflect(connection), []
    with _references_checked_last(connection, tables.values()):
        for heading, rows in _by_table(entries):
            if heading.table in tables:
                _fill(connection, tables.pop(heading.table), heading, rows)
            else:
                left_out.append(heading.table)
        if tables:
            raise SetupError(f"The backup lacks the table {min(tables)}.")
    return left_out


def drop_all(connection: Connection) -> None:
    cascade = "" if connection.dialect.name == "sqlite" else " CASCADE"
    for name in sa.inspect(connection).get_table_names():
        connection.exec_driver_sql(f"DROP TABLE {_quoted(connection, name)}{cascade}")


def _fill(connection: Connection, table: Table, heading: Heading, rows: Iterator[Row]) -> None:
    if sorted(heading.columns) != sorted(table.columns.keys()):
        raise SetupError(f"The backup's table {table.name} is not as the migrations make it.")
    columns = [table.columns[name] for name in heading.columns]
    insert = sa.table(table.name, *map(values.inserted, columns)).insert()
    connection.execute(table.delete())  # A migration may have put rows in it.
    check, unpack = values.checker(columns), values.unpacker(columns)
    try:
        for batch in _batches(map(check, map(partial(_read, table), rows))):
            records = [dict(zip(heading.columns, unpack(row), strict=True)) for row in batch]
            connection.execute(insert, records)
        counters.resume(connection, table, heading.last_id)
    except DBAPIError:
        raise
    except (ValueError, TypeError, ArithmeticError, RecursionError, StatementError) as error:
        raise SetupError(
            f"The backup is damaged: its table {table.name} holds a value that no site stores. "
            "Use another copy."
        ) from error


def _read(table: Table, row: Row) -> Row:
    if isinstance(row, Unread):
        raise SetupError(
            f"The backup is damaged: its table {table.name} holds a row far longer than a site "
            "stores. Use another copy, or --longest-row if you stored it yourself."
        )
    return row


def _batches(rows: Iterator[Row]) -> Iterator[list[Row]]:
    batch, characters = [], 0
    for row in rows:
        batch.append(row)
        characters += sum(len(value) for value in row if type(value) is str)
        if len(batch) == BATCH or characters > BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def _by_table(entries: Iterable[Heading | Row]) -> Iterator[tuple[Heading, Iterator[Row]]]:
    latest: list[Heading] = []

    def heading_of(entry: Heading | Row) -> Heading:
        if isinstance(entry, Heading):
            latest[:] = [entry]
        return latest[0]

    for heading, group in groupby(entries, heading_of):
        yield heading, (row for row in group if not isinstance(row, Heading))


@contextmanager
def _references_checked_last(connection: Connection, tables: Iterable[Table]) -> Iterator[None]:
    """So that rows may come in any order, even where tables refer to each other."""
    if connection.dialect.name == "sqlite":  # `schema.changing` has turned its checks off.
        yield
        if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise SetupError(f"A row of {orphan.table} refers to a missing row of {orphan.parent}.")
    else:
        keys = [key for table in tables for key in table.foreign_key_constraints]
        for key in keys:
            connection.execute(DropConstraint(key))
        yield
        for key in keys:
            connection.execute(AddConstraint(key))


def _reflect(connection: Connection) -> dict[str, Table]:
    metadata = MetaData()
    metadata.reflect(connection)
    return {name: table for name, table in metadata.tables.items() if name != VERSION_TABLE}


def _quoted(connection: Connection, name: str) -> str:
    return connection.dialect.identifier_preparer.quote(name)
