"""What a player may see of their turn. Only `Look` and `SideBySide` hold a mosaic to remember."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from mnemosaic import clock
from mnemosaic.models.turns import TurnRecord, TurnState
from mnemosaic.rules.mosaic.description import Description
from mnemosaic.rules.mosaic.drawing import Drawing
from mnemosaic.rules.mosaic.fidelity import Outcome, compare
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.tasks import Answer, Task
from mnemosaic.rules.mosaic.timing import RESULT_TIME, Flag
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.services import uptime
from mnemosaic.services.chance import new_nonce
from mnemosaic.services.turns.mode import MODES, Setting, for_its_mode


@dataclass(frozen=True)
class Brief:
    id: int
    mode: str
    level: Level
    variant: Variant
    task: Task
    setting: Setting
    is_saboteur: bool
    takes_draft: bool
    is_relaxed: bool = False
    is_hurried: bool = False


@dataclass(frozen=True)
class Clue:
    """The description that a turn rebuilds."""

    link_id: int
    text: str
    is_by_the_house: bool


@dataclass(frozen=True)
class Ready:
    turn: Brief
    nonce: str
    time_left: timedelta
    closes_at: datetime


@dataclass(frozen=True)
class Editor:
    turn: Brief
    clue: Clue | None
    draft: Answer
    draft_key: str
    """Names the phone's own copy of the draft."""
    time_left: timedelta
    draft_number: int = 0
    is_look_lost: bool = False
    picture: Grid | None = None
    """For a task that keeps it on the screen."""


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
    points: int | None

    @property
    def tally(self) -> Counter[Outcome]:
        return Counter(self.outcomes.values())


@dataclass(frozen=True)
class Result:
    turn: Brief
    was_shown: bool
    was_sent: bool
    was_cut_short: bool
    side_by_side: SideBySide | None
    clue: Clue | None
    description: str | None
    flag: Flag | None
    sequel: object
    was_cut_off: bool = False
    is_excused: bool = False
    is_excused_too_late: bool = False
    drawing: Drawing | None = None


def brief(turn: TurnRecord) -> Brief:
    mode = MODES[turn.mode]
    about = (turn.level, turn.variant, turn.task, mode.setting(for_its_mode(turn)))
    times = turn.is_relaxed, turn.hurried_to is not None
    return Brief(turn.id, mode.name, *about, turn.is_saboteur, mode.takes_draft, *times)


def ready(turn: TurnRecord) -> Ready:
    time_left = turn.closes_at - uptime.live_now()
    return Ready(brief(turn), new_nonce(), time_left, clock.now() + time_left)


def look(turn: TurnRecord, time_left: timedelta) -> Look:
    next_screen = editor(turn)
    return Look(next_screen.turn, turn.prompt, time_left, next_screen)


def editor(turn: TurnRecord) -> Editor:
    draft_key = f"{turn.id}:{turn.timing.shown_at.timestamp():.0f}"
    draft = turn.answer, draft_key, input_time_left(turn), turn.draft_number
    picture = turn.prompt if turn.task.keeps_the_prompt else None
    return Editor(brief(turn), _clue(turn), *draft, turn.is_look_lost, picture)


def input_time_left(turn: TurnRecord) -> timedelta:
    left = turn.timing.deadline - uptime.live_now()
    return min(left, turn.task.input_time)


def result(turn: TurnRecord) -> Result:
    was_shown, was_sent, answer = (
        turn.shown_at is not None,
        turn.state is TurnState.SENT,
        turn.answer,
    )
    mode = MODES[turn.mode]
    return Result(
        brief(turn),
        was_shown=was_shown,
        was_sent=was_sent,
        was_cut_short=not was_sent and uptime.live_now() < turn.closes_at,
        side_by_side=_side_by_side(turn, answer) if isinstance(answer, Grid) else None,
        clue=_clue(turn) if was_shown else None,
        description=answer.text if was_sent and isinstance(answer, Description) else None,
        flag=turn.flag,
        sequel=mode.sequel(for_its_mode(turn)),
        was_cut_off=turn.was_cut_off,
        is_excused=turn.is_excused,
        is_excused_too_late=turn.is_excused and not turn.is_left_out,
        drawing=answer
        if was_sent and isinstance(answer, Drawing) and not _is_hidden(turn)
        else None,
    )


def _clue(turn: TurnRecord) -> Clue | None:
    if (link := turn.described_by) is None:
        return None
    return Clue(link.id, link.words or "", link.player_id is None or link.has_stand_in)


def _is_hidden(turn: TurnRecord) -> bool:
    return turn.variant.is_drawn and turn.chain is not None and turn.chain.is_hidden


def _side_by_side(turn: TurnRecord, copy: Grid) -> SideBySide | None:
    if turn.fidelity is None or turn.ended_at is None or clock.now() >= turn.ended_at + RESULT_TIME:
        return None
    if _is_hidden(turn):
        return None
    outcomes = compare(turn.task.target(turn.prompt), copy)
    points = None if turn.variant.has_saboteur else turn.points
    return SideBySide(turn.prompt, copy, outcomes, turn.fidelity, points)
