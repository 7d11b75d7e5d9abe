"""What a player can do, read from the fields of a form."""

from collections.abc import Iterable
from enum import StrEnum

from mnemosaic.rules.digits import in_ascii
from mnemosaic.rules.match import Action
from mnemosaic.rules.messages import _
from mnemosaic.rules.pathcat.gaining import RANGES
from mnemosaic.rules.pathcat.peeks import peek
from mnemosaic.rules.pathcat.scoring import garnets
from mnemosaic.rules.pathcat.state import MOVING, PICKING, PLACING, SEATS, VOTING, State
from mnemosaic.rules.pathcat.submissions import move, pick, place, pledge, vote
from mnemosaic.rules.pathcat.timeline import move_on
from mnemosaic.rules.refusal import Refused


class Do(StrEnum):
    """The values of the field `do`."""

    PLACE = "place"
    MOVE = "move"
    PICK = "pick"
    CONFIRM = "confirm"
    PEEK = "peek"
    PLEDGE = "pledge"
    VOTE = "vote"


FIELDS: dict[str, tuple[str, ...]] = {
    Do.PLACE: ("phase", "cells"),
    Do.MOVE: ("phase", "cells", "value"),
    Do.PICK: ("phase", "number"),
    Do.CONFIRM: ("phase",),
    Do.PEEK: ("phase", "seat"),
    Do.PLEDGE: ("phase", "number"),
    Do.VOTE: ("phase", "seat"),
}


def act(state: State, seat: int, action: Action, now: int) -> State:
    """A form may name its `phase`, so that a slow network cannot carry it into the next one."""
    if seat not in range(SEATS):
        raise Refused(_("You have no seat in this match."))
    if state.is_over:
        raise Refused(_("The match is over."))
    if action.get("phase", "") not in ("", str(state.phase)):
        raise Refused(_("That phase is over."))
    return move_on(_apply(state, seat, action), now)


def open_to(state: State, seat: int) -> tuple[Do, ...]:
    """The actions that are worth offering now."""
    if state.is_over:
        return ()
    is_open = {
        Do.PLACE: state.phase == PLACING,
        Do.MOVE: bool(state.steps(seat)),
        Do.PICK: state.phase in PICKING,
        Do.CONFIRM: not state.plans[seat].has_confirmed,
        Do.PEEK: state.phase in MOVING and garnets(state, seat) > 0,
        Do.PLEDGE: state.phase in PICKING,
        Do.VOTE: state.phase == VOTING,
    }
    return tuple(do for do in Do if is_open[do])


def _apply(state: State, seat: int, action: Action) -> State:
    cells, number = action.get("cells", ""), action.get("number", "").strip()
    match action.get("do"):
        case Do.PLACE:
            return place(state, seat, cells)
        case Do.MOVE:
            return move(state, seat, cells, action.get("value", ""))
        case Do.PICK:
            return pick(state, seat, _number(number))
        case Do.CONFIRM:
            return state.with_plan(seat, has_confirmed=True)
        case Do.PEEK:
            return peek(state, seat, _named_seat(action))
        case Do.PLEDGE:
            return pledge(state, seat, _number(number) if number else None)
        case Do.VOTE:
            return vote(state, seat, _named_seat(action))
    raise Refused(_("That is not a move in this game."))


def _number(typed: str) -> int:
    return _one_of(RANGES, typed, _("Choose a number from 1 to 6."))


def _named_seat(action: Action) -> int:
    return _one_of(range(SEATS), action.get("seat", "").strip(), _("Choose one of the players."))


def _one_of(numbers: Iterable[int], typed: str, refusal: str) -> int:
    if in_ascii(typed) not in map(str, numbers):
        raise Refused(refusal)
    return int(typed)
