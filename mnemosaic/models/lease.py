"""The one connection that a request or a job holds, from its first statement until it ends.

Statements and the ORM share it, and so share each transaction. The ORM's session is opened only
when something asks for it, which a room's turn never does. Until then, `flush` and the three ways
to `expire` do nothing.
"""

from collections.abc import Hashable
from typing import Any

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from mnemosaic.models import spare_lines
from mnemosaic.models.lines import Line


class Lease:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.session: Session | None = None
        self.locks: set[Hashable] | None = None
        """Of the use case under way, if there is one."""
        self._line: Line | None = None
        self._known: dict[Hashable, Any] = {}

    @property
    def line(self) -> Line:
        if self._line is None:
            self._line = spare_lines.take(self.engine)
        return self._line

    @property
    def connection(self) -> Connection:
        return self.line.connection

    def begin(self) -> None:
        if not (line := self.line).is_in_transaction:
            line.begin()

    def snapshot(self) -> dict[Hashable, Any]:
        """All that is read from now on is of one moment. What is put here lasts as long as that."""
        self.begin()
        return self._known if self.locks is None else {}

    def flush(self) -> None:
        """So that a statement sees what was changed through the ORM."""
        if self.session is not None:
            self.session.flush()

    def expire(self) -> None:
        if self.session is not None:
            self.session.expire_all()

    def expire_one(self, key: Any, *, unless: object) -> None:
        """After a statement has changed this row."""
        if self.session is not None:
            row = self.session.identity_map.get(key)
            if row is not None and row is not unless:
                self.session.expire(row)

    def expire_only(self, models: tuple[type, ...], name: str) -> None:
        """After a statement has changed this attribute of many rows."""
        if self.session is not None:
            for row in self.session.identity_map.values():
                if isinstance(row, models):
                    self.session.expire(row, [name])

    def commit(self) -> None:
        self._known.clear()
        if self.session is not None:
            Session.commit(self.session)
        if self._line is not None:
            self._line.commit()

    def rollback(self) -> None:
        self._known.clear()
        if self.session is not None:
            Session.rollback(self.session)
        if self._line is not None and not self._line.rollback():
            self._give_back()

    def release(self) -> None:
        self._known.clear()
        try:
            if self.session is not None:
                Session.close(self.session)
        finally:
            self._give_back()

    def end(self) -> None:
        """The next statement starts afresh."""
        try:
            self.release()
        except DBAPIError as error:
            if not error.connection_invalidated:  # Then nothing was left to roll back.
                raise
        finally:
            self.session = None

    def _give_back(self) -> None:
        line, self._line = self._line, None
        if line is not None:
            spare_lines.give_back(line)
