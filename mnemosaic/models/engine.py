"""How connections are opened, and how their transactions begin."""

import select
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from enum import Enum
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import DBAPIError, DisconnectionError

from mnemosaic.config import WEB_THREADS, SetupError
from mnemosaic.models import driver, waits

WRITES = "mnemosaic_writes"
"""The execution option, holding a `Durability`, that marks a transaction as a writer."""
IMPATIENT = "mnemosaic_impatient"
"""The execution option of a writer that waits only briefly for SQLite's lock."""
SQLITE_WAIT_SECONDS = 20
"""How long a command waits for that lock."""
LARGEST_WAL = 16 * 2**20
"""In bytes: four times the size at which SQLite copies its log into the database."""
_ONLY_READS = "mnemosaic_only_reads"
# A server that has dropped off the network closes no connection.
_TCP = {"keepalives_idle": 5, "keepalives_interval": 1, "tcp_user_timeout": 10_000}


class Durability(Enum):
    SYNCED = "FULL"
    """On disk before the answer leaves."""
    LIGHT = "NORMAL"
    """Survives a crash of the process, but the last moments may not survive a power cut."""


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
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _connect_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
    else:
        event.listen(engine, "connect", _connect_postgresql)
        event.listen(engine, "checkout", _check_postgresql)
        event.listen(engine, "begin", _begin_postgresql)
        event.listen(engine, "before_cursor_execute", _watch_for_writes)
        event.listen(engine, "rollback", _end_postgresql)


def begin_writing(connection: Connection, durability: Durability, *, is_impatient: bool) -> None:
    try:
        connection.execution_options(**{WRITES: durability, IMPATIENT: is_impatient}).begin()
    finally:
        connection.execution_options(**{WRITES: None})


def note_a_write(connection: Connection) -> None:
    connection.info[_ONLY_READS] = False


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


def _begin_sqlite(connection: Connection) -> None:
    durability = connection.get_execution_options().get(WRITES)
    if durability is None:
        driver.run(connection, "BEGIN")
        return
    if connection.info.get(WRITES) is not durability:
        driver.run(connection, f"PRAGMA synchronous={durability.value}")
        connection.info[WRITES] = durability
    is_impatient = connection.get_execution_options().get(IMPATIENT)
    with waits.waiting_briefly(connection.connection) if is_impatient else nullcontext():
        driver.run(connection, "BEGIN IMMEDIATE")


def _connect_postgresql(connection: Any, record: object) -> None:
    # So that a lone statement needs no transaction, and a BEGIN can bring its settings along.
    connection.autocommit = True


def _check_postgresql(connection: Any, record: object, proxy: object) -> None:
    """An idle connection has something to read only once the server has ended it."""
    if not connection.closed:
        watch = select.poll()
        watch.register(connection, select.POLLIN)
        if not watch.poll(0):
            return
    raise DisconnectionError


def _begin_postgresql(connection: Connection) -> None:
    durability = connection.get_execution_options().get(WRITES)
    connection.info[_ONLY_READS] = durability is None
    if durability is None:  # A page is drawn from one snapshot, as it is on SQLite.
        idle = waits.IDLE_READER_SECONDS if connection.info.get(waits.BOUNDED) else 0
        limit = waits.setting("idle_in_transaction_session", idle)
        driver.run(connection, f"BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL {limit}")
    elif durability is Durability.LIGHT:
        driver.run(connection, "BEGIN; SET LOCAL synchronous_commit=off")
    else:
        driver.run(connection, "BEGIN")


def _watch_for_writes(connection: Connection, cursor: object, statement: str, *_: object) -> None:
    if not statement.startswith("SELECT"):
        note_a_write(connection)


def _end_postgresql(connection: Connection) -> None:
    """psycopg drops its prepared statements at a ROLLBACK, so one that has only read commits."""
    if not connection.invalidated and connection.info.get(_ONLY_READS):
        with suppress(connection.dialect.loaded_dbapi.Error):  # The rollback will report it.
            connection.connection.commit()
