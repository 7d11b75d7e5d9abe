"""A turn's beginning and end. These run inside a use case that holds the game's lock."""

from datetime import timedelta

from mnemosaic import clock
from mnemosaic.models.base import LiveTime, db
from mnemosaic.models.chains import Chain
from mnemosaic.models.players import Player
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.mosaic.fidelity import points
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.tasks import Task
from mnemosaic.rules.mosaic.timing import LOSS_REPORT_TIME
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.services import timers, uptime
from mnemosaic.services.chains import links
from mnemosaic.services.mail import outbox
from mnemosaic.services.transaction import lock
from mnemosaic.services.turns.mode import Mode


def assign(
    player: Player,
    mode: Mode,
    *,
    level: Level,
    variant: Variant,
    prompt: Grid,
    ready_time: timedelta,
    chain: Chain | None = None,
    task: Task | None = None,
    is_relaxed: bool = False,
) -> Turn:
    position = chain.link_count + 1 if chain else 1
    task = task or variant.task(position, chain.length if chain else None)
    turn = Turn(
        mode=mode.name,
        player=player,
        chain=chain,
        position=position,
        level_number=level.number,
        variant_name=variant.name,
        task_name=task.name,
        is_relaxed=is_relaxed,
        prompt=prompt,
        answer_text=str(task.medium.blank(level)),
    )
    turn.closes_at = uptime.live_now() + ready_time * turn.task.ready_stretch
    db.session.add(turn)
    db.session.flush()
    set_timer(turn)
    if chain and ready_time > outbox.REMIND_AFTER:
        outbox.remind([player.id])
    return turn


def assign_link(
    player: Player, mode: Mode, chain: Chain, ready_time: timedelta, task: Task | None = None
) -> Turn:
    return assign(
        player,
        mode,
        level=chain.level,
        variant=chain.variant,
        prompt=links.last_grid(chain),
        ready_time=ready_time,
        task=task,
        chain=chain,
        is_relaxed=chain.is_relaxed,
    )


def set_timer(turn: Turn) -> None:
    timers.schedule_live(TimerKind.TURN, turn.id, turn.closes_at)


def hurry(turn: Turn, deadline: LiveTime) -> None:
    """It never lengthens a turn."""
    if lock(turn).is_open and turn.hurried_to is None:
        turn.hurried_to = deadline
        is_shown = turn.state is TurnState.SHOWN
        turn.closes_at = turn.timing.closes_at if is_shown else min(turn.closes_at, deadline)
        set_timer(turn)


def catch_up(turn: Turn, mode: Mode) -> LiveTime:
    """Lock a turn, end it if its time has run out, and return the time it was judged by."""
    mode.lock(turn)
    lock(turn)
    now = uptime.live_now()
    if turn.is_open and now >= turn.closes_at:
        cut_off(turn, mode, now)
    return now


def cut_off(turn: Turn, mode: Mode, now: LiveTime) -> None:
    """End a turn without a Send. A draft that is not blank counts as sent."""
    lock(turn).answer_text = str(turn.answer.at_the_deadline())
    turn.was_cut_off = True
    counts = mode.takes_draft and not turn.answer.is_blank
    end(turn, mode, TurnState.SENT if counts else TurnState.LAPSED, now)


def lose_look(turn: Turn, mode: Mode, now: LiveTime) -> None:
    """Nobody gets a second look, so a turn whose only one never arrived may end at no cost."""
    is_settled = turn.is_look_lost or turn.was_seen or turn.state is TurnState.SENT
    if is_settled or not turn.task.display_time or now > turn.closes_at + LOSS_REPORT_TIME:
        return
    turn.is_look_lost = True
    if not turn.is_open:
        turn.fidelity = turn.points = None
        mode.excused_late(turn)


def end(turn: Turn, mode: Mode, state: TurnState, now: LiveTime) -> None:
    was_shown = turn.state is TurnState.SHOWN
    turn.state = state
    # A turn that ran out ended at its deadline, however late that is noticed.
    turn.ended_at = clock.now() - max(now - turn.closes_at, timedelta(0))
    if state is TurnState.SENT or (was_shown and mode.takes_blank and not turn.is_look_lost):
        turn.fidelity = turn.task.measure(turn.prompt, turn.answer)
    if turn.fidelity is not None:
        turn.points = points(turn.fidelity, turn.level.coefficient, turn.task.coefficient)
    if state is TurnState.SENT and turn.task.is_scored:
        turn.flag = turn.timing.flag(now, turn.answer.painted_cells)
    timers.cancel(TimerKind.TURN, turn.id)
    mode.turn_ended(turn)
