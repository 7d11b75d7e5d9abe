"""The database handle, and the column types that every table shares."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from functools import cache, cached_property
from typing import Any

from sqlalchemy import Column, DateTime, Dialect, Enum, MetaData, Text, TypeDecorator, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import DeclarativeBase, Session

from mnemosaic.models.database import Database
from mnemosaic.rules.mosaic.grid import Grid

LiveTime = datetime
"""A moment on the clock that stops during outages (services.uptime). Not a date to show."""


class UtcDateTime(TypeDecorator[datetime]):
    """Stored without a zone, since SQLite keeps none."""

    impl = DateTime
    cache_ok = True

    def bind_processor(self, dialect: Dialect) -> Callable[[datetime | None], Any] | None:
        """SQLite's text is the same as SQLAlchemy's, which formats it field by field."""
        return _as_text if dialect.name == "sqlite" else super().bind_processor(dialect)

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def _as_text(moment: datetime | None) -> str | None:
    if moment is None:
        return None
    return moment.astimezone(UTC).isoformat(" ", "microseconds").removesuffix("+00:00")


class GridText(TypeDecorator[Grid]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Grid | None, dialect: Dialect) -> str | None:
        return None if value is None else str(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Grid | None:
        return None if value is None else Grid.parse(value)


class Record:
    """A row as plain values, with none of the ORM's bookkeeping. Only `records.write` changes it.

    A table that hot paths read declares its columns on a record, and its model inherits them. So
    whatever only reads takes the record, and may be given either.
    """

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"Set {name} with records.write, or on the tracked row.")

    @classmethod
    @cache
    def shape(cls) -> "Shape":
        kind: type[Record] = next(each for each in cls.__mro__ if Record in each.__bases__)
        (model,) = (each for each in kind.__subclasses__() if issubclass(each, Base))
        columns = dict(model.__mapper__.columns.items())
        return Shape(
            kind, model, columns, [name for name, each in columns.items() if each.primary_key]
        )


class Base(DeclarativeBase):
    __setattr__ = object.__setattr__
    # SQLite can only alter a constraint that has a name.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "ck": "ck_%(table_name)s_%(constraint_name)s",
        }
    )
    type_annotation_map = {  # noqa: RUF012
        str: Text,
        datetime: UtcDateTime,
        Grid: GridText,
        StrEnum: Enum(
            StrEnum,
            native_enum=False,
            length=24,
            values_callable=lambda members: [member.value for member in members],
        ),
    }


@dataclass(frozen=True, eq=False)
class Shape:
    """What a record's model says of it."""

    kind: type[Record]
    model: Any
    columns: dict[str, Column[Any]]
    """By attribute."""
    key: list[str]

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        return {name: getattr(each.default, "arg", None) for name, each in self.columns.items()}

    @property
    def defaults(self) -> dict[str, Any]:
        """A compiled INSERT would skip them. SQLAlchemy's callables take a context."""
        return {
            name: each(None) if callable(each) else each for name, each in self._defaults.items()
        }


db = Database(Base.metadata)


@event.listens_for(db.session, "loaded_as_persistent")
@event.listens_for(db.session, "pending_to_persistent")
def _keep(session: Session, row: Base) -> None:
    """A session holds rows weakly, and would read one again each time that it is asked for."""
    session.info.setdefault("kept", []).append(row)


def is_sqlite() -> bool:
    return db.lease.engine.name == "sqlite"


def upsert(table: type[Base]) -> sqlite.Insert | postgresql.Insert:
    """An insert that can be told what to do if the row is already there."""
    return sqlite.insert(table) if is_sqlite() else postgresql.insert(table)
