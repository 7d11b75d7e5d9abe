"""Records: rows as plain values, without the ORM (docs/architecture.md, "Records and the ORM").

`get` is one SELECT, `add` one INSERT and `write` one UPDATE, each at once. Assigning to a record
raises. It holds its row as it was read, and does not follow what is written through another copy.
"""

from functools import cache
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Select, and_, bindparam, insert, update
from sqlalchemy.orm.exc import ObjectDeletedError

from mnemosaic.models import tracking
from mnemosaic.models.base import Base, Record, Shape, db
from mnemosaic.models.queries import Query
from mnemosaic.models.statements import Statement

R = TypeVar("R", bound=Record)
Row = TypeVar("Row", bound=Base)
T = TypeVar("T")


def get(kind: type[R], row_id: int | None) -> R | None:
    return None if row_id is None else _by_key(kind.shape(), False).first(key_id=row_id)


def get_one(kind: type[R], row_id: int) -> R:
    return still_there(get(kind, row_id))


def still_there(row: T | None) -> T:
    """If it has been deleted meanwhile, the use case has lost a race, and is run again."""
    if row is None:
        raise ObjectDeletedError(None, "The row has been deleted.")  # type: ignore[arg-type]
    return row


def add(kind: type[R], **values: Any) -> R:
    """One INSERT, at once, of these values and the other columns' defaults."""
    shape = kind.shape()
    columns = shape.defaults | values
    (key,) = _inserting(shape)(**columns)
    record = kind()
    vars(record).update(columns, **dict(zip(shape.key, key, strict=True)))
    return record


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


def reload_for_update(record: Record) -> None:
    """It also forgets the rows that are related to it."""
    fresh = still_there(_by_key(record.shape(), True).first(**_key(record)))
    vars(record).clear()
    vars(record).update(vars(fresh))


def tracked(model: type[Row], record: Record) -> Row:
    """The same row in the ORM, which writes whatever is set on it."""
    if isinstance(record, model):
        return record
    return still_there(db.session.get(model, tuple(_key(record).values())))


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
