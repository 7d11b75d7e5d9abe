"""The word lists. Each is read when a process first needs it."""

import gzip
from functools import cache
from importlib.resources import files

from mnemosaic.rules.advent.lexicon import Lexicon

SHORTEST = 3
LONGEST_AFFORDABLE = 7
"""Hell gains about seven tiles a round, so longer words say little of what can be played."""


def is_word(word: str) -> bool:
    return any(_holds(text, word.encode("ascii", "replace")) for text in _all_words())


def _holds(text: bytes, wanted: bytes) -> bool:
    """Bisects the text itself: as a set, the list would take ten times the memory."""
    low, high = 0, len(text)
    while low < high:
        start = text.rfind(b"\n", 0, (low + high) // 2) + 1
        end = text.index(b"\n", start)
        if text[start:end] == wanted:
            return True
        low, high = (end + 1, high) if text[start:end] < wanted else (low, start)
    return False


@cache
def common() -> Lexicon:
    """The common words that a hand can afford, the most familiar first."""
    return Lexicon([word for level in _levels() for word in level])


def vocabulary(level: int) -> int:
    """A mask of `common`: from 1, the most familiar words, to 3, all of them."""
    return (1 << sum(map(len, _levels()[:level]))) - 1


@cache
def _levels() -> list[list[str]]:
    paragraphs = _read("common.txt.gz").decode().split("\n\n")
    return [[w for w in each.split() if len(w) <= LONGEST_AFFORDABLE] for each in paragraphs]


@cache
def _all_words() -> tuple[bytes, ...]:
    return _read("words.txt.gz"), _read("everyday.txt.gz")


def _read(name: str) -> bytes:
    return gzip.decompress((files("mnemosaic") / "data" / name).read_bytes())
