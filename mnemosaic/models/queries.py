"""Reading records, each with the rows that were joined to it."""

from collections.abc import Callable
from operator import itemgetter
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import Select, select

from mnemosaic.models.base import Record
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

    @property
    def model(self) -> Any:
        return self._kinds[0].shape().model

    def first(self, **values: Any) -> R | None:
        return next(iter(self.all(**values)), None)

    def all(self, **values: Any) -> list[R]:
        rows, converters = self._statement.unconverted(values)
        own, *others = self._readers.get(id(converters)) or self._make_readers(converters)
        found: dict[Any, Any] = {}
        joined: list[Any] = [
            (*each, reader, {}) for each, reader in zip(self._joined.items(), others, strict=True)
        ]
        for row in rows:
            record = own.read_once(row, found)
            for name, kind, reader, known in joined:
                _attach(record, name, kind, reader.read_once(row, known))
        return list(found.values())

    def _select(self) -> Select[Any]:
        columns = (column for kind in self._kinds for column in kind.shape().columns.values())
        return select(*columns).select_from(self.model)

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
        self._key = itemgetter(*(start + self._names.index(name) for name in shape.key))
        self._key_start = start + self._names.index(shape.key[0])
        named = zip(self._names, converters[self.span], strict=True)
        self._converters = [(name, convert) for name, convert in named if convert]

    def read_once(self, row: Any, known: dict[Any, Any]) -> Any:
        """A join repeats a row. None where an outer one found nothing."""
        if row[self._key_start] is None:
            return None
        key = self._key(row)
        return known.get(key) or known.setdefault(key, self._read(row))

    def _read(self, row: Any) -> Record:
        record = self._kind()
        values = vars(record)
        values.update(zip(self._names, row[self.span], strict=True))
        for name, convert in self._converters:
            if (value := values[name]) is not None:
                values[name] = convert(value)
        return record
