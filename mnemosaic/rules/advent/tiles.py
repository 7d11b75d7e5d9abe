"""Tiles, as strings of capital letters in order, with the blanks last."""

from collections import Counter
from string import ascii_uppercase

ALPHABET = ascii_uppercase
VOWELS = "AEIOU"
CONSONANTS = "".join(letter for letter in ALPHABET if letter not in VOWELS)
BLANK = "?"

_COPIES = (9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1)
BAG = "".join(letter * copies for letter, copies in zip(ALPHABET, _COPIES, strict=True))
"""The usual letter frequencies of an English word game."""


def in_order(tiles: str) -> str:
    return "".join(sorted(tiles.replace(BLANK, ""))) + BLANK * tiles.count(BLANK)


def lacking(hand: str, letters: str) -> str:
    """The letters for which the hand has no real tile."""
    return in_order("".join((Counter(letters) - Counter(hand)).elements()))


def can_pay(hand: str, letters: str) -> bool:
    return len(lacking(hand, letters)) <= hand.count(BLANK)


def pay(hand: str, letters: str) -> str:
    """What is left. A blank is spent only when the real tile is lacking."""
    for letter in letters:
        hand = hand.replace(letter if letter in hand else BLANK, "", 1)
    return hand
