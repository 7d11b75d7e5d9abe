"""Keeping the ORM in step with statements that go round it.

Each of these does nothing unless the request has opened the ORM's session.
"""

from typing import Any

from mnemosaic.models.base import db


def flush() -> None:
    """So that a statement sees what was changed through the ORM."""
    if (session := db.lease.session) is not None:
        session.flush()


def expire_all() -> None:
    if (session := db.lease.session) is not None:
        session.expire_all()


def expire_row(identity: Any, *, unless: object) -> None:
    """After a statement has changed it."""
    if (session := db.lease.session) is not None:
        row = session.identity_map.get(identity)
        if row is not None and row is not unless:
            session.expire(row)


def expire_column(models: tuple[type, ...], name: str) -> None:
    """After a statement has changed it in many rows."""
    if (session := db.lease.session) is not None:
        for row in session.identity_map.values():
            if isinstance(row, models):
                session.expire(row, [name])
