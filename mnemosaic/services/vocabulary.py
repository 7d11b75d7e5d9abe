"""The names that the site makes or keeps for itself, in each of its languages.

A form may bring a name from any language. Only these few words are kept of a catalogue in which
this process serves no page.
"""

import gettext
import unicodedata
from functools import cache, cached_property
from pathlib import Path

from mnemosaic import languages
from mnemosaic.languages.language import CATALOGUES, Language
from mnemosaic.languages.patterns import fits
from mnemosaic.rules import made_up, own_names
from mnemosaic.rules.messages import Message

LONGEST_NICKNAME = 24
_OWN = (own_names.THE_HOUSE, own_names.FORMER_PLAYER, *own_names.BOTS)


class Vocabulary:
    def __init__(self, language: Language) -> None:
        catalogue = vars(language).get("catalogue") or _read_without_keeping(language.code)
        wanted = (*_OWN, made_up.PATTERN, *made_up.THINGS, *made_up.BEASTS)
        self.words = {each: _translated(each, catalogue) for each in wanted}
        self._is_english = language.code == languages.ENGLISH

    @cached_property
    def made_up(self) -> list[str]:
        """Each as a form would bring it back."""
        if self._is_english:
            return made_up.IN_ENGLISH
        pairs = (
            self.words[made_up.PATTERN].format(thing=self.words[thing], animal=self.words[animal])
            for thing in made_up.THINGS
            for animal in made_up.BEASTS
        )
        names = dict.fromkeys(
            " ".join(unicodedata.normalize("NFC", each).split()) for each in pairs
        )
        fit = [name for name in names if 0 < len(name) <= LONGEST_NICKNAME and name.isprintable()]
        return fit or made_up.IN_ENGLISH

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(self.made_up)

    def has_made_up(self, name: str) -> bool:
        return name in self._known


@cache
def of(language: Language) -> Vocabulary:
    return Vocabulary(language)


def is_made_up(name: str) -> bool:
    """In any language."""
    if made_up.is_made_up(name) or of(languages.current()).has_made_up(name):
        return True
    return any(each.has_made_up(name) for each in _all())


def translations(*names: Message) -> tuple[str, ...]:
    """Of the site's own names, where they differ from the English."""
    found = (each.words[name] for each in _all() for name in names)
    return tuple(name for name in found if name not in names)


def _all() -> list[Vocabulary]:
    return [of(languages.get(code)) for code in languages.NAMES]


def _read_without_keeping(code: str) -> gettext.NullTranslations:
    """`gettext.translation` would keep the whole of it for good."""
    if path := gettext.find("messages", CATALOGUES, [code]):
        with Path(path).open("rb") as file:
            return gettext.GNUTranslations(file)
    return gettext.NullTranslations()


def _translated(message: Message, catalogue: gettext.NullTranslations) -> str:
    """Unlike a page's text, it has no marks of direction, which a nickname may not hold."""
    english, _parameters, _plural, context = message.parts
    words = catalogue.pgettext(context, english) if context else catalogue.gettext(english)
    return words if fits(words, english) else str(english)
