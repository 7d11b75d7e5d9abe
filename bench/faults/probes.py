"""Timers whose jobs have nothing to do. They show whether each queue is being worked."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import count

from sqlalchemy import (
    ColumnElement,
    Connection,
    NullPool,
    create_engine,
    delete,
    exists,
    func,
    insert,
    select,
)

from mnemosaic import clock
from mnemosaic.models.timers import Heartbeat, Timer, TimerKind
from mnemosaic.models.turns import Turn, TurnState

KINDS = (TimerKind.TURN, TimerKind.GUEST)
"""One of each queue."""
FIRST_SUBJECT = 1_000_000_000
"""The id of no turn and no player."""


class Probes:
    def __init__(self, url: str) -> None:
        # A connection that stayed open would spare SQLite its recovery after a crash.
        patience = {"timeout": 60} if url.startswith("sqlite") else {}
        self._engine = create_engine(url, poolclass=NullPool, connect_args=patience)
        self._subjects = count(FIRST_SUBJECT)

    def set(self, how_many: int) -> datetime:
        """Returns when they are due."""
        now = clock.now()
        rows = [
            {"kind": kind, "subject": next(self._subjects), "due_at": now, "claimable_at": now}
            for _ in range(how_many)
            for kind in KINDS
        ]
        with self._engine.begin() as connection:
            connection.execute(insert(Timer), rows)
        return now

    @contextmanager
    def failing_picture(self) -> Iterator[None]:
        """It was asked for yesterday, and is of a chain that does not exist."""
        then, subject = clock.now() - timedelta(days=1), next(self._subjects)
        row = {"kind": TimerKind.PICTURES, "subject": subject, "due_at": then, "claimable_at": then}
        with self._engine.begin() as connection:
            connection.execute(insert(Timer), row)
        yield
        with self._engine.begin() as connection:
            connection.execute(delete(Timer).filter_by(kind=TimerKind.PICTURES, subject=subject))

    @contextmanager
    def watching(self) -> Iterator["Watch"]:
        with self._engine.connect() as connection:
            yield Watch(connection.execution_options(isolation_level="AUTOCOMMIT"))

    def empty_the_log(self) -> bool:
        """SQLite writes over its old log, which needs no room, so a full disk could go unfelt."""
        with self._engine.connect() as connection:
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()


class Watch:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def has_done(self, due_by: datetime) -> bool:
        """The site's own timers count too."""
        return not self._any(Timer.due_at <= due_by)

    def has_claimed(self, due_at: datetime) -> bool:
        return not self._any((Timer.due_at == due_at) & (Timer.claimable_at == due_at))

    def has_a_failing_picture(self) -> bool:
        return self._any((Timer.kind == TimerKind.PICTURES) & (Timer.failures > 0))

    def downtime(self) -> float:
        return (self._connection.scalar(select(Heartbeat.downtime_ms)) or 0) / 1000

    def lapsed_turns(self) -> int:
        lapsed = select(func.count()).where(Turn.state == TurnState.LAPSED)
        return self._connection.scalar(lapsed) or 0

    def _any(self, condition: ColumnElement[bool]) -> bool:
        return bool(self._connection.scalar(select(exists().where(condition))))
