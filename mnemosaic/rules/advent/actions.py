"""What a player can do, read from the fields of a form."""

from collections.abc import Callable

from mnemosaic.rules.advent.dealing import BUCKETS, HEAVENS_TILES
from mnemosaic.rules.advent.drawing import draw
from mnemosaic.rules.advent.notes import note
from mnemosaic.rules.advent.spelling import enter, withdraw
from mnemosaic.rules.advent.state import DRAWING, SEATS, State
from mnemosaic.rules.advent.tiles import ALPHABET
from mnemosaic.rules.advent.timeline import move_on
from mnemosaic.rules.advent.typed import capitals
from mnemosaic.rules.match import Action
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused

_CLAIMS = ("objective", *(f"for{letter}" for letter in ALPHABET))
_CHOICES = (*(f"tile{n}" for n in range(HEAVENS_TILES)), *(f"bucket{n}" for n in range(BUCKETS)))
FIELDS = {
    "draw": ("round", *_CHOICES, "ban", "gift", "confirm"),
    "word": ("round", "word", *_CLAIMS),
    "withdraw": ("round", "number", "word", *_CLAIMS),
    "note": ("objective", "text"),
    "confirm": ("round",),
}


def act(state: State, seat: int, action: Action, now: int) -> State:
    """A form may name its `round`, so that a slow network cannot carry it into the next one."""
    do = action.get("do", "")
    if state.is_over:
        raise Refused(_("The match is over."))
    if seat not in range(SEATS):
        raise Refused(_("You have no seat in this match."))
    if do not in _MOVES:
        raise Refused(_("That is not a move in this game."))
    if do != "note" and action.get("round", "") not in ("", str(state.round)):
        raise Refused(_("That round is over."))
    return move_on(_MOVES[do](state, seat, action), now)


def redo(state: State, seat: int, action: Action, now: int) -> State:
    """A move from a match's log. Its word may since have left the dictionary."""
    if action.get("do") == "word":
        return move_on(enter(state, seat, action, is_logged=True), now)
    return act(state, seat, action, now)


def words_in(action: Action) -> str:
    """Not a word that is withdrawn, which may have been blocked since it was added."""
    own = {"word": capitals(action.get("word", "")), "note": action.get("text", "")}
    return own.get(action.get("do", ""), "")


def _draw(state: State, seat: int, action: Action) -> State:
    """One form can do both, or Confirm would lose a draw that was not saved first."""
    drawn = draw(state, seat, action)
    return _confirm(drawn, seat, action) if action.get("confirm") else drawn


def _confirm(state: State, seat: int, action: Action) -> State:
    if state.round in DRAWING and state.plans[seat].draw is None:
        raise Refused(_("Choose your tiles before you confirm."))
    return state.with_plan(seat, has_confirmed=True)


_MOVES: dict[str, Callable[[State, int, Action], State]] = {
    "draw": _draw,
    "word": enter,
    "withdraw": withdraw,
    "note": note,
    "confirm": _confirm,
}
