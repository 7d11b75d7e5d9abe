"""Heaven's private guesses at the objectives. They change nothing in the match."""

import unicodedata
from dataclasses import replace

from mnemosaic.rules.advent.state import HEAVEN, Note, State
from mnemosaic.rules.advent.tiles import ALPHABET
from mnemosaic.rules.advent.typed import one_letter
from mnemosaic.rules.match import Action
from mnemosaic.rules.refusal import Refused

LONGEST_NOTE = 80

_DIRECTION_CHANGES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def note(state: State, seat: int, action: Action) -> State:
    if seat not in HEAVEN:
        raise Refused("Only Heaven keeps notes.")
    letter = one_letter(action.get("objective", ""), ALPHABET, "Choose an objective, A to Z.")
    text = _read_text(action.get("text", ""))
    others = tuple(each for each in state.notes if (each.seat, each.objective) != (seat, letter))
    return replace(state, notes=(*others, Note(seat, letter, text)) if text else others)


def _read_text(typed: str) -> str:
    text = " ".join(typed.split())
    if len(text) > LONGEST_NOTE:
        raise Refused(f"Keep a note to {LONGEST_NOTE} characters.")
    has_controls = {"Cc", "Cs"} & set(map(unicodedata.category, text))
    if has_controls or _DIRECTION_CHANGES & set(map(unicodedata.bidirectional, text)):
        raise Refused("Leave out control characters and ones that change the text's direction.")
    return text
