"""What a player may see of their turn. Only `Look` and `SideBySide` hold the mosaic."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

from mnemosaic import clock
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.mosaic.fidelity import Outcome, compare
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.tasks import Task
from mnemosaic.rules.mosaic.timing import RESULT_TIME, Flag
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.services import uptime
from mnemosaic.services.chance import new_nonce
from mnemosaic.services.modes import MODES
from mnemosaic.services.turns.mode import Setting


@dataclass(frozen=True)
class Brief:
    id: int
    mode: str
    level: Level
    variant: Variant
    task: Task
    setting: Setting


@dataclass(frozen=True)
class Ready:
    turn: Brief
    nonce: str
    time_left: timedelta


@dataclass(frozen=True)
class Editor:
    turn: Brief
    draft: Grid
    draft_key: str
    """Names the phone's own copy of the draft."""
    time_left: timedelta


@dataclass(frozen=True)
class Look:
    turn: Brief
    mosaic: Grid
    time_left: timedelta
    editor: Editor


@dataclass(frozen=True)
class SideBySide:
    mosaic: Grid
    copy: Grid
    outcomes: dict[int, Outcome]
    fidelity: int
    points: int
    flag: Flag | None

    @property
    def tally(self) -> Counter[Outcome]:
        return Counter(self.outcomes.values())


@dataclass(frozen=True)
class Result:
    turn: Brief
    was_shown: bool
    was_sent: bool
    side_by_side: SideBySide | None
    sequel: object


def brief(turn: Turn) -> Brief:
    setting = MODES[turn.mode].setting(turn)
    return Brief(turn.id, turn.mode, turn.level, turn.variant, turn.task, setting)


def ready(turn: Turn) -> Ready:
    return Ready(brief(turn), new_nonce(), turn.closes_at - uptime.live_now())


def look(turn: Turn, time_left: timedelta) -> Look:
    next_screen = editor(turn)
    return Look(next_screen.turn, turn.prompt, time_left, next_screen)


def editor(turn: Turn) -> Editor:
    draft_key = f"{turn.id}:{turn.timing.shown_at.timestamp():.0f}"
    return Editor(brief(turn), turn.answer, draft_key, input_time_left(turn))


def input_time_left(turn: Turn) -> timedelta:
    left = turn.timing.deadline - uptime.live_now()
    return min(left, turn.task.input_time)


def result(turn: Turn) -> Result:
    return Result(
        brief(turn),
        was_shown=turn.shown_at is not None,
        was_sent=turn.state is TurnState.SENT,
        side_by_side=_side_by_side(turn),
        sequel=MODES[turn.mode].sequel(turn),
    )


def _side_by_side(turn: Turn) -> SideBySide | None:
    if turn.fidelity is None or turn.points is None or turn.ended_at is None:
        return None
    if clock.now() >= turn.ended_at + RESULT_TIME:
        return None
    outcomes = compare(turn.task.target(turn.prompt), turn.answer)
    return SideBySide(turn.prompt, turn.answer, outcomes, turn.fidelity, turn.points, turn.flag)
