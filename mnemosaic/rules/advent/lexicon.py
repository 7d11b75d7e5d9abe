"""Questions about spelling, put to many words at once.

An answer is a mask: an integer whose bit n stands for word n. Masks combine with `&`, `|` and `~`
in about a microsecond, so a match can weigh hundreds of rules against the whole vocabulary.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from operator import and_, or_

from mnemosaic.rules.advent.tiles import ALPHABET, BLANK

Pick = Callable[[range], int]
"""A source of chance, such as `Dice.pick` or `Random.choice`."""


class Lexicon:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.all = (1 << len(words)) - 1
        self.width = max(map(len, words))
        # Reversed, because the last digit of a numeral is its lowest bit.
        self._flush_left = "".join(word.ljust(self.width) for word in reversed(words)).encode()
        self._flush_right = "".join(word.rjust(self.width) for word in reversed(words)).encode()
        self._columns: dict[tuple[int, str], int] = {}
        self._counts: dict[str, list[int]] = {}

    def at(self, place: int, letters: str) -> int:
        """Words with one of the letters at a place, which counts as a Python index does."""
        if not -self.width <= place < self.width:
            return 0
        if (place, letters) not in self._columns:
            rows = self._flush_left if place >= 0 else self._flush_right
            column = rows[place % self.width :: self.width]
            self._columns[place, letters] = int(column.translate(_as_bits(letters)), 2)
        return self._columns[place, letters]

    def run_at(self, place: int, run: Sequence[str]) -> int:
        steps = (self.at(place + step, letters) for step, letters in enumerate(run))
        return reduce(and_, steps, self.all)

    def run(self, run: Sequence[str]) -> int:
        return any_of(self.run_at(place, run) for place in range(self.width))

    def has(self, letters: str, at_least: int = 1) -> int:
        if letters not in self._counts:
            columns = (self.at(place, letters) for place in range(self.width))
            self._counts[letters] = self.tally(columns, self.width)
        return self._counts[letters][at_least] if at_least <= self.width else 0

    def has_exactly(self, letters: str, count: int) -> int:
        return self.has(letters, count) & ~self.has(letters, count + 1)

    def of_length(self, length: int) -> int:
        return self.has_exactly(ALPHABET, length)

    def tally(self, masks: Iterable[int], most: int) -> list[int]:
        """For each n from 0 to `most`, the words that are in at least n of the masks."""
        reached = [self.all] + [0] * most
        for mask in filter(None, masks):
            for count in range(most, 0, -1):
                reached[count] |= reached[count - 1] & mask
        return reached

    def spelled_from(self, tiles: str) -> int:
        too_many = tiles.count(BLANK) + 1
        lacks = (
            self.has(letter, count + 1)
            for letter in ALPHABET
            for count in range(tiles.count(letter), self.width)
        )
        return self.all & ~self.tally(lacks, too_many)[too_many]

    def only(self, word: str) -> int:
        return self.run_at(0, word) & self.of_length(len(word))

    def one_letter_from(self, word: str) -> int:
        """Words with one letter changed, added or dropped."""
        length = len(word)
        starts = [self.run_at(0, word[:cut]) for cut in range(length + 1)]
        ends = [self.run_at(cut - length, word[cut:]) for cut in range(length + 1)]
        longer = any_of(map(and_, starts, ends)) & self.of_length(length + 1)
        others = any_of(map(and_, starts, ends[1:]))
        others &= self.of_length(length) | self.of_length(length - 1)
        return (longer | others) & ~self.only(word)

    def pick(self, mask: int, pick: Pick) -> int:
        """The index of one of the mask's words, each as likely as the next."""
        count = mask.bit_count()
        return bisect_right(
            range(len(self.words)),
            pick(range(count)),
            key=lambda index: count - (mask >> index + 1).bit_count(),
        )


def any_of(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


@cache
def _as_bits(letters: str) -> bytes:
    return bytes(ord("1" if chr(code) in letters else "0") for code in range(256))
