"""A room's rounds: everyone plays a different chain, and the house covers for whoever cannot."""

from collections.abc import Collection

from sqlalchemy import true

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Lobby, Seat
from mnemosaic.models.players import Player
from mnemosaic.models.rooms import Room, Stage
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.mosaic.modes import party
from mnemosaic.rules.mosaic.modes import room as rules
from mnemosaic.rules.mosaic.tasks import DESCRIBE
from mnemosaic.services import timers, uptime
from mnemosaic.services.chains import links
from mnemosaic.services.lobbies import hosting, sightings, stamps
from mnemosaic.services.modes.room import ending, saboteur, show
from mnemosaic.services.modes.room.table import (
    RoundTurn,
    is_covered,
    last_played,
    load_for_a_round,
    place_after,
    place_of,
    room_of,
    turns_of_the_round,
)
from mnemosaic.services.transaction import lock, transaction
from mnemosaic.services.turns import lifecycle
from mnemosaic.services.turns.mode import Mode, Setting


def next_round(room: Room) -> None:
    load_for_a_round(room)
    if room.round_number == room.length or all(map(is_covered, room.places)):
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
        chain = room.chain_for(place, room.round_number)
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
    room.was_deserted = room.round_number < room.length
    for chain in room.chains:
        links.reveal(chain, at_least=room.length)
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
    turns = turns_of_the_round(room).values()
    if not any(each.if_open for each in turns):
        next_round(room)
        stamps.touch(room.lobby)
    elif room.is_party:
        _keep_pace(room, turn, turns)
    else:
        stamps.touch(room.lobby)


def _keep_pace(room: Room, ended: Turn, turns: Collection[RoundTurn]) -> None:
    """Those who wait are told at each fifth, or a party would cost the square of its size."""
    sent = sum(each.state is TurnState.SENT for each in turns)
    playing = [each for each in turns if each.if_open]
    before = party.fifths_sent(sent - (ended.state is TurnState.SENT), len(playing) + 1)
    is_news = party.fifths_sent(sent, len(playing)) > before
    if is_news and party.is_last_call(sent, len(playing)):
        deadline = uptime.live_now() + party.LAST_CALL
        for each in playing:
            lifecycle.hurry(db.session.get_one(Turn, each.id), deadline)
    is_concerned = Seat.is_host | (Seat.player_id == ended.player_id)
    stamps.touch_for(room.lobby, true() if is_news else is_concerned)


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
    chain = links.chain_of(turn)
    caption = f"round {turn.position} of {chain.length}"
    is_scored = _has_reader(turn) if turn.task_name == DESCRIBE.name else turn.task.is_scored
    return Setting(
        caption,
        is_live=True,
        is_scored=is_scored,
        may_be_hurried=chain.is_casual and room_of(turn).is_party,
    )


def _has_reader(turn: Turn) -> bool:
    room = room_of(turn)
    return turn.position < room.length and place_after(room, turn, 1).player_id is not None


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
