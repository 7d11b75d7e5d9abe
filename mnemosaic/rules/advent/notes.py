"""Heaven's private guesses at the objectives. They change nothing in the match."""

from dataclasses import replace

from mnemosaic.rules.advent.state import HEAVEN, Note, State
from mnemosaic.rules.advent.tiles import ALPHABET
from mnemosaic.rules.advent.typed import one_letter
from mnemosaic.rules.chat import plain_text
from mnemosaic.rules.match import Action
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused

LONGEST_NOTE = 80


def note(state: State, seat: int, action: Action) -> State:
    if seat not in HEAVEN:
        raise Refused(_("Only Heaven keeps notes."))
    letter = one_letter(action.get("objective", ""), ALPHABET, _("Choose an objective, A to Z."))
    text = plain_text(action.get("text", ""), LONGEST_NOTE)
    others = tuple(each for each in state.notes if (each.seat, each.objective) != (seat, letter))
    return replace(state, notes=(*others, Note(seat, letter, text)) if text else others)
