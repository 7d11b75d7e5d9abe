"""Pledges and chat. Both are public, bind nobody, and leave a confirmation standing."""

import unicodedata
from dataclasses import replace

from mnemosaic.rules.pathcat.state import PICKING, Line, State
from mnemosaic.rules.refusal import Refused

LONGEST_LINE = 160
LINES_KEPT = 30

_CONTROLS_AND_SURROGATES = ("Cc", "Cs")
_DIRECTION_CHANGES = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def pledge(state: State, seat: int, number: int | None) -> State:
    if state.phase not in PICKING:
        raise Refused("There is no pick left to pledge.")
    return state.with_plan(seat, pledge=number)


def say(state: State, seat: int, typed: str) -> State:
    text = " ".join(typed.split())
    if not text:
        raise Refused("Type something to say.")
    if len(text) > LONGEST_LINE:
        raise Refused(f"Keep it to {LONGEST_LINE} characters.")
    if any(map(_is_forbidden, text)):
        raise Refused("Leave out control characters and ones that change the text's direction.")
    return replace(state, chat=(*state.chat, Line(seat, text))[-LINES_KEPT:])


def _is_forbidden(character: str) -> bool:
    return (
        unicodedata.category(character) in _CONTROLS_AND_SURROGATES
        or unicodedata.bidirectional(character) in _DIRECTION_CHANGES
    )
