"""How a transaction begins on each database, as a reader or as a writer."""

from enum import Enum

from sqlalchemy import Connection

from mnemosaic.models import driver, waits

WRITES = "mnemosaic_writes"
"""The execution option, holding a `Durability`, that marks a transaction as a writer."""


class Durability(Enum):
    SYNCED = "FULL"
    """On disk before the answer leaves."""
    LIGHT = "NORMAL"
    """Survives a crash of the process, but the last moments may not survive a power cut."""


def on_sqlite(connection: Connection) -> None:
    waits.stopwatch(connection).reset()
    durability = connection.get_execution_options().get(WRITES)
    if durability is None:
        driver.run(connection, "BEGIN")
        return
    if connection.info.get(WRITES) is not durability:
        driver.run(connection, f"PRAGMA synchronous={durability.value}")
        connection.info[WRITES] = durability
    driver.run(connection, "BEGIN IMMEDIATE")


def on_postgresql(connection: Connection) -> None:
    durability = connection.get_execution_options().get(WRITES)
    if durability is None:  # A page is drawn from one snapshot, as it is on SQLite.
        idle = waits.IDLE_READER_SECONDS if connection.info.get(waits.BOUNDED) else 0
        limit = waits.setting("idle_in_transaction_session", idle)
        driver.run(connection, f"BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL {limit}")
        connection.info[driver.ONLY_READS] = True
    elif durability is Durability.LIGHT:
        driver.run(connection, "BEGIN; SET LOCAL synchronous_commit=off")
    else:
        driver.run(connection, "BEGIN")
