"""The kinds of objective. Spelling alone decides each one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations, product

from mnemosaic.rules.advent.lexicon import Lexicon, any_of
from mnemosaic.rules.advent.tiles import ALPHABET, CONSONANTS, VOWELS
from mnemosaic.rules.advent.wordings import WORDINGS


@dataclass(frozen=True)
class Family:
    text: str
    """In English, with a `{}` for each part of a parameter. Players read `wordings`."""
    parameters: Iterable[str]
    """Their parts are set off by spaces."""
    find: Callable[..., int]
    """From a lexicon and the parts, the mask of the words that qualify."""


@dataclass(frozen=True)
class Rule:
    family: str
    parameter: str

    @property
    def text(self) -> str:
        return _text(self.family, self.parameter)

    def find(self, words: Lexicon) -> int:
        return FAMILIES[self.family].find(words, *self.parameter.split())

    def holds(self, word: str) -> bool:
        return bool(self.find(Lexicon([word])))


@cache
def _text(family: str, parameter: str) -> str:
    """A family that was added with no wording reads in English."""
    if family in WORDINGS:
        return WORDINGS[family](*parameter.split())
    text = FAMILIES[family].text.format(*parameter.split())
    return f"{text} Y is a consonant." if "vowel" in text or "consonant" in text else text


def _spaced(parts: Iterable[Iterable[str]]) -> list[str]:
    return [" ".join(each) for each in parts]


def _span(first: str, last: str) -> str:
    return ALPHABET[ALPHABET.index(first) : ALPHABET.index(last) + 1]


def _first_vowel(words: Lexicon, vowel: str) -> int:
    return any_of(words.run_at(0, [CONSONANTS] * n + [vowel]) for n in range(words.width))


def _last_vowel(words: Lexicon, vowel: str) -> int:
    return any_of(words.run_at(-n - 1, [vowel] + [CONSONANTS] * n) for n in range(words.width))


def _before(words: Lexicon, earlier: str, later: str) -> int:
    seen = found = 0
    for place in range(words.width):
        found |= seen & words.at(place, later)
        seen |= words.at(place, earlier)
    return found


def _ends_in_order(words: Lexicon, order: str) -> int:
    letters = ALPHABET if order == "earlier" else ALPHABET[::-1]
    return any_of(words.at(0, letters[:n]) & words.at(-1, last) for n, last in enumerate(letters))


def _middle(words: Lexicon, kind: str) -> int:
    places = range(words.width)
    return any_of(words.at(n, _KINDS[kind]) & words.of_length(2 * n + 1) for n in places)


def _alternates(words: Lexicon, kind: str) -> int:
    neighbours = words.run([VOWELS] * 2) | words.run([CONSONANTS] * 2)
    return words.at(0, _KINDS[kind]) & ~neighbours


def _different(words: Lexicon, count: str) -> int:
    *_, enough, too_many = words.tally(map(words.has, ALPHABET), int(count) + 1)
    return enough & ~too_many


_KINDS = {"vowel": VOWELS, "consonant": CONSONANTS, "letter": ALPHABET}
_SOUNDS = ("vowel", "consonant")
_FREQUENT = "AEILNORST"
_PAIRS = _spaced(combinations(_FREQUENT, 2))
_ORDERED_PAIRS = _spaced(permutations(_FREQUENT, 2))
_SPANS = ("A C", "A E", "D H", "F L", "I M", "M P", "N R", "T Z")
_OPENINGS = "BA BE BR CA CH CO CR DE DI GR IN LA LO MA MO PA PR RA RE SE SH SP ST TR UN"
_ENDINGS = "AL CE ED EN ER ES ET ING LE LY NT ON RS SE ST TE TS"
_NEIGHBOURS = "AI AL AN AR AT CH CK EA EN ER IN IT LE ND NG ON OR OU RA RE RI SH ST TE TH"

FAMILIES = {
    "first": Family("Starts with {}.", ALPHABET, lambda w, a: w.at(0, a)),
    "second": Family("The second letter is {}.", ALPHABET, lambda w, a: w.at(1, a)),
    "third": Family("The third letter is {}.", ALPHABET, lambda w, a: w.at(2, a)),
    "next to last": Family("The next-to-last letter is {}.", ALPHABET, lambda w, a: w.at(-2, a)),
    "last": Family("Ends with {}.", ALPHABET, lambda w, a: w.at(-1, a)),
    "opening": Family("Starts with {}.", _OPENINGS.split(), lambda w, run: w.run_at(0, run)),
    "ending": Family("Ends with {}.", _ENDINGS.split(), lambda w, run: w.run_at(-len(run), run)),
    "contains": Family("Contains {}.", ALPHABET, Lexicon.has),
    "twice": Family("Contains {} at least twice.", ALPHABET, lambda w, a: w.has(a, 2)),
    "neighbours": Family(
        "Contains {}, side by side in that order.", _NEIGHBOURS.split(), Lexicon.run
    ),
    "both": Family("Contains both {} and {}.", _PAIRS, lambda w, a, b: w.has(a) & w.has(b)),
    "neither": Family(
        "Contains neither {} nor {}.", _PAIRS, lambda w, a, b: w.all & ~w.has(a) & ~w.has(b)
    ),
    "but not": Family(
        "Contains {} but no {}.", _ORDERED_PAIRS, lambda w, a, b: w.has(a) & ~w.has(b)
    ),
    "before": Family("Contains {} with {} anywhere after it.", _ORDERED_PAIRS, _before),
    "length": Family("Is exactly {} letters long.", "34567", lambda w, n: w.of_length(int(n))),
    "short": Family(
        "Is at most {} letters long.", "45", lambda w, n: w.all & ~w.has(ALPHABET, int(n) + 1)
    ),
    "different": Family("Uses exactly {} different letters.", "3456", _different),
    "count": Family(
        "The number of {}s, counting repeats, is exactly {}.",
        _spaced(product(_SOUNDS, "12345")),
        lambda w, kind, n: w.has_exactly(_KINDS[kind], int(n)),
    ),
    "only vowel": Family(
        "Contains {}, once or more, and no other vowel.",
        VOWELS,
        lambda w, a: w.has(a) & ~w.has(VOWELS.replace(a, "")),
    ),
    "first vowel": Family("The first vowel is {}.", VOWELS, _first_vowel),
    "last vowel": Family("The last vowel is {}.", VOWELS, _last_vowel),
    "in a row": Family(
        "Has at least {} {}s in a row.",
        ("2 vowel", "3 consonant", "4 consonant"),
        lambda w, n, kind: w.run([_KINDS[kind]] * int(n)),
    ),
    "double": Family(
        "Has the same {} twice in a row.",
        _KINDS,
        lambda w, kind: any_of(w.run(letter * 2) for letter in _KINDS[kind]),
    ),
    "ends": Family(
        "Starts with a {} and ends with a {}.",
        _spaced(product(_SOUNDS, repeat=2)),
        lambda w, first, last: w.at(0, _KINDS[first]) & w.at(-1, _KINDS[last]),
    ),
    "middle": Family("Has an odd number of letters, and the middle one is a {}.", _SOUNDS, _middle),
    "alternates": Family(
        "Vowels and consonants alternate throughout, starting with a {}.", _SOUNDS, _alternates
    ),
    "first in span": Family(
        "Starts with a letter from {} to {}.", _SPANS, lambda w, a, b: w.at(0, _span(a, b))
    ),
    "last in span": Family(
        "Ends with a letter from {} to {}.", _SPANS, lambda w, a, b: w.at(-1, _span(a, b))
    ),
    "ends in order": Family(
        "The first letter comes {} in the alphabet than the last letter.",
        ("earlier", "later"),
        _ends_in_order,
    ),
}
