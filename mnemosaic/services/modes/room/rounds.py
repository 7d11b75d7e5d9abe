"""A room's rounds: everyone plays a different chain, and the house covers for whoever cannot."""

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.players import Player
from mnemosaic.models.rooms import Room, Stage
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.mosaic.modes import room as rules
from mnemosaic.rules.mosaic.tasks import DESCRIBE
from mnemosaic.services import timers, uptime
from mnemosaic.services.chains import links
from mnemosaic.services.lobbies import hosting, sightings, stamps
from mnemosaic.services.modes.room import ending, saboteur, show
from mnemosaic.services.modes.room.table import (
    is_covered,
    last_played,
    load_for_a_round,
    open_turns,
    place_after,
    place_of,
    room_of,
)
from mnemosaic.services.transaction import lock, transaction
from mnemosaic.services.turns import lifecycle
from mnemosaic.services.turns.mode import Mode, Setting


def next_round(room: Room) -> None:
    load_for_a_round(room)
    if room.round_number == room.size or all(map(is_covered, room.places)):
        _reveal(room)
        return
    if room.is_held:
        room.closes_at = uptime.live_now() + rules.LONGEST_HOLD
        timers.schedule_live(TimerKind.ROOM, room.id, room.closes_at)
        return
    room.stage, room.closes_at = Stage.ROUNDS, None
    room.round_number += 1
    ready_time = rules.ready_time(len(room.lobby.people))
    for place in room.places:
        chain = room.chains[rules.chain_for(place.number, room.round_number, room.size)]
        if is_covered(place):
            links.add_house_link(chain)
        else:
            player = db.session.get_one(Player, place.player_id)
            turn = lifecycle.assign_link(player, MODE, chain, ready_time)
            turn.is_saboteur = place.number == room.saboteur_number


@transaction
def hold(lobby: Lobby, by: Player, is_held: bool) -> None:
    """The round in play ends as usual, and the next waits."""
    hosting.host_seat(lobby, by)
    room = last_played(lobby)
    if room is None or room.stage is not Stage.ROUNDS or room.is_held == is_held:
        return
    room.is_held = is_held
    if room.closes_at:
        next_round(room)
    stamps.touch(lobby)


def _reveal(room: Room) -> None:
    """A room with nobody left ends here too, so that the links that people did play are kept."""
    room.was_deserted = room.round_number < room.size
    for chain in room.chains:
        links.reveal(chain, at_least=room.size)
    room.revealed_at = clock.now()
    if room.variant.has_saboteur:
        saboteur.open_vote(room)
    else:
        ending.finish(room)
    if not room.was_deserted:
        show.begin(room)


def _turn_ended(turn: Turn) -> None:
    room = room_of(turn)
    place = place_of(room, turn)
    if turn.state is TurnState.SENT:
        links.add_link(turn)
        place.misses = 0
    else:
        links.add_house_link(links.chain_of(turn))
        place.misses = 0 if turn.is_excused else place.misses + 1
    if not open_turns(room):
        next_round(room)
    stamps.touch(room.lobby)


def _stirred(turn: Turn) -> None:
    sightings.painters.note(turn.player_id)
    if turn.state is TurnState.ASSIGNED:
        sightings.starters.note(turn.player_id)


def _excused_late(turn: Turn) -> None:
    """The house's link stands. The standings are worked out on reading."""
    room = room_of(turn)
    place_after(room, turn).misses = 0
    stamps.touch(room.lobby)


def _setting(turn: Turn) -> Setting:
    caption = f"round {turn.position} of {links.chain_of(turn).length}"
    is_scored = turn.task_name != DESCRIBE.name or _has_reader(turn)
    return Setting(caption, is_live=True, is_scored=is_scored)


def _has_reader(turn: Turn) -> bool:
    room = room_of(turn)
    return turn.position < room.size and place_after(room, turn, 1).player_id is not None


MODE = Mode(
    name="room",
    takes_blank=False,
    lock=lambda turn: lock(room_of(turn).lobby),
    turn_ended=_turn_ended,
    setting=_setting,
    sequel=lambda turn: (room_of(turn).lobby_id, room_of(turn).lobby.code),
    stirred=_stirred,
    excused_late=_excused_late,
)
