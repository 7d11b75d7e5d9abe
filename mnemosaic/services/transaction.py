"""One use case, one transaction."""

from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec, TypeVar

from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.orm.exc import ObjectDeletedError, StaleDataError

from mnemosaic.models import tracking
from mnemosaic.models.base import db
from mnemosaic.models.engine import Durability
from mnemosaic.rules.messages import _
from mnemosaic.services import locks
from mnemosaic.services.errors import NotFound
from mnemosaic.services.locks import Row as Row
from mnemosaic.services.locks import lock as lock

P = ParamSpec("P")
R = TypeVar("R")

ATTEMPTS = 4
CLEARED_AWAY = _("This was cleared away a moment ago.")
_POSTGRESQL_DEADLOCK = "40P01"


def transaction(use_case: Callable[P, R]) -> Callable[P, R]:
    """Commit when it returns, and roll back if it raises. One that another calls joins that one."""
    return _in_transaction(use_case, Durability.SYNCED)


def light_transaction(use_case: Callable[P, R]) -> Callable[P, R]:
    """For drafts, claims and heartbeats, which are soon written again."""
    return _in_transaction(use_case, Durability.LIGHT)


def start_reading() -> None:
    """Forget what a use case has left in memory, so that a page and its stamp share a snapshot."""
    tracking.expire_all()


def _in_transaction(use_case: Callable[P, R], durability: Durability) -> Callable[P, R]:
    @wraps(use_case)
    def run(*args: P.args, **kwargs: P.kwargs) -> R:
        work = partial(use_case, *args, **kwargs)
        if db.lease.is_in_a_use_case:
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
    tracking.expire_all()
    with locks.as_a_writer():
        try:
            lease.begin(durability)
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
