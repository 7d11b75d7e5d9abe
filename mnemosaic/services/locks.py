"""Row locks, which a use case holds until its commit. On SQLite it holds them all from its start.

On PostgreSQL they are always taken in this order: the player, the game (a chain or a lobby, say),
its turns, their timers.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, TypeVar

from sqlalchemy import inspect
from sqlalchemy.exc import InvalidRequestError
from sqlalchemy.orm.exc import ObjectDeletedError

from mnemosaic.models import driver, records, tracking, waits
from mnemosaic.models.base import Base, Record, db, is_sqlite
from mnemosaic.models.queries import Query
from mnemosaic.services import stuck_locks
from mnemosaic.services.sqlite_writers import turn_to_write

Row = TypeVar("Row", bound=Base | Record)
Found = TypeVar("Found", bound=Record)


@contextmanager
def as_a_writer() -> Iterator[None]:
    """Around a use case. On SQLite it first waits for the one lock, for which its engine stands."""
    lease = db.lease
    held = lease.locks = {lease.engine} if is_sqlite() else set()
    is_stuck = stuck_locks.is_stuck(lease.engine)
    queue = turn_to_write(is_impatient=is_stuck) if is_sqlite() else nullcontext()
    try:
        with stuck_locks.watching(held), queue:
            yield
    finally:
        lease.locks = None


def lock(row: Row) -> Row:
    """Hold this row until the commit, and reload it, since its last holder may have changed it."""
    if isinstance(row, Base):
        _lock_tracked(row)
    else:
        _prepare_to_lock(records.name_of(row))
        records.reload_for_update(row)
    return row


def read_locked(query: Query[Found], row_id: int, **values: Any) -> Found | None:
    """Lock and read in one statement, by a query that may not want the row with this `id`."""
    name = records.name_by_id(query.model, row_id)
    is_new = _prepare_to_lock(name)
    record = query.first(id=row_id, **values)
    if record is None and is_new:
        _held().remove(name)  # The query did not want the row, and so has not locked it.
    return record


def _lock_tracked(row: Any) -> None:
    tracking.flush()
    state = inspect(row)
    if _prepare_to_lock(state.key):
        try:  # Its columns alone. Rows that were joined to it would come as before the wait.
            db.session.refresh(row, state.mapper.column_attrs.keys(), {"key_share": True})
        except InvalidRequestError as error:
            raise ObjectDeletedError(state) from error


def _prepare_to_lock(name: Hashable) -> bool:
    """Note the lock that the next statement takes. False if it is held already."""
    if name in _held() or is_sqlite():
        return False
    _held().add(name)
    tracking.flush()
    tracking.expire_all()  # Whoever holds it now may change what the ORM has read.
    if stuck_locks.is_stuck(name):
        driver.run(db.lease.connection, f"SET LOCAL {waits.setting('lock', waits.BRIEF_SECONDS)}")
    return True


def _held() -> set[Hashable]:
    if (held := db.lease.locks) is None:
        raise RuntimeError("Only a use case can lock a row.")
    return held
