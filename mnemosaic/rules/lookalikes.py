"""Texts that differ to a program and not to a reader, by Unicode's own data (UTS 39)."""

import gzip
import re
from functools import cache
from importlib.resources import files
from unicodedata import normalize

# Unicode's Default_Ignorable_Code_Point, and the blank of Braille.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


def legible(text: str) -> str:
    """Without its invisible characters, and with wide or styled ones made plain."""
    return normalize("NFKC", _INVISIBLE.sub("", text))


def looks(name: str) -> set[str]:
    """Two names can be taken for each other if they share one of these.

    One would not do: Ian is like "ian" and like "lan", but those two are not alike.
    """
    visible = _INVISIBLE.sub("", name)
    readings = (visible, skeleton(visible), skeleton(legible(name)))
    return {"".join(skeleton(legible(each).casefold()).casefold().split()) for each in readings}


def skeleton(text: str) -> str:
    return normalize("NFD", normalize("NFD", text).translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    table = gzip.decompress((files("mnemosaic") / "data" / "lookalikes.txt.gz").read_bytes())
    rows = ([int(code, 16) for code in line.split()] for line in table.splitlines())
    return {code: "".join(map(chr, prototype)) for code, *prototype in rows}
