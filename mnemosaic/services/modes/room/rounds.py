"""A room's rounds: everyone plays a different chain, and the house covers for whoever cannot."""

from collections.abc import Collection

from sqlalchemy import bindparam

from mnemosaic import clock
from mnemosaic.models import records
from mnemosaic.models.lobbies import Lobby, Seat
from mnemosaic.models.players import Player
from mnemosaic.models.records import write
from mnemosaic.models.rooms import RoomRecord, Stage
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import TurnRecord, TurnState
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic.modes import party
from mnemosaic.rules.mosaic.modes import room as rules
from mnemosaic.rules.mosaic.tasks import DESCRIBE
from mnemosaic.services import timers, uptime
from mnemosaic.services.chains import links
from mnemosaic.services.lobbies import hosting, sightings, snapshots, stamps
from mnemosaic.services.modes.room import ending, saboteur, show
from mnemosaic.services.modes.room.table import (
    RoundTurn,
    is_covered,
    last_played,
    lock_lobby_of,
    place_after,
    place_of,
    read_for_a_round,
    read_room_of,
    room_id_of,
    turns_of_the_round,
)
from mnemosaic.services.transaction import transaction
from mnemosaic.services.turns import lifecycle
from mnemosaic.services.turns.mode import RecordMode, Setting

_HOST_AND_SENDER = stamps.audience(Seat.is_host | (Seat.player_id == bindparam("sender")))


def next_round(room: RoomRecord) -> None:
    """Or the reveal after the last, or a wait if the host holds the room."""
    room = read_for_a_round(room.id)
    if room.round_number == room.length or all(map(is_covered, room.places)):
        _reveal(room)
    elif room.is_held:
        write(room, closes_at=(closes_at := uptime.live_now() + rules.LONGEST_HOLD))
        timers.schedule_live(TimerKind.ROOM, room.id, closes_at)
    else:
        deal_round(room)


def deal_round(room: RoomRecord) -> None:
    write(room, stage=Stage.ROUNDS, closes_at=None, round_number=room.round_number + 1)
    ready_time = rules.ready_time(len(room.lobby.people))
    for place in room.places:
        chain = room.chain_for(place, room.round_number)
        if is_covered(place) or place.player_id is None:
            links.add_house_link(chain)
        else:
            is_saboteur = place.number == room.saboteur_number
            lifecycle.deal_link(place.player_id, MODE, chain, ready_time, is_saboteur=is_saboteur)


@transaction
def hold(lobby: Lobby, by: Player, is_held: bool) -> None:
    """The round in play ends as usual, and the next waits."""
    hosting.host_seat(lobby, by)
    room = last_played(lobby)
    if room is None or room.stage is not Stage.ROUNDS or room.is_held == is_held:
        return
    write(room, is_held=is_held)
    if room.closes_at:
        next_round(room)
    stamps.touch(lobby)


def _reveal(room: RoomRecord) -> None:
    """A room with nobody left ends here too, so that the links that people did play are kept."""
    write(room, was_deserted=room.round_number < room.length, revealed_at=clock.now())
    for chain in room.chains:
        links.reveal(chain, at_least=room.length)
    if room.variant.has_saboteur:
        saboteur.open_vote(room)
    else:
        ending.finish(room)
    if not room.was_deserted:
        show.begin(room)


def _turn_ended(turn: TurnRecord) -> None:
    room = read_room_of(turn)
    if turn.state is TurnState.SENT:
        links.add_link(turn)
    else:
        links.add_house_link(links.chain_of(turn))
    place, is_a_miss = place_of(room, turn), turn.state is TurnState.LAPSED and not turn.is_excused
    write(place, misses=place.misses + 1 if is_a_miss else 0)
    _move_on(room, turn)


def _move_on(room: RoomRecord, ended: TurnRecord) -> None:
    turns = turns_of_the_round(room).values()
    if not any(each.is_open for each in turns):
        next_round(room)
    elif room.is_party:
        _keep_pace(room, ended, turns)
        return
    stamps.touch_lobby(room.lobby_id)


def _keep_pace(room: RoomRecord, ended: TurnRecord, turns: Collection[RoundTurn]) -> None:
    """Hurry a party's last few. Only each fifth of its Sends is told to everyone."""
    sent = sum(each.state is TurnState.SENT for each in turns)
    playing = [each for each in turns if each.is_open]
    before = party.fifths_sent(sent - (ended.state is TurnState.SENT), len(playing) + 1)
    is_news = party.fifths_sent(sent, len(playing)) > before
    if is_news and party.is_last_call(sent, len(playing)):
        deadline = uptime.live_now() + party.LAST_CALL
        for each in playing:
            lifecycle.hurry(records.get_one(TurnRecord, each.id), deadline)
    told = stamps.EVERYONE if is_news else _HOST_AND_SENDER
    stamps.touch_for(room.lobby_id, told, sender=ended.player_id)


def _stirred(turn: TurnRecord) -> None:
    sightings.painters.note(turn.player_id)
    if turn.state is TurnState.ASSIGNED:
        sightings.starters.note(turn.player_id)


def _excused_late(turn: TurnRecord) -> None:
    """The house's link stands. The standings are worked out on reading."""
    room = read_room_of(turn)
    write(place_after(room, turn), misses=0)
    stamps.touch(room.lobby)


def _setting(turn: TurnRecord) -> Setting:
    chain = links.chain_of(turn)
    caption = _("round {number} of {rounds}", number=turn.position, rounds=chain.length)
    is_scored = _has_reader(turn) if turn.task_name == DESCRIBE.name else turn.task.is_scored
    return Setting(
        caption,
        is_live=True,
        is_scored=is_scored,
        may_be_hurried=chain.is_casual and read_room_of(turn).is_party,
    )


def _has_reader(turn: TurnRecord) -> bool:
    room = read_room_of(turn)
    return turn.position < room.length and place_after(room, turn, 1).player_id is not None


def _sequel(turn: TurnRecord) -> tuple[int, str]:
    lobby = snapshots.by_room(room_id_of(turn))
    return lobby.id, lobby.code


MODE = RecordMode(
    name="room",
    takes_blank=False,
    lock=lock_lobby_of,
    turn_ended=_turn_ended,
    setting=_setting,
    sequel=_sequel,
    stirred=_stirred,
    excused_late=_excused_late,
)
