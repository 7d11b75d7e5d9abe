"""The languages of the site, and the one in which a page, a mail or a push is being written."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import cast

from mnemosaic.languages.language import Language
from mnemosaic.rules.messages import READER

ENGLISH = "en"
NAMES = {
    "en": "English",
    "fr": "Français",
    "es": "Español",
    "pt": "Português",
    "de": "Deutsch",
    "id": "Bahasa Indonesia",
    "hi": "हिन्दी",
    "ar": "العربية",
    "zh": "简体中文",
}
"""Each in its own words. CLDR has them too, but only with megabytes of each language's data."""


@cache
def get(code: str) -> Language:
    """Its catalogue and its CLDR data are read when a process first needs them."""
    return Language(code, "en_GB" if code == ENGLISH else code)


def current() -> Language:
    return cast("Language | None", READER.get()) or get(ENGLISH)


@contextmanager
def reading(language: Language) -> Iterator[Language]:
    token = READER.set(language)
    try:
        yield language
    finally:
        READER.reset(token)


def say(words: object) -> str:
    """As plain text, for what is not a page."""
    return current().text(words)
