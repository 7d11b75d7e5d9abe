"""Words and letters, as keyboards and phones type them."""

import re
import unicodedata

from mnemosaic.rules.advent.dictionary import SHORTEST, is_word
from mnemosaic.rules.advent.tiles import ALPHABET
from mnemosaic.rules.match import Action
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused

LONGEST_ECHO = 30

_CAPITALS = str.maketrans(ALPHABET.lower(), ALPHABET, "\u200b\u2060\ufeff\u00ad")
"""Also drops the invisible characters that come with pasted text. `upper` would make SS of ß."""


def capitals(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).translate(_CAPITALS).strip()


def one_letter(typed: str, among: str, refusal: str) -> str:
    letter = capitals(typed)
    if len(letter) != 1 or letter not in among:
        raise Refused(refusal)
    return letter


def read_word(typed: str, *, is_logged: bool = False) -> str:
    """A logged word was in the dictionary of its day, and is not looked up again."""
    # A phone turns a double space into a full stop.
    word = capitals(typed).rstrip(".。 ")
    if not re.fullmatch("[A-Z]+", word):
        raise Refused(_("Type a single word, in the letters A to Z."))
    if len(word) < SHORTEST:
        raise Refused(_("{word} is too short: a word needs at least 3 letters.", word=word))
    if not (is_logged or is_word(word)):
        if len(word) > LONGEST_ECHO:
            raise Refused(_("That is not a word in this game's dictionary."))
        raise Refused(_("{word} is not a word in this game's dictionary.", word=word))
    return word


def read_objectives(action: Action) -> str:
    """Their letters in order, whether typed or ticked."""
    typed = re.sub(r"[\s,;.]", "", capitals(action.get("objective", "")))
    if not set(typed) <= set(ALPHABET):
        raise Refused(_("Name objectives by their letters, A to Z."))
    return "".join(letter for letter in ALPHABET if letter in typed or action.get(f"for{letter}"))
