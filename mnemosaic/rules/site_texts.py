"""What an operator types or pastes about their site, made clean. It is only ever shown as text."""

import re
from unicodedata import normalize

from mnemosaic.rules.lookalikes import legible

_UNWANTED = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff]")
"""Controls, changes of direction, and the mark with which a file may begin."""


def one_line(typed: str) -> str:
    """Empty if nothing of it can be seen."""
    words = (_UNWANTED.sub("", word) for word in normalize("NFC", typed).split())
    line = " ".join(filter(None, words))
    return line if legible(line).strip() else ""


def lines(typed: str) -> str:
    """With no blank one."""
    return "\n".join(filter(None, map(one_line, typed.splitlines())))


def word_list(typed: str) -> str:
    """A line each, with no repeats in any case."""
    first_spellings: dict[str, str] = {}
    for word in lines(typed).splitlines():
        first_spellings.setdefault(word.casefold(), word)
    return "\n".join(first_spellings.values())
