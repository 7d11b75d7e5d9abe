"""Entering and withdrawing the open round's words."""

from mnemosaic.rules.advent.restrictions import check_claims, playable_word
from mnemosaic.rules.advent.seeing import view
from mnemosaic.rules.advent.state import Pending, State
from mnemosaic.rules.advent.typed import capitals, read_objectives
from mnemosaic.rules.match import Action
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused


def enter(state: State, seat: int, action: Action, *, is_logged: bool = False) -> State:
    seen = view(state, seat)
    word = playable_word(seen, action.get("word", ""), is_logged=is_logged)
    letters = read_objectives(action)
    check_claims(seen, word, letters)
    return state.with_plan(seat, words=(*seen.pending, Pending(word, letters)), has_confirmed=False)


def withdraw(state: State, seat: int, action: Action) -> State:
    """A word may be pending twice. A form that also names its objectives is safe to repeat."""
    words, letters = state.plans[seat].words, read_objectives(action)
    named = (action.get("number", "").strip(), capitals(action.get("word", "")))
    for number, pending in enumerate(words):
        if named == (str(number), pending.word) and letters in ("", pending.objectives):
            rest = words[:number] + words[number + 1 :]
            return state.with_plan(seat, words=rest, has_confirmed=False)
    raise Refused(_("That word is no longer in your plan."))
