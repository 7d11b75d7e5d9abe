"""One language: it turns the values of `rules.messages` into text or into HTML."""

import gettext
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from mnemosaic.languages import cldr
from mnemosaic.languages.patterns import Pattern, compile_pattern, fits
from mnemosaic.rules.messages import Duration, Labels, Listed, Message, Percent, Spoken, Words

CATALOGUES = Path(__file__).parent.parent / "locale"


class Language:
    def __init__(self, code: str, locale: str) -> None:
        """`locale` is CLDR's name for it."""
        self.code, self.locale = code, locale
        self._patterns: dict[tuple[str, str], Pattern] = {}
        self._phrases: dict[tuple[str, str], Markup] = {}

    @cached_property
    def catalogue(self) -> gettext.NullTranslations:
        return gettext.translation("messages", CATALOGUES, [self.code], fallback=True)

    @cached_property
    def is_rtl(self) -> bool:
        return cldr.is_rtl(self.locale)

    def text(self, value: object) -> str:
        if isinstance(value, Spoken):
            value = str(value)
        if isinstance(value, Message):
            return self._pattern(*value.parts).text.format_map(_each(value.parts[1], self.text))
        figure = self._figure(value, self.text)
        return str(value) if figure is None else figure

    def html(self, value: object) -> str:
        if isinstance(value, Message):
            id, parameters, _, context = value.parts
            return self.fill(*value.parts) if parameters else self.phrase(id, context)
        figure = self._figure(value, self.html)
        return escape(value) if figure is None else figure

    def phrase(self, id: str, context: str = "") -> Markup:
        """A message with no parameter. Most of a page's are such."""
        known = self._phrases.get((id, context))
        return known or self._phrases.setdefault((id, context), self.fill(id, {}, "", context))

    def fill(
        self, id: str, parameters: Mapping[str, Any], plural: str = "", context: str = ""
    ) -> Markup:
        pattern = self._pattern(id, parameters, plural, context)
        return Markup(pattern.html.format_map(_each(parameters, self.html)))

    def _pattern(
        self, id: str, parameters: Mapping[str, Any], plural: str, context: str
    ) -> Pattern:
        if plural:
            source = self.catalogue.ngettext(id, plural, parameters["n"])
        else:
            source = self.catalogue.pgettext(context, id) if context else self.catalogue.gettext(id)
        if (id, source) not in self._patterns:
            safe = source if fits(source, id, plural or id) else plural or id
            self._patterns[id, source] = compile_pattern(safe, is_rtl=self.is_rtl)
        return self._patterns[id, source]

    def _figure(self, value: object, write: Callable[[object], str]) -> str | None:
        """None for what is neither a number nor a value."""
        if type(value) is int:
            return str(value) if 0 <= value < 1000 else cldr.number(self.locale, value)
        if not isinstance(value, Words):
            return None
        if isinstance(value, Percent):
            return cldr.percent(self.locale, *value.parts)
        if isinstance(value, Duration):
            return cldr.duration(self.locale, *value.parts)
        if isinstance(value, Labels):
            return " · ".join([write(each) for each in value.parts])
        assert isinstance(value, Listed)
        items, joint = value.parts
        return cldr.listed(self.locale, [write(each) for each in items], joint) if items else ""


def _each(parameters: Mapping[str, Any], write: Callable[[object], str]) -> dict[str, str]:
    return {name: write(value) for name, value in parameters.items()}
