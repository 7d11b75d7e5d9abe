"""How connections are opened, and how their transactions begin."""

import sqlite3
from enum import Enum
from typing import Any

from sqlalchemy import Connection, Engine, event

from mnemosaic.config import WEB_THREADS

WRITES = "mnemosaic_writes"
"""The execution option, holding a `Durability`, that marks a transaction as a writer."""
SQLITE_WAIT_SECONDS = 20


class Durability(Enum):
    SYNCED = "FULL"
    """On disk before the answer leaves."""
    LIGHT = "NORMAL"
    """Survives a crash of the process, but the last moments may not survive a power cut."""


def engine_options(url: str) -> dict[str, Any]:
    # Parameters hold mosaics in play and password hashes, which must stay out of logs.
    options = {"pool_size": WEB_THREADS + 2, "pool_use_lifo": True, "hide_parameters": True}
    if url.startswith("sqlite"):
        return {**options, "connect_args": {"timeout": SQLITE_WAIT_SECONDS}}
    return {**options, "pool_pre_ping": True, "connect_args": {"connect_timeout": 5}}


def prepare_engine(engine: Engine) -> None:
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _connect_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
    else:
        event.listen(engine, "begin", _begin_postgresql)


def _connect_sqlite(connection: sqlite3.Connection, record: object) -> None:
    # The driver's own transactions begin at the first write, which loses concurrent updates.
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA foreign_keys=ON")


def _begin_sqlite(connection: Connection) -> None:
    durability = connection.get_execution_options().get(WRITES)
    if durability is None:
        connection.exec_driver_sql("BEGIN")
    else:
        connection.exec_driver_sql(f"PRAGMA synchronous={durability.value}")
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def _begin_postgresql(connection: Connection) -> None:
    durability = connection.get_execution_options().get(WRITES)
    if durability is None:  # A page is drawn from one snapshot, as it is on SQLite.
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
    elif durability is Durability.LIGHT:
        connection.exec_driver_sql("SET LOCAL synchronous_commit=off")
