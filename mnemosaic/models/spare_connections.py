"""The last few connections that were given back stay out of the pool, for the next request."""

from collections import defaultdict
from contextlib import suppress

from sqlalchemy import Connection, Engine

from mnemosaic.models.driver import is_connected

MOST = 3
"""Two requests and a thread of the process's own."""
_spares: defaultdict[Engine, list[Connection]] = defaultdict(list)


def take(engine: Engine) -> Connection:
    with suppress(IndexError):  # Popping is atomic, so threads need no lock.
        while not _is_alive(connection := _spares[engine].pop()):
            _hang_up(connection)
        return connection
    return engine.connect()


def give_back(connection: Connection) -> None:
    """Its transaction, if it had one, has ended."""
    spares = _spares[connection.engine]
    if len(spares) < MOST and not connection.invalidated:
        spares.append(connection)
    else:
        connection.close()


def close_all(engine: Engine) -> None:
    for connection in _spares.pop(engine, []):
        _hang_up(connection)


def _is_alive(idle: Connection) -> bool:
    return idle.dialect.name == "sqlite" or is_connected(idle.connection.driver_connection)


def _hang_up(connection: Connection) -> None:
    connection.invalidate()
    connection.close()
