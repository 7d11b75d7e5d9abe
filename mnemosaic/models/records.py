"""Storing and changing records: rows as plain values (docs/architecture.md, "Records and the ORM").

`add` and `write` reach the database at once. A record is a copy of its row as it was read, and
does not follow what is written through another copy. So a step reads what it is about to change.
"""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Select, and_, bindparam, insert, update
from sqlalchemy.orm.exc import ObjectDeletedError

from mnemosaic.models import tracking
from mnemosaic.models.base import Base, Record, Shape, db
from mnemosaic.models.queries import Query
from mnemosaic.models.statements import Statement

R = TypeVar("R", bound=Record)
Row = TypeVar("Row", bound=Base)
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


def get(kind: type[R], row_id: int | None) -> R | None:
    return None if row_id is None else _by_key(kind.shape(), False).first(key_id=row_id)


def get_one(kind: type[R], row_id: int) -> R:
    return found(get(kind, row_id))


def found(row: T | None) -> T:
    """For one that was there a moment ago. A use case that misses it is run again."""
    if row is None:
        raise ObjectDeletedError(None, "The row has been deleted.")  # type: ignore[arg-type]
    return row


def add(kind: type[R], **values: Any) -> R:
    """One INSERT, at once, of these values and the other columns' defaults."""
    shape = kind.shape()
    record = attach(kind(), **shape.defaults | values)
    (key,) = _inserting(shape)(**vars(record))
    return attach(record, **dict(zip(shape.key, key, strict=True)))


def write(row: Record, **values: Any) -> None:
    """One UPDATE, at once, of the values that differ from `row`'s, which then has them too.

    So `row` must have been read under its own lock or its game's.
    """
    changes = {name: value for name, value in values.items() if getattr(row, name) != value}
    if changes:
        new_values = {f"to_{name}": value for name, value in changes.items()}
        _updating(row.shape(), tuple(changes))(**_key(row), **new_values)
        vars(row).update(changes)
        tracking.expire_row(name_of(row), unless=row)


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


def read_again(record: Record, *, locks: bool = False) -> None:
    """It also forgets the rows that are related to it."""
    fresh = found(_by_key(record.shape(), locks).first(**_key(record)))
    vars(record).clear()
    vars(record).update(vars(fresh))


def tracked(model: type[Row], record: Record) -> Row:
    """The same row in the ORM, which writes whatever is set on it."""
    return record if isinstance(record, model) else found(db.session.get(model, name_of(record)[1]))


def name_of(record: Record) -> Any:
    """What the ORM calls this row."""
    return record.shape().model, tuple(_key(record).values()), None


def name_by_id(model: type[Base], row_id: int) -> Any:
    return model, (row_id,), None


def _key(record: Record) -> dict[str, Any]:
    key = {f"key_{name}": getattr(record, name) for name in record.shape().key}
    assert None not in key.values(), "a row that is not yet stored has no key"
    return key


def _has_key(shape: Shape) -> ColumnElement[bool]:
    return and_(*(shape.columns[name] == bindparam(f"key_{name}") for name in shape.key))


@cache
def _by_key(shape: Shape, locks: bool) -> Query[Any]:
    def narrow(rows: Select[Any]) -> Select[Any]:
        row = rows.where(_has_key(shape))
        return row.with_for_update(key_share=True) if locks else row

    return Query(shape.kind, narrow)


@cache
def _inserting(shape: Shape) -> Statement:
    values = {name: column for name, column in shape.columns.items() if name != "id"}
    row = insert(shape.model.__table__).values({v: bindparam(k) for k, v in values.items()})
    return Statement(lambda: row.returning(*(shape.columns[name] for name in shape.key)))


@cache
def _updating(shape: Shape, names: tuple[str, ...]) -> Statement:
    row = update(shape.model.__table__).where(_has_key(shape))
    return Statement(lambda: row.values({shape.columns[k]: bindparam(f"to_{k}") for k in names}))
