"""A room in play, as its players and its big screen see it. No grid and no score."""

from dataclasses import dataclass, replace
from datetime import timedelta
from enum import StrEnum
from functools import lru_cache

from mnemosaic.models.base import LiveTime
from mnemosaic.models.lobbies import LobbyRecord
from mnemosaic.models.players import PlayerRecord
from mnemosaic.models.rooms import PlaceRecord, RoomRecord, Stage
from mnemosaic.models.turns import TurnState
from mnemosaic.rules.mosaic.modes import party
from mnemosaic.rules.mosaic.modes import room as rules
from mnemosaic.rules.mosaic.relaxed import RELAXED_TASKS
from mnemosaic.rules.mosaic.timing import GRACE
from mnemosaic.services import decency, uptime
from mnemosaic.services.lobbies import snapshots
from mnemosaic.services.modes.room import launches, table
from mnemosaic.services.modes.room.progress import RoundTurn, turns_of_the_round
from mnemosaic.services.turns import views as turn_views


class Activity(StrEnum):
    PAINTING = "painting"
    DONE = "done"
    MISSED = "missed"
    EXCUSED = "excused"
    COVERED = "covered"
    HOUSE = "house"


@dataclass(frozen=True)
class Painter:
    seat_id: int | None
    name: str
    activity: Activity
    is_yours: bool
    is_covered: bool = False
    """Whether the house will play the next round too."""
    emblem: int = 0
    has_begun: bool = False


# The same few are made for every poll. A bot's name is a value that equals its English.
_a_painter = lru_cache(maxsize=1024, typed=True)(Painter)


@dataclass(frozen=True)
class Round:
    number: int
    size: int
    painters: list[Painter]
    your_turn_id: int | None
    ready: turn_views.Ready | None
    """Your turn, if you have yet to begin it."""
    time_left: timedelta = timedelta(0)
    """At most. Once the round has ended, that of the hold."""
    length: timedelta = timedelta(0)
    is_held: bool = False
    """Whether the next round waits for the host."""
    is_party: bool = False

    @property
    def sent(self) -> int:
        return sum(painter.activity is Activity.DONE for painter in self.painters)

    @property
    def playing(self) -> list[Painter]:
        return [painter for painter in self.painters if painter.activity is Activity.PAINTING]

    @property
    def awaited(self) -> list[str]:
        return [painter.name for painter in self.playing]

    @property
    def covers_you(self) -> bool:
        return any(painter.is_yours and painter.is_covered for painter in self.painters)

    @property
    def is_last_call(self) -> bool:
        return self.is_party and party.is_last_call(self.sent, len(self.playing))

    @property
    def has_ended(self) -> bool:
        return not self.playing


@dataclass(frozen=True)
class Role:
    """The screen before a Saboteur room's first round."""

    is_player: bool
    is_saboteur: bool
    has_declined: bool
    time_left: timedelta


def current_round(lobby: LobbyRecord, viewer: PlayerRecord | None) -> Round | None:
    room = launches.latest_room(lobby)
    if room.stage is not Stage.ROUNDS:
        return None
    (turns, watched), own = _as_watched(room), table.own_place(room, viewer)
    if own is None:
        return watched
    painters, turn = [*watched.painters], turns.get(own.number)
    painters[own.number] = _painter(own, turn, is_yours=True)
    if turn is None or not turn.is_open:
        return replace(watched, painters=painters)
    ready = turn_views.ready(turn.record) if turn.state is TurnState.ASSIGNED else None
    return replace(watched, painters=painters, your_turn_id=turn.id, ready=ready)


@snapshots.once
def _as_watched(room: RoomRecord) -> tuple[dict[int, RoundTurn], Round]:
    """The round's turns, and the round as it looks to someone who has no place in it."""
    turns = turns_of_the_round(room)
    painters = [_painter(place, turns.get(place.number)) for place in room.places]
    number, times = (room.round_number, room.length), _times(room, turns)
    return turns, Round(*number, painters, None, None, *times, room.is_held, room.is_party)


def _times(room: RoomRecord, turns: dict[int, RoundTurn]) -> tuple[timedelta, timedelta]:
    """A round ends with its last turn, and a turn that has not begun has all its time to come."""
    now = uptime.live_now()
    if room.closes_at:
        return room.closes_at - now, rules.LONGEST_HOLD
    task = room.variant.task(room.round_number, room.length)
    task = RELAXED_TASKS[task.name] if room.is_relaxed else task
    playing = task.display_time + task.input_time
    ends = (_end(turn, playing) for turn in turns.values() if turn.is_open)
    left = max(ends, default=now) - now
    return left, max(left, rules.READY_TIME * task.ready_stretch + playing)


def _end(turn: RoundTurn, playing: timedelta) -> LiveTime:
    usual = turn.closes_at + (-GRACE if turn.state is TurnState.SHOWN else playing)
    return min(usual, turn.hurried_to or usual)


def role(lobby: LobbyRecord, viewer: PlayerRecord | None) -> Role:
    room = launches.latest_room(lobby)
    own = table.own_place(room, viewer)
    return Role(
        is_player=own is not None,
        is_saboteur=own is not None and own.number == room.saboteur_number,
        has_declined=own is not None and own.has_declined,
        time_left=stage_time_left(lobby),
    )


def stage_time_left(lobby: LobbyRecord) -> timedelta:
    """Of the role screen or the vote."""
    closes_at = launches.latest_room(lobby).closes_at
    assert closes_at is not None
    return closes_at - uptime.live_now()


def _painter(place: PlaceRecord, turn: RoundTurn | None, is_yours: bool = False) -> Painter:
    return _a_painter(
        place.seat_id,
        decency.shown(place.name),
        _activity(place, turn),
        is_yours,
        is_covered=table.is_covered(place),
        emblem=place.emblem,
        has_begun=turn is not None and turn.state is not TurnState.ASSIGNED,
    )


def _activity(place: PlaceRecord, turn: RoundTurn | None) -> Activity:
    if place.player_id is None:
        return Activity.HOUSE
    if turn and turn.is_open:
        return Activity.PAINTING
    if turn and turn.state is TurnState.SENT:
        return Activity.DONE
    if turn is None or table.is_covered(place):
        return Activity.COVERED
    return Activity.EXCUSED if turn.is_excused else Activity.MISSED
