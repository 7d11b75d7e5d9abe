"""One use case, one transaction.

On SQLite a writer holds the whole database. On PostgreSQL it locks rows, always in this order:
the player, the game (a chain or a lobby, say), its turns, their timers.

A lock that has outlasted one wait is **stuck**. Until a use case gets through it, this process
waits for it only briefly, so that players who keep trying leave its threads to everyone else.
"""

import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, inspect
from sqlalchemy.exc import DBAPIError, IntegrityError, InvalidRequestError
from sqlalchemy.orm.exc import ObjectDeletedError, StaleDataError

from mnemosaic.models import driver, records, waits
from mnemosaic.models.base import Base, Record, db, is_sqlite
from mnemosaic.models.engine import IMPATIENT, WRITES, Durability
from mnemosaic.models.lease import Lease
from mnemosaic.rules.messages import _
from mnemosaic.services.errors import NotFound
from mnemosaic.services.sqlite_writers import turn_to_write

P = ParamSpec("P")
R = TypeVar("R")
Row = TypeVar("Row", bound=Base | Record)

ATTEMPTS = 4
CLEARED_AWAY = _("This was cleared away a moment ago.")
STUCK_SECONDS = 30
"""A stuck lock that nobody has tried for this long is forgotten."""
_POSTGRESQL_DEADLOCK = "40P01"
_stuck_at: dict[Hashable, float] = {}


def transaction(use_case: Callable[P, R]) -> Callable[P, R]:
    return _in_transaction(use_case, Durability.SYNCED)


def light_transaction(use_case: Callable[P, R]) -> Callable[P, R]:
    """For drafts, claims and heartbeats, which are soon written again."""
    return _in_transaction(use_case, Durability.LIGHT)


def lock(row: Row) -> Row:
    """Hold this row until the commit, and forget all that was read while others could change it.

    A record is refreshed in place, unless it is known to be current. Any other record stays as it
    was, unless it is reached through this one. On SQLite the transaction already holds every row.
    """
    held = db.lease
    held.flush()
    must_wait = _note_lock(
        held, inspect(row).key if isinstance(row, Base) else records.name_of(row)
    )
    if isinstance(row, Record) and not isinstance(row, Base):
        # It is current only if this attempt read it, and the ORM cannot have changed it since.
        if must_wait or held.session or row.read_under is not held.locks:
            records.read_again(row, locks=must_wait)
    elif must_wait:
        _lock_in_the_orm(row)
    return row


def lock_by_id(kind: type[Record], row_id: int) -> bool:
    """For a row that need not be read. Returns whether what was read before may be out of date."""
    named = records.new(kind, id=row_id)
    if must_wait := _note_lock(db.lease, records.name_of(named)):
        records.read_again(named, locks=True)
    return must_wait


def start_reading() -> None:
    """Forget what a use case has left in memory, so that a page and its stamp share a snapshot."""
    db.lease.expire()


def _note_lock(held: Lease, key: Hashable) -> bool:
    """Whether the use case has yet to wait for this row."""
    if held.locks is None:
        raise RuntimeError("Only a use case can lock a row.")
    if is_sqlite() or key in held.locks:
        return False
    held.locks.add(key)
    held.flush()
    held.expire()
    if _is_stuck(key):
        driver.run(held.connection, f"SET LOCAL {waits.setting('lock', waits.BRIEF_SECONDS)}")
    return True


def _lock_in_the_orm(row: Any) -> None:
    # Its columns alone. Rows that were joined to it would come as they were before the wait.
    state = inspect(row)
    try:
        db.session.refresh(row, state.mapper.column_attrs.keys(), {"key_share": True})
    except InvalidRequestError as error:
        raise ObjectDeletedError(state) from error


def _in_transaction(use_case: Callable[P, R], durability: Durability) -> Callable[P, R]:
    @wraps(use_case)
    def run(*args: P.args, **kwargs: P.kwargs) -> R:
        if db.lease.locks is not None:
            return use_case(*args, **kwargs)
        for _try in range(ATTEMPTS - 1):
            try:
                return _attempt(lambda: use_case(*args, **kwargs), durability)
            except (DBAPIError, ObjectDeletedError, StaleDataError) as error:
                if not _lost_a_race(error):
                    raise
        try:
            return _attempt(lambda: use_case(*args, **kwargs), durability)
        except ObjectDeletedError as error:  # One of the rows that it was called with.
            raise NotFound(CLEARED_AWAY) from error

    return run


def _attempt(work: Callable[[], R], durability: Durability) -> R:
    held = db.lease
    # Whatever the request has read so far was read without a lock.
    held.rollback()
    held.expire()
    with _holding(held.engine) as locks:
        held.locks = locks
        try:
            _begin(held.connection, durability, is_impatient=any(map(_is_stuck, locks)))
            result = work()
            held.commit()
        except BaseException:
            held.rollback()
            raise
        finally:
            held.locks = None
    return result


def _begin(connection: Connection, durability: Durability, *, is_impatient: bool) -> None:
    try:
        connection.execution_options(**{WRITES: durability, IMPATIENT: is_impatient}).begin()
    finally:
        connection.execution_options(**{WRITES: None})


@contextmanager
def _holding(engine: Engine) -> Iterator[set[Hashable]]:
    """The locks that a use case asks for. If any of its waits runs out, they all count as stuck."""
    held: set[Hashable] = set()
    with ExitStack() as turn:
        try:
            if is_sqlite():
                held.add(engine)
                patience = waits.BRIEF_SECONDS if _is_stuck(engine) else waits.WRITERS_SECONDS
                turn.enter_context(turn_to_write(patience))
            yield held
        except DBAPIError as error:
            if waits.is_locked_out(error):
                _forget([key for key in _stuck_at.copy() if not _is_stuck(key)])
                _stuck_at.update(dict.fromkeys(held, time.monotonic()))
            raise
        _forget(held)


def _is_stuck(key: Hashable) -> bool:
    since = _stuck_at.get(key)
    return since is not None and time.monotonic() < since + STUCK_SECONDS


def _forget(keys: Iterable[Hashable]) -> None:
    for key in keys:
        _stuck_at.pop(key, None)


def _lost_a_race(error: Exception) -> bool:
    """The next attempt will see the winner's rows, and answer accordingly."""
    if not isinstance(error, DBAPIError):
        return True
    deadlocked = getattr(error.orig, "sqlstate", None) == _POSTGRESQL_DEADLOCK
    return deadlocked or isinstance(error, IntegrityError)
