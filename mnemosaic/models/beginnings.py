"""How a transaction begins on each database, as a reader or as a writer."""

from enum import Enum

from sqlalchemy import Connection

from mnemosaic.models import driver, waits

_DURABILITY = "mnemosaic_durability"


class Durability(Enum):
    SYNCED = "FULL"
    """On disk before the answer leaves."""
    LIGHT = "NORMAL"
    """Survives a crash of the process, but the last moments may not survive a power cut."""


def begin(connection: Connection, durability: Durability | None) -> None:
    """Unless it has begun. Without a durability it is a reader's, who sees one moment."""
    if not driver.is_in_a_transaction(connection):
        on_its_database = _on_sqlite if connection.dialect.name == "sqlite" else _on_postgresql
        on_its_database(connection, durability)


def _on_sqlite(connection: Connection, durability: Durability | None) -> None:
    waits.stopwatch(connection).reset()
    if durability is None:
        driver.run(connection, "BEGIN")
        return
    if connection.info.get(_DURABILITY) is not durability:
        driver.run(connection, f"PRAGMA synchronous={durability.value}")
        connection.info[_DURABILITY] = durability
    driver.run(connection, "BEGIN IMMEDIATE")


def _on_postgresql(connection: Connection, durability: Durability | None) -> None:
    if durability is None:
        idle = waits.IDLE_READER_SECONDS if connection.info.get(waits.BOUNDED) else 0
        limit = waits.setting("idle_in_transaction_session", idle)
        driver.run(connection, f"BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL {limit}")
        connection.info[driver.ONLY_READS] = True
    elif durability is Durability.LIGHT:
        driver.run(connection, "BEGIN; SET LOCAL synchronous_commit=off")
    else:
        driver.run(connection, "BEGIN")
