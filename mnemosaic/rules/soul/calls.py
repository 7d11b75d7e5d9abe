"""Calling a set: verdicts, lockouts, used runes and the fallback."""

from dataclasses import replace

from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.soul.criteria import failed_by
from mnemosaic.rules.soul.state import Call, State, Verdict

MOST_USED_CALLS = 20
"""For a seat in a round. They are free, so more would only let a match grow without limit."""


def call(state: State, seat: int, typed: str, now: int) -> State:
    if not state.shows_runes_to(seat):
        raise Refused(_("Wait until you can see the runes."))
    if state.players[seat].locked_until is not None:
        raise Refused(_("You are still locked out by your last call."))
    made = Call(state.number, seat, now, state.round.board.parse_cells(typed))
    state = state.with_player(seat, has_passed=False)
    if not _has_used_rune(state, made):
        state = _play(state, made)
        return state if state.has_delayed_verdicts else _judge_oldest(state)
    own = [each.verdict for each in state.calls_in(state.number) if each.seat == seat]
    if own.count(Verdict.USED) >= MOST_USED_CALLS:
        raise Refused(_("That call has a rune that is already used."))
    return _record(state, made, Verdict.USED)


def may_queue_fallback(state: State, seat: int) -> bool:
    """Only a call that overlaps an earlier, pending one can still prove to be a duplicate."""
    match state.pending:
        case (earlier, later) if later.seat == seat and state.players[seat].fallback is None:
            return not set(earlier.cells).isdisjoint(later.cells)
    return False


def queue_fallback(state: State, seat: int, typed: str, now: int) -> State:
    if state.players[seat].fallback is not None:
        raise Refused(_("You already have a fallback queued."))
    if not may_queue_fallback(state, seat):
        raise Refused(_("A fallback is only for a call that overlaps your opponent's pending one."))
    fallback = Call(state.number, seat, now, state.round.board.parse_cells(typed))
    if _has_used_rune(state, fallback):
        raise Refused(_("That fallback has a rune that is already used."))
    return state.with_player(seat, fallback=fallback)


def give_verdicts(state: State, now: int | None) -> State:
    """Judge the calls whose lockouts are over by `now`, or all of them if it is None."""
    while state.pending and (now is None or state.pending[0].at + state.pace.lockout_ms <= now):
        state = _judge_oldest(state)
    return state


def _has_used_rune(state: State, made: Call) -> bool:
    return not state.used_in(state.number).keys().isdisjoint(made.cells)


def _play(state: State, made: Call) -> State:
    state = state.with_player(made.seat, locked_until=made.at + state.pace.lockout_ms)
    return replace(state, pending=(*state.pending, made))


def _record(state: State, made: Call, verdict: Verdict, failed: tuple[int, ...] = ()) -> State:
    return replace(state, calls=(*state.calls, replace(made, verdict=verdict, failed=failed)))


def _judge_oldest(state: State) -> State:
    oldest, *later = state.pending
    failed = tuple(e.id for e in failed_by(state.round.criteria, state.round.board, oldest.cells))
    state = _record(state, oldest, Verdict.INVALID if failed else Verdict.VALID, failed)
    state = replace(state, pending=())
    for waiting in later:
        state = _settle_overlap(state, waiting)
    return state


def _settle_overlap(state: State, waiting: Call) -> State:
    """A duplicate never locked its caller out, so a fallback counts from when it was queued."""
    fallback = state.players[waiting.seat].fallback
    state = state.with_player(waiting.seat, fallback=None, locked_until=None)
    if not _has_used_rune(state, waiting):
        return _play(state, waiting)
    state = _record(state, waiting, Verdict.USED)
    if fallback is None or _has_used_rune(state, fallback):
        return state
    return _play(state, fallback)
