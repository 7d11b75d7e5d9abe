"""One use case, one transaction.

On SQLite a writer holds the whole database. On PostgreSQL it locks rows, always in this order:
the player, the game (a chain or a lobby, say), its turns, their timers.
"""

from collections.abc import Callable, Hashable
from contextlib import nullcontext
from functools import partial, wraps
from typing import Any, ParamSpec, TypeVar

from sqlalchemy import inspect
from sqlalchemy.exc import DBAPIError, IntegrityError, InvalidRequestError
from sqlalchemy.orm.exc import ObjectDeletedError, StaleDataError

from mnemosaic.models import records, waits
from mnemosaic.models.base import Base, Record, db, is_sqlite
from mnemosaic.models.engine import Durability
from mnemosaic.models.queries import Query
from mnemosaic.models.statements import Statement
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


def read_locked(query: Query[Found], row_id: int, **values: Any) -> Found | None:
    """Read the row with this `id` by a query that locks it until the commit."""
    is_new = _ask_for(key := records.name_by_id(query.model, row_id))
    record = query.first(id=row_id, **values)
    if is_new and record is None:
        _locks().remove(key)
    return record


def lock_unread(locking: Statement, row_id: int) -> None:
    """Hold until the commit what this statement selects for update, given an `id`."""
    if _ask_for((locking, row_id)):
        locking(id=row_id)


def lock(row: Row) -> Row:
    """Hold a row that is already at hand until the commit, and bring it up to date in place."""
    db.lease.flush()
    if isinstance(row, Base):
        _lock_tracked(row)
    else:
        _lock_record(row)
    return row


def start_reading() -> None:
    """Forget what a use case has left in memory, so that a page and its stamp share a snapshot."""
    db.lease.expire()


def _in_transaction(use_case: Callable[P, R], durability: Durability) -> Callable[P, R]:
    @wraps(use_case)
    def run(*args: P.args, **kwargs: P.kwargs) -> R:
        work = partial(use_case, *args, **kwargs)
        if db.lease.locks is not None:
            return work()
        for _try in range(ATTEMPTS - 1):
            try:
                return _attempt(work, durability)
            except (DBAPIError, ObjectDeletedError, StaleDataError) as error:
                if not _lost_a_race(error):
                    raise
        try:
            return _attempt(work, durability)
        except ObjectDeletedError as error:  # One of the rows that it was called with.
            raise NotFound(CLEARED_AWAY) from error

    return run


def _attempt(work: Callable[[], R], durability: Durability) -> R:
    lease = db.lease
    # Whatever the request has read so far was read without a lock.
    lease.rollback()
    lease.expire()
    is_one_lock = lease.engine.name == "sqlite"  # For which its engine stands.
    is_stuck = stuck_locks.is_stuck(lease.engine)
    locks = lease.locks = {lease.engine} if is_one_lock else set()
    try:
        with turn_to_write(is_impatient=is_stuck) if is_one_lock else nullcontext():
            try:
                lease.line.begin(durability, is_impatient=is_stuck)
                result = work()
                lease.commit()
            except BaseException:
                lease.rollback()
                raise
    except DBAPIError as error:
        if waits.is_locked_out(error):
            stuck_locks.note(locks)
        raise
    finally:
        lease.locks = None
    stuck_locks.forget(locks)
    return result


def _lost_a_race(error: Exception) -> bool:
    """The next attempt will see the winner's rows, and answer accordingly."""
    if not isinstance(error, DBAPIError):
        return True
    deadlocked = getattr(error.orig, "sqlstate", None) == _POSTGRESQL_DEADLOCK
    return deadlocked or isinstance(error, IntegrityError)


def _lock_record(record: Record) -> None:
    """Once is enough, unless the ORM may have changed its row since."""
    if record not in _locks() or db.lease.session is not None:
        _ask_for(records.name_of(record))
        records.read_again(record, locks=True)
        _locks().add(record)


def _lock_tracked(row: Any) -> None:
    state = inspect(row)
    if _ask_for(state.key):
        try:  # Its columns alone. Rows that were joined to it would come as before the wait.
            db.session.refresh(row, state.mapper.column_attrs.keys(), {"key_share": True})
        except InvalidRequestError as error:
            raise ObjectDeletedError(state) from error


def _ask_for(key: Hashable) -> bool:
    """Get ready to wait for a lock. False if it is held already, as on SQLite all are."""
    if key in _locks() or is_sqlite():
        return False
    _locks().add(key)
    db.lease.flush()
    db.lease.expire()  # Whoever holds it now may change what the ORM has read.
    if stuck_locks.is_stuck(key):
        db.lease.line.run(f"SET LOCAL {waits.setting('lock', waits.BRIEF_SECONDS)}")
    return True


def _locks() -> set[Hashable]:
    if (locks := db.lease.locks) is None:
        raise RuntimeError("Only a use case can lock a row.")
    return locks
