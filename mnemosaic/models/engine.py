"""How connections are opened."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import DBAPIError, DisconnectionError

from mnemosaic.config import WEB_THREADS, SetupError
from mnemosaic.models import beginnings, driver, spare_connections, waits
from mnemosaic.models.beginnings import Durability as Durability

WRITES = "mnemosaic_writes"
"""The execution option, holding a `Durability`, that marks a transaction as a writer."""
SQLITE_WAIT_SECONDS = 20
"""How long a command waits for SQLite's lock."""
LARGEST_WAL = 16 * 2**20
"""In bytes: four times the size at which SQLite copies its log into the database."""
# A server that has dropped off the network closes no connection.
_TCP = {"keepalives_idle": 5, "keepalives_interval": 1, "tcp_user_timeout": 10_000}


def engine_options(url: str, name: str = "mnemosaic") -> dict[str, Any]:
    """PostgreSQL lists each connection under `name`."""
    # Parameters hold mosaics in play and password hashes, which must stay out of logs.
    options: dict[str, Any] = {
        "pool_size": WEB_THREADS + 2,
        "pool_use_lifo": True,
        "hide_parameters": True,
    }
    options |= {"pool_timeout": waits.POOL_SECONDS}
    if url.startswith("sqlite"):
        return {**options, "connect_args": {"timeout": SQLITE_WAIT_SECONDS}}
    connect_args = {"connect_timeout": 5, "application_name": name, **_TCP}
    return {**options, "connect_args": connect_args}


def prepare_engine(engine: Engine, *, is_bounded: bool = True) -> None:
    if is_bounded:
        waits.bound(engine)
    event.listen(engine, "begin", _begin)
    event.listen(engine, "engine_disposed", spare_connections.close_all)
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _connect_sqlite)
    else:
        event.listen(engine, "connect", _connect_postgresql)
        event.listen(engine, "checkout", _check_postgresql)
        event.listen(engine, "before_cursor_execute", _watch_for_writes)
        event.listen(engine, "rollback", driver.end_if_it_only_read)


def lone_engine(url: str) -> Engine:
    """For a command that needs no application. It keeps no connection, and may take long."""
    connect_args = engine_options(url)["connect_args"]
    engine = create_engine(url, poolclass=NullPool, hide_parameters=True, connect_args=connect_args)
    prepare_engine(engine, is_bounded=False)
    return engine


@contextmanager
def snapshot(url: str) -> Iterator[Connection]:
    """The database as it is at one moment. This holds up no player, and creates no file."""
    file = sqlite_file(url)
    if file and not (file.exists() and file.stat().st_size):
        raise SetupError(f"There is no database at {file}. Name its folder with --data-dir.")
    with naming_faults(url), lone_engine(url).connect() as connection:
        yield connection


@contextmanager
def naming_faults(url: str) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        if _may_hide_a_password(url):
            raise SetupError(
                "Cannot use the database, and the reason might quote its password. In "
                "MNEMOSAIC_DATABASE_URL, write each @ but the one before the host as %40."
            ) from None
        reason = str(error.orig).splitlines()[0]
        raise SetupError(f"Cannot use the database at {place(url)}: {reason}") from error


def place(url: str) -> str:
    """Where a database is, without its password."""
    if _may_hide_a_password(url):
        return "MNEMOSAIC_DATABASE_URL"
    shown = (
        make_url(url)
        .set(drivername="postgresql")
        .difference_update_query(["password", "sslpassword"])
    )
    return str(sqlite_file(url) or shown)


def sqlite_file(url: str) -> Path | None:
    return Path(make_url(url).database or "") if url.startswith("sqlite") else None


def _may_hide_a_password(url: str) -> bool:
    """In me:a@b/c@d, either the database is c@d on the host b, or the password is a@b/c."""
    return not sqlite_file(url) and url.partition("?")[0].count("@") > 1


def _connect_sqlite(connection: sqlite3.Connection, record: object) -> None:
    # The driver's own transactions begin at the first write, which loses concurrent updates.
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute(f"PRAGMA journal_size_limit={LARGEST_WAL}")


def _begin(connection: Connection) -> None:
    beginnings.begin(connection, connection.get_execution_options().get(WRITES))


def _connect_postgresql(connection: Any, record: object) -> None:
    # So that a lone statement needs no transaction, and a BEGIN can bring its settings along.
    connection.autocommit = True


def _check_postgresql(connection: Any, record: object, proxy: object) -> None:
    if not driver.is_connected(connection):
        raise DisconnectionError


def _watch_for_writes(connection: Connection, cursor: object, statement: str, *_: object) -> None:
    if not statement.startswith("SELECT"):
        connection.info[driver.ONLY_READS] = False
