"""Flask-SQLAlchemy, with a lease for each request or job, and its session on that lease."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import flask_sqlalchemy.session
from sqlalchemy import Connection, Engine, MetaData

from mnemosaic.models.lease import Lease

_shared: ContextVar[Lease | None] = ContextVar("shared lease", default=None)


@contextmanager
def shared_lease(engine: Engine) -> Iterator[Lease]:
    """For requests that are answered one after the other, and may as well read one snapshot."""
    token = _shared.set(lease := Lease(engine))
    try:
        yield lease
    finally:
        _shared.reset(token)
        lease.end()


class LeasedSession(flask_sqlalchemy.session.Session):
    """Whatever ends its transaction ends the lease's too, even if it had not joined that one."""

    def __init__(self, db: "Database", **options: Any) -> None:
        super().__init__(db, **options, join_transaction_mode="control_fully")
        self._lease = db.lease
        self._lease.session = self

    def get_bind(self, *args: Any, **kwargs: Any) -> Connection:
        return self._lease.begin()

    def commit(self) -> None:
        self._lease.commit()

    def rollback(self) -> None:
        self._lease.rollback()

    def close(self) -> None:
        self._lease.release()


class Database(flask_sqlalchemy.SQLAlchemy):
    """A lease has the scope that a session has: the application's context."""

    def __init__(self, metadata: MetaData) -> None:
        options = {"class_": LeasedSession, "expire_on_commit": False}
        super().__init__(metadata=metadata, session_options=options)
        self.scope = self.session.registry.scopefunc
        self._leases: dict[Hashable, Lease] = {}

    @property
    def lease(self) -> Lease:
        lease = self._leases.get(scope := self.scope())
        return lease or self._leases.setdefault(scope, _shared.get() or Lease(self.engine))

    def _teardown_session(self, exc: BaseException | None) -> None:
        self.end_lease()

    def end_lease(self, error: BaseException | None = None) -> None:
        """After a request or a job. A shared one goes on, unless it holds the ORM's rows."""
        if lease := self._leases.pop(self.scope(), None):
            if lease.session:
                self.session.registry.clear()
            if lease.session or lease is not _shared.get():
                lease.end()
