"""Words as values: an id and its parameters, which each reader gets in their own language.

A value is also the English string that it stands for, so logs, commands and transcripts need no
catalogue. A string operation gives plain English back: pass one value as another's parameter.
"""

import html
from collections.abc import Iterable
from contextvars import ContextVar
from typing import Any, Protocol, Self


class Reader(Protocol):
    def html(self, words: "Words") -> str: ...


READER: ContextVar[Reader | None] = ContextVar("reader", default=None)
"""For whom a page, a mail or a push is being written. No rule asks."""


class Words(str):
    """`parts` are the arguments that would make it again."""

    parts: tuple[Any, ...]

    @classmethod
    def _of(cls, english: str, *parts: Any) -> Self:
        words = str.__new__(cls, english)
        words.parts = parts
        return words

    def __str__(self) -> Self:
        return self

    def __html__(self) -> str:
        reader = READER.get()
        return reader.html(self) if reader else html.escape(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.parts


class Message(Words):
    """The id is the English, with `{name}` for each parameter. `n` chooses the plural."""

    def __new__(
        cls, id: str, parameters: dict[str, Any], plural: str = "", context: str = ""
    ) -> Self:
        english = plural if plural and parameters["n"] != 1 else id
        return cls._of(english.format_map(parameters), id, parameters, plural, context)


class Listed(Words):
    """Joined by "and", by "or", or with "" by commas alone."""

    def __new__(cls, items: Iterable[object], joint: str = "and") -> Self:
        listed = tuple(items)
        texts = [str(each) for each in listed]
        if joint and len(texts) > 1:
            texts[-2:] = [f"{texts[-2]} {joint} {texts[-1]}"]
        return cls._of(", ".join(texts), listed, joint)


class Labels(Words):
    """Separate facts in one line, such as "Level 2 · Flash". Empty ones are left out."""

    def __new__(cls, *labels: str | None) -> Self:
        given = tuple(filter(None, labels))
        return cls._of(" · ".join(given), *given)


class Percent(Words):
    def __new__(cls, thousandths: int) -> Self:
        whole, tenths = divmod(thousandths, 10)
        english = f"{whole}%" if thousandths in (0, 1000) else f"{whole}.{tenths}%"
        return cls._of(english, thousandths)


class Duration(Words):
    """For one that stands alone. Within a sentence its noun may inflect, so use `ngettext`."""

    def __new__(cls, amount: int, unit: str) -> Self:
        """`unit` is "second", "minute", "hour" or "day"."""
        return cls._of(f"{amount} {unit}{'' if amount == 1 else 's'}", amount, unit)


KINDS = {kind.__name__: kind for kind in (Message, Listed, Labels, Percent, Duration)}


def _(id: str, /, **parameters: Any) -> Message:
    return Message(id, parameters)


def ngettext(id: str, plural: str, n: int, /, **parameters: Any) -> Message:
    return Message(id, {"n": n, **parameters}, plural)


def pgettext(context: str, id: str, /, **parameters: Any) -> Message:
    """For English that means different things in different places."""
    return Message(id, parameters, context=context)


class Spoken(Exception):
    """An exception whose message a template can show."""

    def __html__(self) -> str:
        message = str(self)
        return message.__html__() if isinstance(message, Words) else html.escape(message)
