"""Core statements that are compiled once, and then run on the driver.

The column types still convert every value, both ways.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from sqlalchemy import ARRAY, JSON, ColumnElement, Dialect, Integer, any_, bindparam, func, select
from sqlalchemy.orm import QueryableAttribute
from sqlalchemy.types import TypeEngine

from mnemosaic.models import driver, tracking
from mnemosaic.models.base import db, is_sqlite

Converter = Callable[[Any], Any]


class Statement:
    """It joins the open transaction. A select that finds none stands alone."""

    def __init__(self, build: Callable[[], Any]) -> None:
        """`build` is called for each dialect, and names its values with `bindparam`."""
        self._build = build
        self._compiled: dict[str, _Compiled] = {}

    def __call__(self, **values: Any) -> list[list[Any]]:
        """Its rows, if it has any."""
        raw, converters = self.unconverted(values)
        return [convert(row, converters) for row in raw]

    def value(self, **values: Any) -> Any:
        """The first of its first row, or None."""
        return next((row[0] for row in self(**values)), None)

    def unconverted(self, values: dict[str, Any]) -> tuple[list[Any], list[Converter | None]]:
        tracking.flush()
        lease = db.lease
        dialect = lease.connection.dialect  # Which knows its server only once it has connected.
        compiled = self._compiled.get(dialect.name) or self._compile(dialect)
        connection = lease.begin() if compiled.writes else lease.connection
        parameters, converters = compiled.parameters(values), compiled.converters
        rows = driver.run(connection, compiled.sql, parameters, has_rows=bool(converters))
        return rows, converters

    def _compile(self, dialect: Dialect) -> "_Compiled":
        return self._compiled.setdefault(dialect.name, _Compiled(self._build(), dialect))


def is_among(column: QueryableAttribute[Any], ids: str) -> ColumnElement[bool]:
    """For a `Statement`'s `build`. One value holds the ids, however many they are."""
    if not is_sqlite():
        return any_(bindparam(ids, type_=ARRAY(Integer))) == column
    listed = func.json_each(bindparam(ids, type_=JSON)).table_valued("value")
    return column.in_(select(listed.c.value))


def convert(row: Iterable[Any], converters: Sequence[Converter | None]) -> list[Any]:
    return [each(value) if each else value for value, each in zip(row, converters, strict=True)]


class _Compiled:
    def __init__(self, statement: Any, dialect: Dialect) -> None:
        compiled = statement.compile(dialect=dialect)
        asked = {name: None for name, bind in compiled.binds.items() if bind.required}
        expanded = compiled.construct_expanded_state(asked)
        self.sql, self.writes = expanded.statement, statement.is_dml
        self.converters = [_reader(each.type, dialect) for each in statement.exported_columns]
        self._constants = {k: v for k, v in expanded.parameters.items() if k not in asked}
        self._is_positional = dialect.positional
        self._binds = [
            (name, expanded.processors.get(name) or _binder(compiled.binds.get(name), dialect))
            for name in expanded.positiontup or expanded.parameters
        ]

    def parameters(self, values: dict[str, Any]) -> list[Any] | dict[str, Any]:
        given = self._constants | values
        bound = [each(given[name]) if each else given[name] for name, each in self._binds]
        if self._is_positional:
            return bound
        return {name: value for (name, _), value in zip(self._binds, bound, strict=True)}


@cache
def _reader(kind: TypeEngine[Any], dialect: Dialect) -> Converter | None:
    """A room's requests read the same moments and states again. JSON could be changed in place."""
    convert = kind.dialect_impl(dialect).result_processor(dialect, None)
    if convert and isinstance(kind, JSON):
        return lambda text: [] if text == "[]" else {} if text == "{}" else convert(text)
    return convert and lru_cache(maxsize=256)(convert)


def _binder(bind: Any, dialect: Dialect) -> Converter | None:
    kind: TypeEngine[Any] | None = None if bind is None else bind.type
    return kind.dialect_impl(dialect).bind_processor(dialect) if kind else None
