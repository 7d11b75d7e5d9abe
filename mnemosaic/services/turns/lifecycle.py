"""A turn's steps in a use case. Dealing and ending need the game's lock, the rest the turn's."""

from dataclasses import replace
from datetime import timedelta

from mnemosaic import clock
from mnemosaic.models import records
from mnemosaic.models.base import LiveTime
from mnemosaic.models.chains import Chain, ChainRecord
from mnemosaic.models.notice_kinds import NoticeKind
from mnemosaic.models.players import Player
from mnemosaic.models.records import write
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import Turn, TurnRecord, TurnState
from mnemosaic.rules.mosaic.fidelity import points
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.relaxed import RELAXED_TASKS
from mnemosaic.rules.mosaic.tasks import TASKS, Answer, Task
from mnemosaic.rules.mosaic.timing import LOSS_REPORT_TIME, Flag, Timing
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.services import notifications, timers, uptime
from mnemosaic.services.chains import links
from mnemosaic.services.mail import outbox
from mnemosaic.services.transaction import lock
from mnemosaic.services.turns import wording
from mnemosaic.services.turns.mode import RecordMode


def deal(
    player_id: int,
    mode: RecordMode,
    *,
    level: Level,
    variant: Variant,
    prompt: Grid,
    ready_time: timedelta,
    chain: ChainRecord | None = None,
    task: Task | None = None,
    is_relaxed: bool = False,
    is_saboteur: bool = False,
) -> TurnRecord:
    position = chain.link_count + 1 if chain else 1
    task = task or variant.task(position, chain.length if chain else None)
    stretch = (RELAXED_TASKS if is_relaxed else TASKS)[task.name].ready_stretch
    turn = records.add(
        TurnRecord,
        mode=mode.name,
        player_id=player_id,
        chain_id=chain.id if chain else None,
        position=position,
        level_number=level.number,
        variant_name=variant.name,
        task_name=task.name,
        is_relaxed=is_relaxed,
        is_saboteur=is_saboteur,
        prompt=prompt,
        answer_text=str(task.medium.blank(level)),
        closes_at=uptime.live_now() + ready_time * stretch,
    )
    set_timer(turn)
    if chain and ready_time > outbox.REMIND_AFTER:
        due_at = uptime.on_the_calendar(turn.closes_at)
        notifications.notify([player_id], NoticeKind.TURN, turn.id, due_at=due_at)
    return turn


def deal_link(
    player_id: int,
    mode: RecordMode,
    chain: ChainRecord,
    ready_time: timedelta,
    task: Task | None = None,
    *,
    is_saboteur: bool = False,
) -> TurnRecord:
    return deal(
        player_id,
        mode,
        level=chain.level,
        variant=chain.variant,
        prompt=links.last_grid(chain),
        ready_time=ready_time,
        task=task,
        chain=chain,
        is_relaxed=chain.is_relaxed,
        is_saboteur=is_saboteur,
    )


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


def catch_up(turn: TurnRecord, mode: RecordMode) -> LiveTime:
    """Lock a turn, end it if its time has run out, and return the time it was judged by."""
    mode.lock(turn)
    lock(turn)
    now = uptime.live_now()
    if turn.is_open and now >= turn.closes_at:
        cut_off(turn, mode, now)
    return now


def cut_off(turn: TurnRecord, mode: RecordMode, now: LiveTime) -> None:
    """End a turn without a Send. A draft that is not blank counts as sent."""
    lock(turn)
    write(turn, was_cut_off=True)
    draft = wording.at_the_deadline(turn.answer)
    counts = mode.takes_draft and not draft.is_blank
    end(turn, mode, TurnState.SENT if counts else TurnState.LAPSED, now, draft)


def lose_look(turn: TurnRecord, mode: RecordMode, now: LiveTime) -> None:
    """Nobody gets a second look, so a turn whose only one never arrived may end at no cost."""
    is_settled = turn.is_look_lost or turn.was_seen or turn.state is TurnState.SENT
    if is_settled or not turn.task.display_time or now > turn.closes_at + LOSS_REPORT_TIME:
        return
    write(turn, is_look_lost=True)
    if not turn.is_open:
        write(turn, fidelity=None, points=None)
        mode.excused_late(turn)


def end(
    turn: TurnRecord,
    mode: RecordMode,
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
    mode.turn_ended(turn)


def _is_scored(turn: TurnRecord, mode: RecordMode, ends_as: TurnState) -> bool:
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


# For callers that work in the ORM. A room's turn uses nothing below.


def assign(
    player: Player,
    mode: RecordMode,
    *,
    level: Level,
    variant: Variant,
    prompt: Grid,
    ready_time: timedelta,
    chain: Chain | None = None,
    task: Task | None = None,
    is_relaxed: bool = False,
) -> Turn:
    turn = deal(
        player.id,
        mode,
        level=level,
        variant=variant,
        prompt=prompt,
        ready_time=ready_time,
        chain=chain,
        task=task,
        is_relaxed=is_relaxed,
    )
    return records.tracked(Turn, turn)


def assign_link(
    player: Player, mode: RecordMode, chain: Chain, ready_time: timedelta, task: Task | None = None
) -> Turn:
    return records.tracked(Turn, deal_link(player.id, mode, chain, ready_time, task))
