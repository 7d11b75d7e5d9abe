"""What a player can do, read from the fields of a form."""

from enum import StrEnum

from mnemosaic.rules.match import Action
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.soul.calls import call, may_queue_fallback, queue_fallback
from mnemosaic.rules.soul.spirits import head_start_ms, invoke_memory, invoke_time, spirits_left
from mnemosaic.rules.soul.state import SEATS, Phase, State
from mnemosaic.rules.soul.timeline import move_on


class Do(StrEnum):
    """The values of the field `do`."""

    READY = "ready"
    CALL = "call"
    FALLBACK = "fallback"
    PASS = "pass"
    MEMORY = "memory"
    TIME = "time"


FIELDS: dict[str, tuple[str, ...]] = {
    Do.READY: ("round",),
    Do.CALL: ("round", "cells"),
    Do.FALLBACK: ("round", "cells"),
    Do.PASS: ("round",),
    Do.MEMORY: ("round", "spirit", "criterion"),
    Do.TIME: ("round", "spirit"),
}


def act(state: State, seat: int, action: Action, now: int) -> State:
    """A form may name its `round`, so that a slow network cannot carry it into the next one."""
    if seat not in range(SEATS):
        raise Refused(_("You have no seat in this match."))
    if state.phase is Phase.OVER:
        raise Refused(_("The match is over."))
    if action.get("round", "") not in ("", str(state.number)):
        raise Refused(_("That round is over."))
    return move_on(_apply(state, seat, action, now), now)


def open_to(state: State, seat: int) -> tuple[Do, ...]:
    """The actions that are worth offering now."""
    if state.phase is Phase.OVER:
        return ()
    player = state.players[seat]
    is_studying = state.phase is Phase.STUDY
    has_spirit = bool(spirits_left(state, seat))
    is_open = {
        Do.READY: is_studying and not player.is_ready,
        Do.CALL: state.shows_runes_to(seat) and player.locked_until is None,
        Do.FALLBACK: may_queue_fallback(state, seat),
        Do.PASS: state.shows_runes_to(seat) and not player.has_passed,
        Do.MEMORY: has_spirit,
        Do.TIME: has_spirit and is_studying and not head_start_ms(state, seat),
    }
    return tuple(do for do in Do if is_open[do])


def _apply(state: State, seat: int, action: Action, now: int) -> State:
    cells, spirit = action.get("cells", ""), action.get("spirit", "")
    match action.get("do"):
        case Do.READY:
            return _ready(state, seat)
        case Do.CALL:
            return call(state, seat, cells, now)
        case Do.FALLBACK:
            return queue_fallback(state, seat, cells, now)
        case Do.PASS:
            return _pass(state, seat)
        case Do.MEMORY:
            return invoke_memory(state, seat, spirit, action.get("criterion", ""), now)
        case Do.TIME:
            return invoke_time(state, seat, spirit)
    raise Refused(_("That is not a move in this game."))


def _ready(state: State, seat: int) -> State:
    if state.phase is not Phase.STUDY:
        raise Refused(_("The round has already begun."))
    return state.with_player(seat, is_ready=True)


def _pass(state: State, seat: int) -> State:
    """An offer to end the round. A later call takes it back."""
    if not state.shows_runes_to(seat):
        raise Refused(_("You can pass once you can see the runes."))
    return state.with_player(seat, has_passed=True)
