"""A room's rounds: everyone plays a different chain, and the house covers for whoever cannot."""

from collections.abc import Mapping

from sqlalchemy import select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain
from mnemosaic.models.codes import CodeKind
from mnemosaic.models.lobbies import Lobby, LobbyState, Seat, SeatState
from mnemosaic.models.players import Player
from mnemosaic.models.rooms import Place, Room
from mnemosaic.models.turns import OPEN_STATES, Turn, TurnState
from mnemosaic.rules.mosaic.levels import parse_level
from mnemosaic.rules.mosaic.modes import room as rules
from mnemosaic.rules.mosaic.variants import STANDARD, VARIANTS, parse_variant
from mnemosaic.services import uptime
from mnemosaic.services.chains import links
from mnemosaic.services.lobbies import stamps
from mnemosaic.services.lobbies.game import LobbyGame
from mnemosaic.services.transaction import lock
from mnemosaic.services.turns import lifecycle
from mnemosaic.services.turns.mode import Mode, Setting


def latest_room(lobby: Lobby) -> Room:
    latest = select(Room).where(Room.lobby_id == lobby.id, Room.launch == lobby.launches)
    return db.session.scalars(latest).one()


def open_turns(room: Room) -> dict[int, Turn]:
    """By place."""
    query = select(Turn).join(Chain).where(Chain.room_id == room.id, Turn.state.in_(OPEN_STATES))
    return {_place_of(room, turn).number: turn for turn in db.session.scalars(query).all()}


def is_covered(place: Place) -> bool:
    """Whether the house plays at once for this place."""
    is_seated = place.seat is not None and place.seat.state is SeatState.SEATED
    return place.player_id is None or not is_seated or place.misses >= rules.MISSES_BEFORE_COVER


def _launch(lobby: Lobby) -> None:
    level = parse_level(lobby.settings["level"])
    variant = VARIANTS[lobby.settings["variant"]]
    seats = lobby.seated
    room = Room(
        lobby=lobby,
        launch=lobby.launches,
        level_number=level.number,
        variant_name=variant.name,
        places=[
            Place(number=number, seat=seat, player_id=seat.player_id, name=seat.name)
            for number, seat in enumerate(seats)
        ],
    )
    db.session.add(room)
    room.chains = [links.new_chain(MODE.name, level, variant, len(seats)) for _ in seats]
    _next_round(room)


def _next_round(room: Room) -> None:
    if room.round_number == room.size or all(map(is_covered, room.places)):
        _reveal(room)
        return
    room.round_number += 1
    for place in room.places:
        chain = room.chains[rules.chain_for(place.number, room.round_number, room.size)]
        if is_covered(place):
            links.add_house_link(chain)
        else:
            player = db.session.get_one(Player, place.player_id)
            lifecycle.assign_link(player, MODE, chain, rules.READY_TIME)


def _reveal(room: Room) -> None:
    """A room with nobody left ends here too, so that the links that people did play are kept."""
    room.was_deserted = room.round_number < room.size
    for chain in room.chains:
        links.reveal(chain, at_least=room.size)
    room.revealed_at = clock.now()
    room.lobby.state = LobbyState.FINISHED


def _turn_ended(turn: Turn) -> None:
    room = _room_of(turn)
    place = _place_of(room, turn)
    if turn.state is TurnState.SENT:
        links.add_link(turn)
        place.misses = 0
    else:
        links.add_house_link(links.chain_of(turn))
        place.misses += 1
    if all(chain.link_count == room.round_number for chain in room.chains):
        _next_round(room)
    stamps.touch(room.lobby)


def _overdue_turns(lobby: Lobby) -> list[Turn]:
    now = uptime.live_now()
    return [turn for turn in open_turns(latest_room(lobby)).values() if turn.closes_at <= now]


def _catch_up(lobby: Lobby) -> None:
    for turn in _overdue_turns(lobby):
        lifecycle.catch_up(turn, MODE)


def _seat_left(seat: Seat) -> None:
    _, turn = _place_and_turn(seat)
    if turn:
        lifecycle.end(turn, MODE, TurnState.LAPSED, uptime.live_now())


def _seat_returned(seat: Seat) -> None:
    place, _ = _place_and_turn(seat)
    if place and place.misses >= rules.MISSES_BEFORE_COVER:
        place.misses = 0
        stamps.touch(seat.lobby)


def _seat_moved(seat: Seat) -> None:
    place, turn = _place_and_turn(seat)
    if place:
        place.player_id = seat.player_id
    if turn:
        turn.player = db.session.get_one(Player, seat.player_id)


def _place_and_turn(seat: Seat) -> tuple[Place | None, Turn | None]:
    room = latest_room(seat.lobby)
    place = next((place for place in room.places if place.seat_id == seat.id), None)
    return place, open_turns(room).get(place.number) if place else None


def _room_of(turn: Turn) -> Room:
    return db.session.get_one(Room, links.chain_of(turn).room_id)


def _place_of(room: Room, turn: Turn) -> Place:
    chain_number = [chain.id for chain in room.chains].index(links.chain_of(turn).id)
    return room.places[rules.place_for(chain_number, turn.position, room.size)]


def _read_settings(chosen: Mapping[str, str]) -> dict[str, str]:
    return {
        "level": str(parse_level(chosen.get("level") or "1").number),
        "variant": parse_variant(chosen.get("variant") or STANDARD.name).name,
    }


MODE = Mode(
    name="room",
    takes_blank=False,
    lock=lambda turn: lock(_room_of(turn).lobby),
    turn_ended=_turn_ended,
    setting=lambda turn: Setting(
        f"round {turn.position} of {links.chain_of(turn).length}", is_live=True
    ),
    sequel=lambda turn: _room_of(turn).lobby.code,
)

GAME = LobbyGame(
    name="room",
    code_kind=CodeKind.ROOM,
    sizes=rules.SIZES,
    read_settings=_read_settings,
    describe=lambda chosen: f"Level {chosen['level']} · {VARIANTS[chosen['variant']].label}",
    launch=_launch,
    is_overdue=lambda lobby: bool(_overdue_turns(lobby)),
    catch_up=_catch_up,
    seat_left=_seat_left,
    seat_returned=_seat_returned,
    seat_moved=_seat_moved,
)
