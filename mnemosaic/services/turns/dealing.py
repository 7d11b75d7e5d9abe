"""A turn's beginning. These run inside a use case that holds the game's lock."""

from datetime import timedelta
from typing import Any

from mnemosaic.models import records
from mnemosaic.models.chains import Chain, ChainRecord
from mnemosaic.models.notice_kinds import NoticeKind
from mnemosaic.models.players import Player
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import Turn, TurnRecord
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.relaxed import RELAXED_TASKS
from mnemosaic.rules.mosaic.tasks import TASKS, Task
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.services import notifications, timers, uptime
from mnemosaic.services.chains import links
from mnemosaic.services.mail import outbox
from mnemosaic.services.turns.mode import Mode


def deal(
    player_id: int,
    mode: Mode[Any],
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
    timers.schedule_live(TimerKind.TURN, turn.id, turn.closes_at)
    if chain and ready_time > outbox.REMIND_AFTER:
        due_at = uptime.on_the_calendar(turn.closes_at)
        notifications.notify([player_id], NoticeKind.TURN, turn.id, due_at=due_at)
    return turn


def deal_link(
    player_id: int,
    mode: Mode[Any],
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


def assign(
    player: Player,
    mode: Mode[Any],
    *,
    level: Level,
    variant: Variant,
    prompt: Grid,
    ready_time: timedelta,
    chain: Chain | None = None,
    task: Task | None = None,
    is_relaxed: bool = False,
) -> Turn:
    """`deal`, for a mode that works in the ORM."""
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
    player: Player, mode: Mode[Any], chain: Chain, ready_time: timedelta, task: Task | None = None
) -> Turn:
    return records.tracked(Turn, deal_link(player.id, mode, chain, ready_time, task))
