"""Which revision a database is at, and bringing it up to date with the migrations.

Alembic costs a process 9 MB, so it is loaded only to migrate.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, inspect

from mnemosaic.models import waits
from mnemosaic.models.engine import WRITES, Durability

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the migrations inside the package. A checkout keeps them beside it.
MIGRATIONS = next(
    folder
    for folder in (_PACKAGE / "migrations", _PACKAGE.parent / "migrations")
    if (folder / "env.py").exists()
)
VERSION_TABLE = "alembic_version"
POSTGRESQL_LOCK = 0x6D6E656D


def revisions() -> list[str]:
    """All that this release knows, oldest first. A migration's file is named after its revision."""
    return sorted(path.stem.partition("_")[0] for path in MIGRATIONS.glob("versions/*.py"))


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    return connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()


@contextmanager
def changing(engine: Engine) -> Iterator[Connection]:
    """One transaction, under a lock that other processes wait for. It may take any time."""
    with engine.connect().execution_options(**{WRITES: Durability.SYNCED}) as connection:
        if connection.dialect.name == "sqlite":
            # SQLite alters a table by rebuilding it, which must not cascade to other tables.
            connection.connection.cursor().execute("PRAGMA foreign_keys=OFF")
            try:
                with connection.begin():
                    waits.allow_long_statements(connection)
                    yield connection
            finally:
                connection.invalidate()
        else:
            with connection.begin():
                for bound in ("lock", "statement", "idle_in_transaction_session"):
                    connection.exec_driver_sql(f"SET LOCAL {waits.setting(bound, 0)}")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({POSTGRESQL_LOCK})")
                yield connection


def migrate(connection: Connection, to: str = "head") -> None:
    """On a connection from `changing`."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, to)
