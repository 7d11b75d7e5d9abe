"""A room's rounds: everyone plays a different chain, and the house covers for whoever cannot."""

from mnemosaic import clock
from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.players import Player
from mnemosaic.models.records import write
from mnemosaic.models.rooms import PlaceRecord, RoomRecord, Stage
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import TurnRecord, TurnState
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic.modes import room as rules
from mnemosaic.rules.mosaic.tasks import DESCRIBE
from mnemosaic.services import timers, uptime
from mnemosaic.services.chains import links
from mnemosaic.services.lobbies import hosting, sightings, snapshots, stamps
from mnemosaic.services.modes.room import ending, pace, saboteur, show
from mnemosaic.services.modes.room.launches import last_played
from mnemosaic.services.modes.room.progress import turns_of_the_round
from mnemosaic.services.modes.room.table import (
    is_covered,
    lock_lobby_of,
    place_after,
    place_of,
    read_room_of,
    room_id_of,
)
from mnemosaic.services.transaction import transaction
from mnemosaic.services.turns import dealing
from mnemosaic.services.turns.mode import Mode, Setting


def _turn_ended(turn: TurnRecord) -> None:
    """Its chain gains a link, and the round goes on, or ends if this was its last turn."""
    if turn.state is TurnState.SENT:
        links.add_link(turn)
    else:
        links.add_house_link(links.chain_of(turn))
    room = read_room_of(turn)  # Its chains are read later, and so have the new link.
    _count_misses(place_of(room, turn), turn)
    turns = turns_of_the_round(room).values()
    if not any(each.is_open for each in turns):
        next_round(room)
        stamps.touch_lobby(room.lobby_id)
    elif room.is_party:
        pace.hurry_and_tell(room, turn, turns)
    else:
        stamps.touch_lobby(room.lobby_id)


def _count_misses(place: PlaceRecord, turn: TurnRecord) -> None:
    is_a_miss = turn.state is TurnState.LAPSED and not turn.is_excused
    write(place, misses=place.misses + 1 if is_a_miss else 0)


def next_round(room: RoomRecord) -> None:
    """Deal it, unless the game is over and is revealed, or the host holds the room."""
    room.load_links()
    if room.round_number == room.length or all(map(is_covered, room.places)):
        _reveal(room)
    elif room.is_held:
        _wait_for_the_host(room)
    else:
        deal_round(room)


def deal_round(room: RoomRecord) -> None:
    write(room, stage=Stage.ROUNDS, closes_at=None, round_number=room.round_number + 1)
    ready_time = rules.ready_time(len(room.lobby.people))
    for place in room.places:
        chain = room.chain_for(place, room.round_number)
        if is_covered(place):
            links.add_house_link(chain)
        else:
            assert place.player_id is not None, "the house's places are covered"
            is_saboteur = place.number == room.saboteur_number
            dealing.deal_link(place.player_id, MODE, chain, ready_time, is_saboteur=is_saboteur)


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


def _wait_for_the_host(room: RoomRecord) -> None:
    closes_at = uptime.live_now() + rules.LONGEST_HOLD
    write(room, closes_at=closes_at)
    timers.schedule_live(TimerKind.ROOM, room.id, closes_at)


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


MODE = Mode(
    name="room",
    takes_blank=False,
    lock=lock_lobby_of,
    turn_ended=_turn_ended,
    setting=_setting,
    sequel=_sequel,
    stirred=_stirred,
    excused_late=_excused_late,
    takes_records=True,
)
