"""One use case, one transaction. `locks` has the order in which it takes its rows."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial, wraps
from typing import ParamSpec, TypeVar

from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.orm.exc import ObjectDeletedError, StaleDataError

from mnemosaic.models import waits
from mnemosaic.models.base import db, is_sqlite
from mnemosaic.models.engine import Durability
from mnemosaic.models.lease import Lease
from mnemosaic.rules.messages import _
from mnemosaic.services import stuck_locks
from mnemosaic.services.errors import NotFound
from mnemosaic.services.locks import Row as Row
from mnemosaic.services.locks import lock as lock
from mnemosaic.services.sqlite_writers import turn_to_write

P = ParamSpec("P")
R = TypeVar("R")

ATTEMPTS = 4
CLEARED_AWAY = _("This was cleared away a moment ago.")
_POSTGRESQL_DEADLOCK = "40P01"


def transaction(use_case: Callable[P, R]) -> Callable[P, R]:
    """A use case that another calls joins that one's transaction."""
    return _in_transaction(use_case, Durability.SYNCED)


def light_transaction(use_case: Callable[P, R]) -> Callable[P, R]:
    """For drafts, claims and heartbeats, which are soon written again."""
    return _in_transaction(use_case, Durability.LIGHT)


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
    """If any of its waits runs out, all its locks count as stuck."""
    lease = db.lease
    # Whatever the request has read so far was read without a lock.
    lease.rollback()
    lease.expire()
    locks = lease.locks = set()
    # SQLite has one lock, for which its engine stands.
    waited_for = [lease.engine] if is_sqlite() else locks
    try:
        result = _commit_or_undo(lease, work, durability)
    except DBAPIError as error:
        if waits.is_locked_out(error):
            stuck_locks.note(waited_for)
        raise
    finally:
        lease.locks = None
    stuck_locks.forget(waited_for)
    return result


def _commit_or_undo(lease: Lease, work: Callable[[], R], durability: Durability) -> R:
    is_impatient = stuck_locks.is_stuck(lease.engine)
    with turn_to_write(is_impatient=is_impatient) if is_sqlite() else nullcontext():
        try:
            lease.line.begin(durability, is_impatient=is_impatient)
            result = work()
            lease.commit()
        except BaseException:
            lease.rollback()
            raise
    return result


def _lost_a_race(error: Exception) -> bool:
    """The next attempt will see the winner's rows, and answer accordingly."""
    if not isinstance(error, DBAPIError):
        return True
    deadlocked = getattr(error.orig, "sqlstate", None) == _POSTGRESQL_DEADLOCK
    return deadlocked or isinstance(error, IntegrityError)
