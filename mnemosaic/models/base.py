"""The database handle, and the column types that every table shares."""

from datetime import UTC, datetime
from enum import StrEnum

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import DateTime, Dialect, Enum, MetaData, Text, TypeDecorator, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.orm import DeclarativeBase, Session

from mnemosaic.rules.mosaic.grid import Grid

LiveTime = datetime
"""A moment on the clock that stops during outages (services.uptime). Not a date to show."""


class UtcDateTime(TypeDecorator[datetime]):
    """Stored without a zone, since SQLite keeps none."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class GridText(TypeDecorator[Grid]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Grid | None, dialect: Dialect) -> str | None:
        return None if value is None else str(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Grid | None:
        return None if value is None else Grid.parse(value)


class Base(DeclarativeBase):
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


db = SQLAlchemy(metadata=Base.metadata, session_options={"expire_on_commit": False})


@event.listens_for(db.session, "loaded_as_persistent")
@event.listens_for(db.session, "pending_to_persistent")
def _keep(session: Session, row: Base) -> None:
    """A session holds rows weakly, and would read one again each time that it is asked for."""
    session.info.setdefault("kept", []).append(row)


def is_sqlite() -> bool:
    return db.engine.dialect.name == "sqlite"


def upsert(table: type[Base]) -> sqlite.Insert | postgresql.Insert:
    """An insert that can be told what to do if the row is already there."""
    return sqlite.insert(table) if is_sqlite() else postgresql.insert(table)
