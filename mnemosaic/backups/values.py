"""How a column's values are kept in a backup, in a form that both databases share."""

import json
from collections.abc import Callable, Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Any
from uuid import UUID

import sqlalchemy as sa

Convert = Callable[[Any], Any]

# Whatever is not here is a number, a text or a truth value, which JSON has too.
_AS_TEXT: list[tuple[type[Any], Convert, Convert]] = [
    (sa.DateTime, datetime.isoformat, datetime.fromisoformat),
    (sa.Date, date.isoformat, date.fromisoformat),
    (sa.LargeBinary, bytes.hex, bytes.fromhex),
    (sa.Uuid, lambda value: value.hex, UUID),
    (sa.NUMERIC, str, Decimal),
]
_KINDS: list[tuple[type[Any], tuple[type[Any], ...]]] = [
    (sa.Boolean, (bool,)),
    (sa.Integer, (int, float)),  # SQLite keeps a fraction that it is given.
    (sa.Float, (int, float)),
]
"""What a backup holds for such a column. For any other it holds a text."""
_LONGEST_PARSED = 2**20


def selected(column: sa.Column[Any]) -> sa.ColumnElement[Any]:
    """JSON travels as its text: parsing it would confuse its null with SQL's."""
    if isinstance(column.type, sa.JSON):
        return sa.cast(column, sa.Text)
    # A reflected DOUBLE may come as a Decimal, rounded to ten places.
    return sa.type_coerce(column, sa.Double()) if isinstance(column.type, sa.Float) else column


def inserted(column: sa.Column[Any]) -> sa.ColumnClause[Any]:
    return sa.column(column.name, None if isinstance(column.type, sa.JSON) else column.type)


def packer(columns: Sequence[sa.Column[Any]]) -> Callable[[Sequence[Any]], list[Any]]:
    return _converter(columns, [(kind, pack) for kind, pack, _ in _AS_TEXT])


def unpacker(columns: Sequence[sa.Column[Any]]) -> Callable[[Sequence[Any]], list[Any]]:
    return _converter(columns, [(kind, unpack) for kind, _, unpack in _AS_TEXT])


def checker(columns: Sequence[sa.Column[Any]]) -> Callable[[Sequence[Any]], Sequence[Any]]:
    """Raises for a value of the wrong kind, which SQLite would store without a word."""
    allowed = [
        {type(None), *next((ok for kind, ok in _KINDS if isinstance(each.type, kind)), (str,))}
        for each in columns
    ]
    documents = [place for place, each in enumerate(columns) if isinstance(each.type, sa.JSON)]

    def check(row: Sequence[Any]) -> Sequence[Any]:
        if not all(map(set.__contains__, allowed, map(type, row))):
            raise TypeError("a value of the wrong kind")
        for place in documents:
            if row[place] is not None and len(row[place]) <= _LONGEST_PARSED:
                json.loads(row[place])
        return row

    return check


def _converter(
    columns: Sequence[sa.Column[Any]], by_kind: list[tuple[type[Any], Convert]]
) -> Callable[[Sequence[Any]], list[Any]]:
    steps = [
        (position, convert)
        for position, column in enumerate(columns)
        for kind, convert in by_kind
        if isinstance(column.type, kind)
    ]

    def convert_row(row: Sequence[Any]) -> list[Any]:
        values = list(row)
        for position, convert in steps:
            if values[position] is not None:
                values[position] = convert(values[position])
        return values

    return convert_row
