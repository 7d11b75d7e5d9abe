"""How a match moves on: each phase closes at its deadline, or once everyone has confirmed."""

from dataclasses import replace

from mnemosaic.rules.dice import Dice
from mnemosaic.rules.match import Settings
from mnemosaic.rules.messages import _
from mnemosaic.rules.pathcat.board import DIGIT_CELLS
from mnemosaic.rules.pathcat.dealing import draw_board, price_targets
from mnemosaic.rules.pathcat.scoring import with_points
from mnemosaic.rules.pathcat.settings import PHASE_MS, read_settings
from mnemosaic.rules.pathcat.state import MOVING, PICKING, PLACING, SEATS, VOTING, Plan, State
from mnemosaic.rules.refusal import Refused


def start(seed: int, seats: int, settings: Settings) -> State:
    if seats != SEATS:
        raise Refused(_("Path Cat is for 6 players."))
    pace, board, dice = read_settings(settings)["pace"], draw_board(seed), Dice(seed, "cats")
    starts = tuple(dice.pick(DIGIT_CELLS) for _seat in range(SEATS))
    return State(pace, board, price_targets(board), starts, ends_at=PHASE_MS[pace])


def deadline(state: State) -> int | None:
    return state.ends_at


def expire(state: State) -> State:
    return state if state.ends_at is None else _close(state, state.ends_at)


def move_on(state: State, now: int) -> State:
    return _close(state, now) if all(plan.has_confirmed for plan in state.plans) else state


def _close(state: State, now: int) -> State:
    state = replace(_carry_out_plans(state), plans=(Plan(),) * SEATS)
    if state.phase == VOTING or (state.phase == MOVING[-1] and state.has_any_cat_moved):
        return replace(state, ends_at=None)
    return replace(state, phase=state.phase + 1, ends_at=now + PHASE_MS[state.pace])


def _carry_out_plans(state: State) -> State:
    """Whatever was submitted counts, confirmed or not."""
    plans = state.plans
    if state.phase == PLACING:
        starts = (plan.cat or drawn for plan, drawn in zip(plans, state.starts, strict=True))
        state = replace(state, starts=tuple(starts))
    if state.phase in MOVING:
        moves = with_points(state, tuple(plan.move for plan in plans))
        state = replace(state, moves=(*state.moves, moves))
    if state.phase in PICKING:
        state = replace(state, picks=(*state.picks, tuple(plan.pick for plan in plans)))
    if state.phase == VOTING:
        state = replace(state, votes=tuple(plan.vote for plan in plans))
    return state
