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
from typing import ParamSpec, TypeVar

from sqlalchemy import inspect
from sqlalchemy.exc import DBAPIError, IntegrityError, InvalidRequestError
from sqlalchemy.orm.exc import ObjectDeletedError, StaleDataError

from mnemosaic.models import waits
from mnemosaic.models.base import Base, db, is_sqlite
from mnemosaic.models.engine import IMPATIENT, WRITES, Durability
from mnemosaic.services.errors import NotFound
from mnemosaic.services.sqlite_writers import turn_to_write

P = ParamSpec("P")
R = TypeVar("R")
Row = TypeVar("Row", bound=Base)

ATTEMPTS = 4
STUCK_SECONDS = 30
"""A stuck lock that nobody has tried for this long is forgotten."""
_HELD = "mnemosaic_held"
_POSTGRESQL_DEADLOCK = "40P01"
_stuck_at: dict[Hashable, float] = {}


def transaction(use_case: Callable[P, R]) -> Callable[P, R]:
    return _in_transaction(use_case, Durability.SYNCED)


def light_transaction(use_case: Callable[P, R]) -> Callable[P, R]:
    """For drafts, claims and heartbeats, which are soon written again."""
    return _in_transaction(use_case, Durability.LIGHT)


def lock(row: Row) -> Row:
    """Hold this row until the commit, and forget all that was read while others could change it."""
    session = db.session()
    session.flush()
    held, state = session.info[_HELD], inspect(row)
    if not is_sqlite() and state.key not in held:
        held.add(state.key)
        if _is_stuck(state.key):
            brief = waits.setting("lock", waits.BRIEF_SECONDS)
            session.connection().exec_driver_sql(f"SET LOCAL {brief}")
        session.expire_all()
        # Its columns alone. Rows that were joined to it would come as they were before the wait.
        columns = state.mapper.column_attrs.keys()
        try:
            session.refresh(row, columns, with_for_update={"key_share": True})
        except InvalidRequestError as error:
            raise ObjectDeletedError(state) from error
    return row


def start_reading() -> None:
    """Forget what a use case has left in memory, so that a page and its stamp share a snapshot."""
    db.session.expire_all()


def _in_transaction(use_case: Callable[P, R], durability: Durability) -> Callable[P, R]:
    @wraps(use_case)
    def run(*args: P.args, **kwargs: P.kwargs) -> R:
        if db.session.info.get(WRITES):
            return use_case(*args, **kwargs)
        for _ in range(ATTEMPTS - 1):
            try:
                return _attempt(lambda: use_case(*args, **kwargs), durability)
            except (DBAPIError, ObjectDeletedError, StaleDataError) as error:
                if not _lost_a_race(error):
                    raise
        try:
            return _attempt(lambda: use_case(*args, **kwargs), durability)
        except ObjectDeletedError as error:  # One of the rows that it was called with.
            raise NotFound("This was cleared away a moment ago.") from error

    return run


def _attempt(work: Callable[[], R], durability: Durability) -> R:
    session = db.session()
    # Whatever the request has read so far was read without a lock.
    session.rollback()
    session.expire_all()
    with _holding() as held:
        session.info.update({WRITES: True, _HELD: held})
        try:
            is_impatient = any(map(_is_stuck, held))
            session.connection(execution_options={WRITES: durability, IMPATIENT: is_impatient})
            result = work()
            session.commit()
        except BaseException:
            session.rollback()
            raise
        finally:
            session.info[WRITES] = False
    return result


@contextmanager
def _holding() -> Iterator[set[Hashable]]:
    """The locks that a use case asks for. If any of its waits runs out, they all count as stuck."""
    held: set[Hashable] = set()
    with ExitStack() as turn:
        try:
            if is_sqlite():
                held.add(db.engine)
                patience = waits.BRIEF_SECONDS if _is_stuck(db.engine) else waits.WRITERS_SECONDS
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
