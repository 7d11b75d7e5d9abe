"""The position of a room's show, which the host or a timer moves."""

from collections.abc import Sequence
from datetime import timedelta
from functools import lru_cache
from typing import overload

from sqlalchemy import bindparam

from mnemosaic.models import records
from mnemosaic.models.base import LiveTime
from mnemosaic.models.lobbies import Lobby, LobbyRecord, LobbyState, Seat
from mnemosaic.models.players import PlayerRecord
from mnemosaic.models.records import write
from mnemosaic.models.rooms import Room, RoomRecord, Stage
from mnemosaic.models.timers import TimerKind
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic import show as rules
from mnemosaic.rules.mosaic.modes import party
from mnemosaic.rules.mosaic.show import Scene, Step
from mnemosaic.services import timers, uptime
from mnemosaic.services.errors import Forbidden
from mnemosaic.services.lobbies import hosting, stamps
from mnemosaic.services.modes.room import launches, saboteur, superlatives
from mnemosaic.services.transaction import lock, transaction

_STILL_WATCHING = stamps.audience(Seat.skipped_show != bindparam("launch"))
_steps_through = lru_cache(maxsize=64)(rules.chain_steps)


def begin(room: RoomRecord) -> None:
    if room.is_party:
        kept = [chain.final_fidelity for chain in room.chains]
        write(room, chosen_chains=party.chains_to_show(kept, [c.player_ids for c in room.chains]))
    write(room, show_led_at=(now := uptime.live_now()))
    _go_to(room, 0, now)


@overload
def running(lobby: Lobby) -> Room | None: ...
@overload
def running(lobby: LobbyRecord) -> RoomRecord | None: ...
def running(lobby: LobbyRecord) -> RoomRecord | None:
    """Choosing the next game ends it."""
    is_on = lobby.state in (LobbyState.PLAYING, LobbyState.FINISHED)
    room = launches.last_played(lobby) if is_on else None
    return room if room and room.show_step is not None else None


def _chain_steps(room: RoomRecord) -> Sequence[Step]:
    return _steps_through(tuple(room.running_order), room.length, room.variant.is_drawn)


def step_at(room: RoomRecord, position: int) -> Step | None:
    steps = _chain_steps(room)
    if position >= len(steps):
        closing = rules.closing_steps(room.variant.has_saboteur, len(superlatives.of(room)))
        steps = [*steps, *closing]
    return steps[position] if position < len(steps) else None


@transaction
def go_on(
    lobby: LobbyRecord, by: PlayerRecord, seen: int | None, *, skips_chain: bool = False
) -> None:
    """A form names the step that it was drawn on, so that sending it twice moves the show once."""
    seat = lock(lobby).seat_of(by)
    if not (seat and seat.is_in and seat.is_host):
        raise Forbidden(_("Only the host can move the show."))
    room = running(lobby)
    if room and room.show_step is not None and room.show_moves_at:
        write(room, show_led_at=(now := uptime.live_now()))
        seen = room.show_step if seen is None else seen
        if skips_chain:
            _skip_chain(room, seen, room.show_step)
        elif seen == room.show_step:
            _go_to(room, seen + 1, now, at_least=rules.HOST_IDLE)


def _skip_chain(room: RoomRecord, seen: int, position: int) -> None:
    """That of the step seen, even if the show has run on. No superlative brings it back."""
    steps = _chain_steps(room)
    if seen < len(steps) and (chain := steps[seen].chain) not in room.skipped_chains:
        write(room, skipped_chains=[*room.skipped_chains, chain])
        after = 1 + max(at for at, step in enumerate(steps) if step.chain == chain)
        _go_to(room, max(after, position), uptime.live_now())


@transaction
def skip(lobby: LobbyRecord, by: PlayerRecord) -> None:
    seat, room = hosting.own_seat(lobby, by), running(lobby)
    if room and seat.is_host:
        saboteur.start_the_clock(room, uptime.live_now())
        write(room, show_step=None, show_moves_at=None)
        stamps.touch(lobby)
    elif room:
        write(seat, skipped_show=room.launch, stamp=seat.stamp + 1)


def go_to_the_verdict(room: Room) -> None:
    """The vote has closed, perhaps early, since all had skipped ahead."""
    if room.show_step is not None:
        _go_to(room, len(_chain_steps(room)), uptime.live_now())


def move_if_due(room_id: int) -> None:
    """The job of the show's timer."""
    woken = records.get_one(RoomRecord, room_id)
    room = running(lock(woken.lobby))
    if room is None or room.id != room_id:
        write(woken, show_step=None, show_moves_at=None)
        return
    now = uptime.live_now()
    while room.show_step is not None and room.show_moves_at:
        due, cut = _due(room, room.show_moves_at), _vote_starts(room)
        if cut and cut <= min(due, now):
            _go_to(room, len(_chain_steps(room)), cut)
        elif due <= now:
            _go_to(room, room.show_step + 1, due)
        else:
            # Or a host who then goes away would leave steps to catch up.
            write(room, show_moves_at=due)
            _wake_at(room, due)
            break


def _due(room: RoomRecord, seen_enough_at: LiveTime) -> LiveTime:
    is_led = any(seat.is_host and not seat.is_away for seat in room.lobby.seats)
    if not (is_led and room.show_led_at):
        return seen_enough_at
    return max(seen_enough_at, room.show_led_at + rules.HOST_IDLE)


def _wake_at(room: RoomRecord, due: LiveTime) -> None:
    timers.schedule_live(TimerKind.SHOW, room.id, min(due, _vote_starts(room) or due))


def _vote_starts(room: RoomRecord) -> LiveTime | None:
    """At the latest. The show then gives way, or those who watch it would miss the vote."""
    opened_at = room.vote_opened_at if room.stage is Stage.VOTE else None
    return opened_at and opened_at + rules.LONGEST_BEFORE_A_VOTE


def _go_to(
    room: RoomRecord, position: int, at: LiveTime, at_least: timedelta = timedelta(0)
) -> None:
    step = step_at(room, position)
    if step and step.scene is Scene.VOTE and room.stage is not Stage.VOTE:
        position += 1
        step = step_at(room, position)
    if step and step.scene is Scene.VOTE:
        write(room, show_step=position, show_moves_at=None)
        saboteur.start_the_clock(room, at)
        stamps.touch(room.lobby)
        return
    moves_at = at + max(_duration(room, step), at_least) if step else None
    write(room, show_step=position if step else None, show_moves_at=moves_at)
    if moves_at:
        _wake_at(room, moves_at)
    stamps.touch_lobby(room.lobby_id, _STILL_WATCHING, launch=room.launch)


def _duration(room: RoomRecord, step: Step) -> timedelta:
    is_a_link = step.number and step.scene in (Scene.ORIGINAL, Scene.LINK)
    link = room.chains[step.chain].links[step.number - 1] if is_a_link else None
    return rules.duration(step, link.words, link.fidelity) if link else rules.duration(step)
