"""Finding an operator's blocked words in a text, through disguises, and only as whole words.

The list is a tree of letters, down which a text is walked once. A text therefore costs about the
same however long the list is.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from mnemosaic.rules.disguises import SIGNS, is_letter, plain, simpler, small, stands_for
from mnemosaic.rules.mosaic.addresses import UNSPACED

_BETWEEN_ENTRIES = re.compile(r"[,;\t、،]")
_AROUND_AN_ENTRY = " \"'“”‘«»*•.-_"
_UNSPACED = re.compile(f"[{UNSPACED}]")
_JOINERS = "._-*"
"""These may cut a word anywhere. A space, or any other sign, must come between all its letters."""
_GAP = re.compile(r"([^\w@$!|+€]+|_+)")
_CELLS_OR_A_NUMBER = re.compile(r"(?:[a-h][1-9]\W*)+|[\d\W]*\d\W*s?", re.IGNORECASE)
_WORDS_OF_ONE_LETTER = ("a", "i", "u")


@dataclass(eq=False, slots=True)
class _Node:
    after: dict[str, "_Node"] = field(default_factory=dict)
    entry: str = ""
    """The one that ends here."""


_Walks = dict[tuple[_Node, bool], int]
"""By where a walk has come to, and whether it crossed a space that its entry lacks: its start."""


def entries(listed: str) -> list[str]:
    """A line each, or between commas. A hyphen is a space, and either may be left out in a text."""
    parts = (part for line in listed.splitlines() for part in _BETWEEN_ENTRIES.split(line))
    bare = (plain(part).strip(_AROUND_AN_ENTRY) for part in parts)
    spelled = (re.sub("[ _-]+", " ", "".join(map(small, each))) for each in bare)
    return [each for each in dict.fromkeys(spelled) if re.search(r"[^ -/:-@\[-`{-~]", each)]


class BlockedWords:
    def __init__(self, listed: str) -> None:
        self._root = _Node()
        self._fancier: dict[str, set[str]] = defaultdict(set)
        for entry in entries(listed):
            node = self._root
            for letter in entry:
                node = node.after.get(letter) or node.after.setdefault(letter, _Node())
                for each in simpler(letter):
                    self._fancier[each].add(letter)
            node.entry = entry

    def find(self, typed: str) -> str | None:
        """The first blocked word, as the text spells it."""
        if not self._root.after:
            return None
        text = plain(typed)
        return next((text[span] for span in self._spans(text)), None)

    def without(self, typed: str) -> str:
        if self.find(typed) is None:
            return typed
        text = plain(typed)
        while span := next(self._spans(text), None):  # What closes up may be another.
            text = plain(f"{text[: span.start]} {text[span.stop :]}")
        return text

    def _spans(self, text: str) -> Iterator[slice]:
        walks: _Walks = {}
        for at in range(len(text)):
            if _is_an_edge(text, at, inside=at, outside=at - 1):
                walks[self._root, False] = at
            spelled = self._spell(walks, text, at) if walks else {}
            for (node, is_spread), start in spelled.items():
                span = slice(start, at + 1)
                is_whole = node.entry and _is_an_edge(text, at + 1, inside=at, outside=at + 1)
                if is_whole and _is_meant(text, span, node.entry, is_spread):
                    yield span
            walks.pop((self._root, False), None)
            walks = _skip(walks, text[at]) | spelled

    def _spell(self, walks: _Walks, text: str, at: int) -> _Walks:
        """The walks that go on if this character is a letter of their word."""
        letter = small(text[at])
        meant = letter + stands_for(text, at)
        letters = simpler(letter).union(*(self._fancier.get(each, ()) for each in meant)) - {" "}
        going_on = dict(walks) if _is_stretched(text, at) else {}
        for (node, is_spread), start in walks.items():
            for fork in filter(None, (node, node.after.get(" "))):
                for each in sorted(letters & fork.after.keys()):
                    going_on[fork.after[each], is_spread] = start
        return going_on


@lru_cache(maxsize=4)
def blocked_words(listed: str) -> BlockedWords:
    return BlockedWords(listed)


def _skip(walks: _Walks, character: str) -> _Walks:
    """The walks that go on if this character only comes between letters."""
    if is_letter(character) or character.isdigit():
        return {}
    return {
        (node, is_spread or not (character in _JOINERS or " " in node.after)): start
        for (node, is_spread), start in walks.items()
    }


def _is_stretched(text: str, at: int) -> bool:
    """It takes three of a letter, since two make other words: "good" is not "god"."""
    letter, near = small(text[at]), "".join(map(small, text[max(at - 2, 0) : at + 2]))
    return at > 0 and letter == small(text[at - 1]) and letter.isalpha() and letter * 3 in near


def _is_an_edge(text: str, at: int, *, inside: int, outside: int) -> bool:
    """Whether a word may begin or end just before `at`."""
    if outside in (-1, len(text)):
        return True
    own, other, before, after = text[inside], text[outside], text[at - 1], text[at : at + 2]
    if _is_a_mark(after[0]) or (own.isdigit() and other.isdigit()):
        return False
    if not is_letter(other) or not (is_letter(own) or own.isdigit() or own in SIGNS):
        return True
    is_a_hump = after[0].isupper() and (before.islower() or after[1:].islower())
    return (is_a_hump and before.isalpha()) or _UNSPACED.search(own + other) is not None


def _is_a_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def _is_meant(text: str, span: slice, entry: str, is_spread: bool) -> bool:
    """Cells, numbers and punctuation spell words by accident: A5 5, 45s, "ant!"."""
    found = "".join(each for each in text[span] if not _is_a_mark(each))
    if not is_spread and text[span].casefold() == entry:
        return True
    if _CELLS_OR_A_NUMBER.fullmatch(found) or found[:1] == "*" or found.endswith(("!", "*")):
        return False
    pieces, gaps = _GAP.split(found)[::2], _GAP.findall(found)
    if gaps and sum(map(str.isdigit, found)) >= sum(map(str.isalpha, found)) > 0:
        return False
    is_spelled_out = all(len(piece) == 1 for piece in pieces)
    if gaps and is_spelled_out:
        return not _is_part_of_a_spelling(text, span, gaps[0])
    return not is_spread


def _is_part_of_a_spelling(text: str, span: slice, gap: str) -> bool:
    """Spelled out, "c l a s s" is as innocent as it is in one piece."""
    sides = (text[: span.start][::-1], gap[::-1]), (text[span.stop :], gap)
    for side, between in sides:
        more = re.match(rf"(?:{re.escape(between)}[^\W\d_](?![^\W_]|'))+", side)
        if more and more[0].replace(between, "").lower() not in _WORDS_OF_ONE_LETTER:
            return True
    return False
