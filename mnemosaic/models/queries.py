"""Reading records, each with the rows that were joined to it."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import Select, select

from mnemosaic.models.base import Record, db
from mnemosaic.models.statements import Converter, Statement

R = TypeVar("R", bound=Record)


class Many(NamedTuple):
    """The rows that a join gives one record. Each has that record as its attribute `owner`."""

    kind: type[Record]
    owner: str


class Query(Generic[R]):
    def __init__(
        self, kind: type[R], narrow: Callable[[Select[Any]], Any], **joined: type[Record] | Many
    ) -> None:
        """`narrow` adds the joins and conditions to a select of all their columns."""
        self._joined = joined
        others = (each.kind if isinstance(each, Many) else each for each in joined.values())
        self._kinds: list[type[Record]] = [kind, *others]
        self._statement = Statement(lambda: narrow(self._select()))
        self._readers: dict[int, list[_Reader]] = {}

    def first(self, **values: Any) -> R | None:
        return next(iter(self.all(**values)), None)

    def all(self, **values: Any) -> list[R]:
        rows, converters = self._statement.unconverted(values)
        own, *others = self._readers.get(id(converters)) or self._make_readers(converters)
        found: dict[Any, Any] = {}
        for row in rows:
            key = own.key(row)
            record = found[key] = found.get(key) or own.read(row)
            for (name, kind), reader in zip(self._joined.items(), others, strict=True):
                _attach(record, name, kind, reader.read(row))
        if attempt := db.lease.attempt:
            for record in found.values():
                vars(record)["read_in"] = attempt
        return list(found.values())

    def _select(self) -> Select[Any]:
        columns = (column for kind in self._kinds for column in kind.shape().columns.values())
        return select(*columns).select_from(self._kinds[0].shape().model)

    def _make_readers(self, converters: list[Converter | None]) -> list["_Reader"]:
        readers = [_Reader(self._kinds[0], 0, converters)]
        for kind in self._kinds[1:]:
            readers.append(_Reader(kind, readers[-1].span.stop, converters))
        return self._readers.setdefault(id(converters), readers)


def _attach(record: Record, name: str, kind: type[Record] | Many, other: Record | None) -> None:
    if not isinstance(kind, Many):
        vars(record)[name] = other
        return
    others = vars(record).setdefault(name, [])
    if other is not None:
        vars(other)[kind.owner] = record
        others.append(other)


class _Reader:
    """Makes a record of one table's stretch of a row."""

    def __init__(self, kind: type[Record], start: int, converters: list[Converter | None]) -> None:
        shape = kind.shape()
        self._kind, self._names = kind, list(shape.columns)
        self.span = slice(start, start + len(self._names))
        self._key = [start + self._names.index(name) for name in shape.key]
        named = zip(self._names, converters[self.span], strict=True)
        self._converters = [(name, convert) for name, convert in named if convert]

    def key(self, row: Any) -> tuple[Any, ...]:
        return tuple([row[at] for at in self._key])

    def read(self, row: Any) -> Any:
        """None where an outer join found nothing."""
        if row[self._key[0]] is None:
            return None
        record = self._kind()
        values = vars(record)
        values.update(zip(self._names, row[self.span], strict=True))
        for name, convert in self._converters:
            if (value := values[name]) is not None:
                values[name] = convert(value)
        return record
