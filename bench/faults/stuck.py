"""What holds a site up without ending any of it: locks that stay, and forms that never finish."""

import fcntl
import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sqlalchemy import NullPool, create_engine, select, text

from mnemosaic.models.engine import sqlite_file
from mnemosaic.models.lobbies import Lobby, Seat
from mnemosaic.models.turns import Turn, TurnState

_HALF_A_FORM = (
    b"POST /login HTTP/1.1\r\nHost: localhost\r\nContent-Length: 40\r\n"
    b"Content-Type: application/x-www-form-urlencoded\r\n\r\nlogin=ada&pass"
)
_A_WRITER_WAITS = text(
    "SELECT count(*) FROM pg_stat_activity WHERE backend_xid IS NOT NULL "
    "AND state = 'idle in transaction' AND datname = current_database()"
)


@contextmanager
def stuck_lock(url: str) -> Iterator[None]:
    """As an operator's open shell would: on all of SQLite, or on one room that is at Ready."""
    if sqlite_file(url):
        engine = create_engine(url, poolclass=NullPool, connect_args={"timeout": 60})
        with engine.connect() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield
        return
    with create_engine(url, poolclass=NullPool).connect() as connection:
        seats = select(Seat.lobby_id).join(Turn, Turn.player_id == Seat.player_id)
        lobby_id = connection.scalar(seats.where(Turn.state == TurnState.ASSIGNED).limit(1))
        players = select(Seat.player_id).where(Seat.lobby_id == lobby_id)
        connection.execute(select(Lobby.id).where(Lobby.id == lobby_id).with_for_update())
        connection.execute(select(Turn.id).where(Turn.player_id.in_(players)).with_for_update())
        yield


@contextmanager
def watching_writers(url: str) -> Iterator[Callable[[], bool]]:
    """Yields a test of whether a process of the site is in the middle of a write."""
    if file := sqlite_file(url):
        yield lambda: _is_locked(Path(f"{file}-writer"))
        return
    with create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT").connect() as watch:
        yield lambda: bool(watch.scalar(_A_WRITER_WAITS))


@contextmanager
def stalled_forms(port: int, how_many: int) -> Iterator[None]:
    with ExitStack() as stack:
        for _ in range(how_many):
            phone = stack.enter_context(socket.create_connection(("127.0.0.1", port), timeout=30))
            phone.sendall(_HALF_A_FORM)
        yield


def _is_locked(path: Path) -> bool:
    with path.open() as file:
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False
