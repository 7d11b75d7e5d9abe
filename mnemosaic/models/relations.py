"""The rows that a record leads to, such as `turn.chain`. Each is read once, on first use."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Generic, TypeVar

from mnemosaic.models.base import Base, Record, db

R = TypeVar("R", bound=Record)
T = TypeVar("T")


class related(Generic[T]):
    """A record's attribute that is read on first use. In the model it is a relationship."""

    def __init__(self, read: Callable[[Any], T]) -> None:
        self._read = read

    def __get__(self, record: Any, owner: Any = None) -> T:
        if record is None:
            return self  # type: ignore[return-value]
        value = vars(record)[self._read.__name__] = self._read(record)
        return value


def kept(read: Callable[[R], T]) -> Callable[[R], T]:
    """The same as `related`, for what a service reads about a record."""

    @wraps(read)
    def keeping(record: R) -> T:
        known: dict[str, T] = vars(record)
        if read.__name__ not in known:
            known[read.__name__] = read(record)
        return known[read.__name__]

    return keeping


def attach(record: R, **others: object) -> R:
    """Related rows that are at hand need not be read."""
    vars(record).update(others)
    return record


def has_read(row: Record, name: str) -> bool:
    return name in vars(row)


def forget(row: Record, name: str) -> None:
    """So that these related rows are read again."""
    if isinstance(row, Base):
        db.session.expire(row, [name])
    else:
        vars(row).pop(name, None)
