"""The one connection that a request or a job holds, from its first statement until it ends.

Records and the ORM share it, and so share each transaction. The ORM's `session` is opened only when
something asks for it, which a room's turn never does.
"""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from mnemosaic.models import beginnings, driver, spare_connections
from mnemosaic.models.beginnings import Durability


class Lease:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.session: Session | None = None
        self.locks: set[Hashable] | None = None
        """Of the use case under way, if there is one."""
        self._connection: Connection | None = None
        self._known: dict[Hashable, Any] = {}

    @property
    def connection(self) -> Connection:
        if self._connection is None:
            self._connection = spare_connections.take(self.engine)
        return self._connection

    @property
    def is_in_a_use_case(self) -> bool:
        return self.locks is not None

    def begin(self, durability: Durability | None = None) -> Connection:
        beginnings.begin(self.connection, durability)
        return self.connection

    def commit(self) -> None:
        self._known.clear()
        if self.session is not None:
            Session.commit(self.session)  # It commits the connection only if it has used it.
        if self._connection is not None:
            driver.commit(self._connection)

    def rollback(self) -> None:
        self._undo(Session.rollback)

    def release(self) -> None:
        """Undo what is not committed, and give the connection back."""
        self._undo(Session.close)
        connection, self._connection = self._connection, None
        if connection is not None:
            spare_connections.give_back(connection)

    def end(self) -> None:
        """The next statement starts afresh."""
        self.release()
        self.session = None

    def snapshot(self) -> dict[Hashable, Any]:
        """All that is read from now on is of one moment. What is put here lasts as long as that."""
        self.begin()
        return {} if self.is_in_a_use_case else self._known

    def _undo(self, end_session: Callable[[Session], None]) -> None:
        self._known.clear()
        if self.session is not None:
            with suppress(DBAPIError):  # The driver's rollback will meet it too.
                end_session(self.session)
        if self._connection is not None:
            driver.rollback(self._connection)
