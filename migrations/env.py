"""Runs the migrations in one transaction, under a lock that other processes wait for."""

from typing import Any, Literal

from alembic import context
from sqlalchemy import Connection, Enum, TypeDecorator

from mnemosaic.models import schema
from mnemosaic.models.base import db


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


if connection := context.config.attributes.get("connection"):
    migrate(connection)
else:  # Under `flask db`.
    with schema.changing(db.engine) as connection:
        migrate(connection)
