"""Frozen dataclasses as JSON and back, guided by their annotations.

A field may be a plain JSON scalar, an enum, another dataclass, `X | None` or `tuple[X, ...]`.
Inner dataclasses are written as lists, to stay small. One may gain a last field that has a default.
Any other change needs a new version.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from mnemosaic.rules.match import Json
from mnemosaic.rules.messages import Words

T = TypeVar("T")

_SCALARS = frozenset({int, float, str, bool, NoneType})


def dump(value: object) -> Json:
    kind: type = type(value)
    return {name: _write(getattr(value, name)) for name in _annotations(kind)}


def load(kind: type[T], stored: Json) -> T:
    """A field that is missing takes its default."""
    key: type = kind
    annotations = _annotations(key)
    return kind(**{name: _reader(annotations[name])(value) for name, value in stored.items()})


@cache
def _annotations(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind)}


def _write(value: object) -> Any:
    kind: type = type(value)
    if kind in _SCALARS:
        return value
    if isinstance(value, tuple):
        return [_write(each) for each in value]
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Words):
        raise TypeError("A state stores a kind and its parameters, never a sentence.")
    return [_write(getattr(value, name)) for name in _annotations(kind)]


@cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    if kind in _SCALARS:
        return lambda value: value
    if get_origin(kind) is tuple:
        read_item = _reader(get_args(kind)[0])
        return lambda items: tuple(map(read_item, items))
    if get_origin(kind) is UnionType:
        (present,) = (each for each in get_args(kind) if each is not NoneType)
        read_present = _reader(present)
        return lambda value: None if value is None else read_present(value)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return kind
    if isinstance(kind, type) and is_dataclass(kind):
        readers = [_reader(each) for each in _annotations(kind).values()]
        return lambda row: kind(
            *[read(value) for read, value in zip(readers[: len(row)], row, strict=True)]
        )
    raise TypeError(f"A field of type {kind} cannot be stored.")
