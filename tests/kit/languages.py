"""Reading the site in other languages while a tour walks it in English."""

import gettext
import re
from contextlib import contextmanager
from string import ascii_letters

from flask import request_finished, template_rendered

from mnemosaic import languages
from mnemosaic.languages.language import Language
from mnemosaic.languages.patterns import PARAMETER, TAG

_KEPT = re.compile(f"({TAG.pattern[1:-1]}|{PARAMETER.pattern.replace('(', '(?:')})")
_CYRILLIC = str.maketrans(
    ascii_letters, "".join(map(chr, [*range(0x430, 0x44A), *range(0x410, 0x42A)]))
)


class _Disguise(gettext.NullTranslations):
    def gettext(self, message):
        pieces = _KEPT.split(message)
        pieces[::2] = [piece.translate(_CYRILLIC) for piece in pieces[::2]]
        return "".join(pieces)

    def ngettext(self, singular, plural, n):
        return self.gettext(super().ngettext(singular, plural, n))

    def pgettext(self, context, message):
        return self.gettext(message)


PSEUDO = Language("ru", "ru")
"""It has no Latin letter, in its messages or in what CLDR writes for it."""
PSEUDO.catalogue = _Disguise()


@contextmanager
def also_reading(app, *others):
    """By the body of each answer, the same in each of these languages.

    They are drawn from the very values that the English was, so a view must not have chosen words.
    """
    by_body, drawn = {}, []

    def draw_again(app, template, context):
        if languages.current().code == languages.ENGLISH:
            drawn[:] = [template, context]

    def note(app, response):
        if drawn and response.mimetype == "text/html":
            template, context = drawn
            by_body[response.get_data()] = {each: _draw(template, context, each) for each in others}
        drawn.clear()

    with template_rendered.connected_to(draw_again, app), request_finished.connected_to(note, app):
        yield by_body


def _draw(template, context, language):
    with languages.reading(language):
        return template.render(context)
