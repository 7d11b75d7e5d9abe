"""The six-letter codes that lead to private games."""

import re
from random import Random
from urllib.parse import unquote

from mnemosaic.rules.lookalikes import legible
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused

LENGTH = 6
# With no vowel, a drawn code cannot spell a rude word.
_DRAWN_LETTERS = "BCDFGHJKLMNPQRSTVWXYZ"
_IN_A_LINK = re.compile(r"/[CRM]/+\s*([A-Z]{6})(?![A-Z0-9])")
_QUERY = re.compile(r"[?#]\S*")
_SEPARATORS = re.compile(r"[\W_]")


def draw_code(rng: Random) -> str:
    return "".join(rng.choices(_DRAWN_LETTERS, k=LENGTH))


def parse_code(typed: str) -> str:
    """Read a code in any case, with spaces or dashes, or out of a pasted link."""
    text = legible(unquote(typed)).upper()
    # A query may say where the reader came from, or hold the whole link for an app to open.
    readings = (_QUERY.sub("", text), text, "".join(text.split()))
    in_links = next(filter(None, map(_IN_A_LINK.findall, readings)), None)
    code: str = in_links[-1] if in_links else _SEPARATORS.sub("", text)
    if not code:
        raise Refused(_("Type the 6-letter code that you were given."))
    if not in_links and "://" in text:
        raise Refused(_("That link holds no code. Check that it was copied whole."))
    if not (code.isascii() and code.isalpha()):
        raise Refused(_("A code has only letters, from A to Z."))
    if len(code) != LENGTH:
        raise Refused(_("A code has 6 letters, and this one has {length}.", length=len(code)))
    if "I" in code or "O" in code:
        raise Refused(_("A code never has the letter I or O. Check it again."))
    return code
