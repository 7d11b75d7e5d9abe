"""A turn's steps, inside a use case. Ending it needs its game's lock, and the rest its own."""

from dataclasses import replace
from datetime import timedelta
from typing import TypeVar

from mnemosaic import clock
from mnemosaic.models.base import LiveTime
from mnemosaic.models.records import write
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import TurnRecord, TurnState
from mnemosaic.rules.mosaic.fidelity import points
from mnemosaic.rules.mosaic.tasks import Answer
from mnemosaic.rules.mosaic.timing import LOSS_REPORT_TIME, Flag, Timing
from mnemosaic.services import timers, uptime
from mnemosaic.services.transaction import lock
from mnemosaic.services.turns import wording
from mnemosaic.services.turns.dealing import assign as assign
from mnemosaic.services.turns.dealing import assign_link as assign_link
from mnemosaic.services.turns.mode import Mode

T = TypeVar("T", bound=TurnRecord)


def set_timer(turn: TurnRecord) -> None:
    timers.schedule_live(TimerKind.TURN, turn.id, turn.closes_at)


def show(turn: TurnRecord, nonce: str, now: LiveTime) -> None:
    closes_at = Timing(turn.task, now, None, turn.hurried_to).closes_at
    write(turn, state=TurnState.SHOWN, shown_at=now, nonce=nonce, closes_at=closes_at)
    set_timer(turn)


def hide(turn: TurnRecord, now: LiveTime) -> None:
    if turn.state is TurnState.SHOWN and turn.hidden_at is None:
        write(turn, hidden_at=now, closes_at=replace(turn.timing, hidden_at=now).closes_at)
        set_timer(turn)


def hurry(turn: TurnRecord, deadline: LiveTime) -> None:
    """It never lengthens a turn."""
    if lock(turn).is_open and turn.hurried_to is None:
        write(turn, hurried_to=deadline)
        is_shown = turn.state is TurnState.SHOWN
        write(turn, closes_at=turn.timing.closes_at if is_shown else min(turn.closes_at, deadline))
        set_timer(turn)


def catch_up(turn: T, mode: Mode[T]) -> LiveTime:
    """Lock a turn, end it if its time has run out, and return the time it was judged by."""
    mode.lock(turn)
    lock(turn)
    now = uptime.live_now()
    if turn.is_open and now >= turn.closes_at:
        cut_off(turn, mode, now)
    return now


def cut_off(turn: T, mode: Mode[T], now: LiveTime) -> None:
    """End a turn without a Send. A draft that is not blank counts as sent."""
    lock(turn)
    write(turn, was_cut_off=True)
    draft = wording.at_the_deadline(turn.answer)
    counts = mode.takes_draft and not draft.is_blank
    end(turn, mode, TurnState.SENT if counts else TurnState.LAPSED, now, draft)


def lose_look(turn: T, mode: Mode[T], now: LiveTime) -> None:
    """Nobody gets a second look, so a turn whose only one never arrived may end at no cost."""
    is_settled = turn.is_look_lost or turn.was_seen or turn.state is TurnState.SENT
    if is_settled or not turn.task.display_time or now > turn.closes_at + LOSS_REPORT_TIME:
        return
    write(turn, is_look_lost=True)
    if not turn.is_open:
        write(turn, fidelity=None, points=None)
        mode.excused_late(turn)


def end(
    turn: T,
    mode: Mode[T],
    state: TurnState,
    now: LiveTime,
    answer: Answer | None = None,
) -> None:
    """Score its answer, which is the draft unless one is given, and let its game move on."""
    answer = turn.answer if answer is None else answer
    fidelity, earned = _score(turn, answer) if _is_scored(turn, mode, state) else (None, None)
    write(
        turn,
        state=state,
        answer_text=str(answer),
        draft_number=0,  # It is no draft any more.
        fidelity=fidelity,
        points=earned,
        flag=_flag(turn, answer, now) if state is TurnState.SENT else None,
        # A turn that ran out ended at its deadline, however late that is noticed.
        ended_at=clock.now() - max(now - turn.closes_at, timedelta(0)),
    )
    timers.cancel(TimerKind.TURN, turn.id)
    mode.turn_ended(turn)  # For a room, `_turn_ended` in modes/room/rounds.py.


def _is_scored(turn: T, mode: Mode[T], ends_as: TurnState) -> bool:
    """Where a blank copy counts, so does a mosaic that was seen and never sent."""
    had_a_look = turn.state is TurnState.SHOWN and not turn.is_look_lost
    return ends_as is TurnState.SENT or (had_a_look and mode.takes_blank)


def _score(turn: TurnRecord, answer: Answer) -> tuple[int | None, int | None]:
    """Its fidelity and its points. Words have neither."""
    fidelity = turn.task.measure(turn.prompt, answer)
    if fidelity is None:
        return None, None
    return fidelity, points(fidelity, turn.level.coefficient, turn.task.coefficient)


def _flag(turn: TurnRecord, answer: Answer, now: LiveTime) -> Flag | None:
    """While the clocks are held, every copy seems to have taken no time."""
    flag = turn.timing.flag(now, answer.painted_cells) if turn.task.is_scored else None
    return None if flag is Flag.TOO_FAST and uptime.stands_still() else flag
