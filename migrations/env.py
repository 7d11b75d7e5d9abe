"""Runs the migrations in one transaction, under a lock that other processes wait for."""

from typing import Any, Literal

from alembic import context
from sqlalchemy import Connection, Enum, TypeDecorator

from mnemosaic.models.base import db
from mnemosaic.models.engine import WRITES, Durability

POSTGRESQL_LOCK = 0x6D6E656D


def render_item(kind: str, item: Any, autogen_context: object) -> str | Literal[False]:
    """Write plain column types, so that a migration never depends on today's models."""
    if kind == "type" and isinstance(item, TypeDecorator):
        return f"sa.{item.impl!r}"
    if kind == "type" and isinstance(item, Enum):
        return f"sa.String({item.length})"
    return False


def migrate(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=db.metadata,
        render_as_batch=True,
        render_item=render_item,
    )
    context.run_migrations()


with db.engine.connect().execution_options(**{WRITES: Durability.SYNCED}) as connection:
    if connection.dialect.name == "sqlite":
        # SQLite alters a table by rebuilding it, which must not cascade to other tables.
        connection.connection.cursor().execute("PRAGMA foreign_keys=OFF")
        with connection.begin():
            migrate(connection)
        connection.invalidate()
    else:
        with connection.begin():
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({POSTGRESQL_LOCK})")
            migrate(connection)
