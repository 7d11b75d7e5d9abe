"""One use case, one transaction.

On SQLite a writer holds the whole database. On PostgreSQL it locks rows, always in this order:
the player, the game (a chain or a lobby, say), its turns, their timers.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

from sqlalchemy import inspect
from sqlalchemy.exc import DBAPIError, IntegrityError, InvalidRequestError
from sqlalchemy.orm.exc import ObjectDeletedError, StaleDataError
from sqlalchemy.orm.util import identity_key

from mnemosaic.models import driver, engine, records, waits
from mnemosaic.models.base import Base, Record, db, is_sqlite
from mnemosaic.models.engine import Durability
from mnemosaic.models.lease import Attempt, Lease
from mnemosaic.models.queries import Query
from mnemosaic.rules.messages import _
from mnemosaic.services import stuck_locks
from mnemosaic.services.errors import NotFound
from mnemosaic.services.sqlite_writers import turn_to_write

P = ParamSpec("P")
R = TypeVar("R")
Row = TypeVar("Row", bound=Base | Record)
Found = TypeVar("Found", bound=Record)

ATTEMPTS = 4
CLEARED_AWAY = _("This was cleared away a moment ago.")
_POSTGRESQL_DEADLOCK = "40P01"


def transaction(use_case: Callable[P, R]) -> Callable[P, R]:
    """A use case that another calls joins that one's transaction."""
    return _in_transaction(use_case, Durability.SYNCED)


def light_transaction(use_case: Callable[P, R]) -> Callable[P, R]:
    """For drafts, claims and heartbeats, which are soon written again."""
    return _in_transaction(use_case, Durability.LIGHT)


def lock(row: Row) -> Row:
    """Hold this row until the commit, and bring it up to date in place.

    Its related rows are then read on their next use. Any other record stays as it was.
    """
    db.lease.flush()
    if isinstance(row, Base):
        _lock_tracked(row)
    else:
        _lock_record(row)
    return row


def lock_by_id(kind: type[Record], row_id: int) -> None:
    """For a row that need not be read."""
    unread = records.new(kind, id=row_id)
    if not _is_held(key := records.name_of(unread)):
        _ask_for(key)
        records.read_again(unread, locks=True)


def read_and_lock(query: Query[Found], row_id: int, **values: Any) -> Found | None:
    """In one statement, by a query that locks the row with this `id`, if it finds it."""
    key = cast(Hashable, identity_key(query.model, row_id))
    if _is_held(key):
        return query.first(id=row_id, **values)
    _ask_for(key)
    if (record := query.first(id=row_id, **values)) is None:
        _locks().remove(key)  # It was asked for, and not taken.
    return record


def start_reading() -> None:
    """Forget what a use case has left in memory, so that a page and its stamp share a snapshot."""
    db.lease.expire()


def _in_transaction(use_case: Callable[P, R], durability: Durability) -> Callable[P, R]:
    @wraps(use_case)
    def run(*args: P.args, **kwargs: P.kwargs) -> R:
        if db.lease.attempt:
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
    lease = db.lease
    # Whatever the request has read so far was read without a lock.
    lease.rollback()
    lease.expire()
    with _noting_stuck_locks(lease), _turn_to_write(lease):
        try:
            is_impatient = stuck_locks.is_stuck(lease.engine)
            engine.begin_writing(lease.connection, durability, is_impatient=is_impatient)
            result = work()
            lease.commit()
        except BaseException:
            lease.rollback()
            raise
    return result


@contextmanager
def _noting_stuck_locks(lease: Lease) -> Iterator[None]:
    """If any wait of an attempt runs out, all its locks count as stuck."""
    # SQLite has one lock, for which its engine stands.
    attempt = lease.attempt = Attempt({lease.engine} if is_sqlite() else set())
    try:
        yield
    except DBAPIError as error:
        if waits.is_locked_out(error):
            stuck_locks.note(attempt.locks)
        raise
    finally:
        lease.attempt = None
    stuck_locks.forget(attempt.locks)


def _turn_to_write(lease: Lease) -> AbstractContextManager[None]:
    if not is_sqlite():
        return nullcontext()
    is_stuck = stuck_locks.is_stuck(lease.engine)
    return turn_to_write(waits.BRIEF_SECONDS if is_stuck else waits.WRITERS_SECONDS)


def _lost_a_race(error: Exception) -> bool:
    """The next attempt will see the winner's rows, and answer accordingly."""
    if not isinstance(error, DBAPIError):
        return True
    deadlocked = getattr(error.orig, "sqlstate", None) == _POSTGRESQL_DEADLOCK
    return deadlocked or isinstance(error, IntegrityError)


def _lock_record(record: Record) -> None:
    if not _is_held(key := records.name_of(record)):
        _ask_for(key)
        records.read_again(record, locks=True)
    elif records.may_be_stale(record):
        records.read_again(record)


def _lock_tracked(row: Any) -> None:
    state = inspect(row)
    if not _is_held(state.key):
        _ask_for(state.key)
        try:  # Its columns alone. Rows that were joined to it would come as before the wait.
            db.session.refresh(row, state.mapper.column_attrs.keys(), {"key_share": True})
        except InvalidRequestError as error:
            raise ObjectDeletedError(state) from error


def _is_held(key: Hashable) -> bool:
    """On SQLite a use case holds every row from its start."""
    return key in _locks() or is_sqlite()


def _ask_for(key: Hashable) -> None:
    """Note the lock. Whoever holds it now may change what the ORM has read, so that is expired."""
    _locks().add(key)
    db.lease.flush()
    db.lease.expire()
    if stuck_locks.is_stuck(key):
        driver.run(db.lease.connection, f"SET LOCAL {waits.setting('lock', waits.BRIEF_SECONDS)}")


def _locks() -> set[Hashable]:
    if (attempt := db.lease.attempt) is None:
        raise RuntimeError("Only a use case can lock a row.")
    return attempt.locks
