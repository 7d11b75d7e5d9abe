"""The tints' initials, which help a colour-blind player, in the reader's language."""

from functools import cache

from flask import g
from markupsafe import Markup

from mnemosaic import languages
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic.grid import TINTS
from mnemosaic.web.assets import Asset

# Translators: the initials of blue, yellow, red and green, which are drawn on their cells.
# Give four different characters, with a space between them.
INITIALS = _("B Y R G")


def initials_style() -> Markup:
    """For the head of every document, since a turn may be swapped into any, under its CSP."""
    sheet = _sheet(languages.say(INITIALS))
    if sheet is None:
        return Markup()
    g.setdefault(f"inlined {sheet.mimetype}", []).append(sheet)
    return Markup(f"<style>{sheet.body.decode()}</style>")


@cache
def _sheet(translation: str) -> Asset | None:
    """None leaves the site's own, which also serve where these would not tell the tints apart."""
    initials = translation.split()
    if initials == INITIALS.split() or not len(initials) == len(set(initials)) == len(TINTS):
        return None
    rules = (
        f'html .initials .grid>.{tint}:before{{content:"{_escaped(initial)}"}}'
        for tint, initial in zip(TINTS, initials, strict=True)
    )
    return Asset(body="".join(rules).encode(), mimetype="text/css")


def _escaped(text: str) -> str:
    return "".join(f"\\{ord(character):x}" for character in text)
