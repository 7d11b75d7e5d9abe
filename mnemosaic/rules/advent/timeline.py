"""How a match moves on: a round closes at its deadline, or once all seven have confirmed."""

from dataclasses import replace

from mnemosaic.rules.advent.dealing import draw_codenames, draw_deals
from mnemosaic.rules.advent.drawing import gains
from mnemosaic.rules.advent.objectives import draw_objectives
from mnemosaic.rules.advent.scoring import judge, points_of
from mnemosaic.rules.advent.settings import FIRST_ROUND_MS, ROUND_MS, read_settings
from mnemosaic.rules.advent.state import ROUNDS, SEATS, Plan, Round, State
from mnemosaic.rules.advent.tiles import in_order, pay
from mnemosaic.rules.match import Settings
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused


def start(seed: int, seats: int, settings: Settings) -> State:
    if seats != SEATS:
        raise Refused(_("Advent of Language is for 7 players."))
    pace = read_settings(settings)["pace"]
    return State(
        pace=pace,
        seed=seed,
        codenames=draw_codenames(seed),
        objectives=draw_objectives(seed),
        deals=draw_deals(seed),
        ends_at=FIRST_ROUND_MS[pace],
    )


def expire(state: State) -> State:
    return state if state.ends_at is None else _close(state, state.ends_at)


def move_on(state: State, now: int) -> State:
    return _close(state, now) if all(plan.has_confirmed for plan in state.plans) else state


def _close(state: State, now: int) -> State:
    """Whatever was entered counts, confirmed or not."""
    plays = judge(state)
    totals = tuple(total + points_of(seat, plays) for seat, total in enumerate(state.totals))
    closed = Round(plays, gains(state), totals)
    return replace(
        state,
        ends_at=None if state.round == ROUNDS else now + ROUND_MS[state.pace],
        hands=tuple(_hand_after(closed, seat, hand) for seat, hand in enumerate(state.hands)),
        plans=(Plan(),) * SEATS,
        history=(*state.history, closed),
    )


def _hand_after(closed: Round, seat: int, hand: str) -> str:
    """A miss is never charged, so a blank is not spent on a tile that the miss gives back."""
    spent = "".join(play.word for play in closed.plays if play.seat == seat and play.is_hit)
    return in_order(pay(hand, spent) + (closed.gains[seat].tiles if closed.gains else ""))
