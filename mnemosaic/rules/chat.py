"""What a line of chat, or a note, may hold."""

import unicodedata

from mnemosaic.rules.messages import _, ngettext
from mnemosaic.rules.refusal import Refused

LONGEST_LINE = 160

_CONTROLS_AND_SURROGATES = ("Cc", "Cs")
_DIRECTION_CHANGES = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def parse_line(typed: str) -> str:
    if not typed.split():
        raise Refused(_("Type something to say."))
    return plain_text(typed, LONGEST_LINE)


def plain_text(typed: str, longest: int) -> str:
    text = " ".join(without_isolates(typed).split())
    if len(text) > longest:
        raise Refused(
            ngettext(
                "Keep it to {n} character: this has {length}.",
                "Keep it to {n} characters: this has {length}.",
                longest,
                length=len(text),
            )
        )
    if any(map(_is_forbidden, text)):
        raise Refused(_("Leave out control characters and ones that change the text's direction."))
    return text


def without_isolates(text: str) -> str:
    """The site's own right-to-left sentences have them, and people copy those."""
    return text.replace("\u2068", "").replace("\u2069", "")


def _is_forbidden(character: str) -> bool:
    return (
        unicodedata.category(character) in _CONTROLS_AND_SURROGATES
        or unicodedata.bidirectional(character) in _DIRECTION_CHANGES
    )
