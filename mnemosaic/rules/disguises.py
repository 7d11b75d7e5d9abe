"""What a typed character may stand for, when someone disguises a word."""

import re
import unicodedata
from functools import lru_cache

from mnemosaic.rules.lookalikes import legible, skeleton

# Model-written.
SIGNS = {"0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "7": "t", "8": "b", "9": "g"}
SIGNS |= {"@": "a", "$": "s", "!": "i", "|": "il", "+": "t", "€": "e", "*": "aeiou"}

# Marks that a word can do without: accents, Hebrew's and Arabic's vowel points, Arabic's tatweel
# and Hindi's nukta. The vowel signs of Hindi or Thai are letters, and make another word.
_OPTIONAL = re.compile(
    "[\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f"
    "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0610-\u061a\u0640\u064b-\u065f\u0670\u093c]"
)
_BY_KEYBOARD = str.maketrans({"ß": "ss", "ẞ": "SS", "’": "'", "ی": "ي", "ک": "ك", "ँ": "ं"})
_NAMED_AFTER = re.compile(r"LATIN .*\b([A-Z])(?: WITH .*)?$")


def plain(text: str) -> str:
    """One character for each that a reader sees, but for the marks that are letters."""
    return " ".join(_OPTIONAL.sub("", legible(text)).translate(_BY_KEYBOARD).split())


def small(character: str) -> str:
    return character.casefold()[0]


def is_letter(character: str) -> bool:
    return character != "" and unicodedata.category(character)[0] in "LM"


@lru_cache(maxsize=4096)
def simpler(letter: str) -> frozenset[str]:
    """Itself, itself without an accent, and the letters from a to z that look like it."""
    if letter.isascii():
        return frozenset(letter)
    bare = unicodedata.normalize("NFC", _OPTIONAL.sub("", unicodedata.normalize("NFD", letter)))
    alike = [_OPTIONAL.sub("", skeleton(case)) for case in (bare, bare.upper())]
    alike += _NAMED_AFTER.findall(unicodedata.name(letter, ""))  # Small capitals, say.
    return frozenset({letter, bare, *(a.lower() for a in alike if re.fullmatch("[A-Za-z]", a))})


def stands_for(text: str, at: int) -> str:
    """The letters from a to z for which this digit or sign, or an odd I or l, may be meant."""
    character, around = text[at], text[max(at - 1, 0) : at] + text[at + 1 : at + 2]
    if len(around) == 2 and around.isalpha():
        if character == "I" and around.islower():
            return "l"
        if character == "l" and around.isupper():
            return "i"
    return SIGNS.get(character, "")
