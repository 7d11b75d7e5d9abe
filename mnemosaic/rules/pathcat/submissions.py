"""The secret submissions of a phase. Each replaces the last, and takes back a confirmation."""

import re
from contextlib import suppress
from fractions import Fraction

from mnemosaic.rules.digits import in_ascii
from mnemosaic.rules.messages import _, ngettext
from mnemosaic.rules.pathcat.board import parse_cells
from mnemosaic.rules.pathcat.paths import is_short, parse_path
from mnemosaic.rules.pathcat.scoring import needs
from mnemosaic.rules.pathcat.state import MOVING, PICKING, PLACING, VOTING, Move, State
from mnemosaic.rules.pathcat.targets import Option, options_for
from mnemosaic.rules.refusal import Refused

_NUMBER = re.compile(r"[-+0-9./]{1,210}([eE][-+]?[0-9]{1,3})?")
"""Room for any value of the game. `Fraction` alone would set about computing 1e999999999."""


def place(state: State, seat: int, typed: str) -> State:
    if state.phase != PLACING:
        raise Refused(_("Cats are placed in the first phase only."))
    cells = parse_cells(typed)
    if len(cells) != 1:
        raise Refused(_("Choose one tile for your cat."))
    return state.with_plan(seat, cat=cells[0], has_confirmed=False)


def move(state: State, seat: int, typed: str, typed_value: str) -> State:
    if state.phase not in MOVING:
        raise Refused(_("Cats do not move in this phase."))
    steps = state.steps(seat)
    path = parse_path(state.cat(seat), typed, steps)
    if len(path) == 1:
        return state.with_plan(seat, move=None, has_confirmed=False)
    if is_short(path, steps):
        raise Refused(
            ngettext(
                "Your cat must take at least {n} step, or stay put.",
                "Your cat must take at least {n} steps, or stay put.",
                steps[0],
            )
        )
    value = _chosen(options_for(state.board.read(path), needs(state, seat)), typed_value.strip())
    return state.with_plan(seat, move=Move(path, value), has_confirmed=False)


def pick(state: State, seat: int, number: int) -> State:
    if state.phase not in PICKING:
        raise Refused(_("There is no move left to pick a number for."))
    return state.with_plan(seat, pick=number, has_confirmed=False)


def vote(state: State, seat: int, against: int) -> State:
    if state.phase != VOTING:
        raise Refused(_("There is a vote only if the match ends with no cat having moved."))
    return state.with_plan(seat, vote=against, has_confirmed=False)


def _chosen(options: tuple[Option, ...], typed: str) -> str | None:
    values = [option.value for option in options]
    if not typed:
        return values[0] if values else None
    if not values:
        raise Refused(_("That path forms no expression, so it has no value to choose."))
    if _NUMBER.fullmatch(text := in_ascii(typed).replace("−", "-")):
        with suppress(ValueError, ZeroDivisionError):
            if (value := str(Fraction(text))) in values:
                return value
    raise Refused(_("Choose one of the values that this path can make."))


def pledge(state: State, seat: int, number: int | None) -> State:
    """It is public, binds nobody, and leaves a confirmation standing."""
    if state.phase not in PICKING:
        raise Refused(_("There is no pick left to pledge."))
    return state.with_plan(seat, pledge=number)
