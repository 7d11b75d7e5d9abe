"""A room as its lobby sees it: the settings, the launch, and seats that come and go."""

from collections.abc import Mapping, Sequence

from mnemosaic.models import records, relations
from mnemosaic.models.base import db
from mnemosaic.models.chains import ChainRecord
from mnemosaic.models.codes import CodeKind
from mnemosaic.models.lobbies import Lobby, LobbyRecord, Seat, SeatRecord
from mnemosaic.models.players import Player
from mnemosaic.models.rooms import Place, PlaceRecord, Room, RoomRecord, Stage
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import Turn, TurnRecord
from mnemosaic.rules.messages import Labels, _, ngettext
from mnemosaic.rules.mosaic import relaxed
from mnemosaic.rules.mosaic.combinations import parse_variant
from mnemosaic.rules.mosaic.levels import parse_level
from mnemosaic.rules.mosaic.modes import party
from mnemosaic.rules.mosaic.modes import room as rules
from mnemosaic.rules.mosaic.month import FEWEST_PEOPLE_IN_A_ROOM
from mnemosaic.rules.mosaic.variants import VARIANTS
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import timers, uptime
from mnemosaic.services.chains import links
from mnemosaic.services.lobbies import stamps
from mnemosaic.services.lobbies.game import LobbyGame
from mnemosaic.services.modes.room import rounds, saboteur, show
from mnemosaic.services.modes.room.launches import GAME_NAME, latest_room
from mnemosaic.services.modes.room.progress import open_turns, turns_of_the_round
from mnemosaic.services.modes.room.rounds import MODE
from mnemosaic.services.transaction import lock
from mnemosaic.services.turns import lifecycle


def end_stage_if_due(room_id: int) -> None:
    """The job of a room's timer, for the role screen, a hold and the vote."""
    room = db.session.get_one(Room, room_id)
    lock(room.lobby)
    _end_stage_if_due(room)
    if room.closes_at:
        timers.schedule_live(TimerKind.ROOM, room.id, room.closes_at)


def _end_stage_if_due(room: Room) -> None:
    if not _is_stage_over(room):
        return
    if room.stage is Stage.ROLES:
        saboteur.settle_role(room)
        rounds.next_round(room)
    elif room.stage is Stage.ROUNDS:
        room.is_held = False
        rounds.next_round(room)
    else:
        saboteur.close_vote(room)
        show.go_to_the_verdict(room)
    stamps.touch(room.lobby)


def _is_stage_over(room: RoomRecord) -> bool:
    return room.closes_at is not None and room.closes_at <= uptime.live_now()


def _check_company(lobby: LobbyRecord) -> None:
    if VARIANTS[lobby.settings["variant"]].has_saboteur:
        saboteur.check_company(lobby.seated)


def _launch(lobby: LobbyRecord) -> None:
    variant = VARIANTS[lobby.settings["variant"]]
    level = parse_level(str(variant.only_level or lobby.settings["level"]))
    seats, is_relaxed = lobby.seated, relaxed.is_chosen(lobby.settings.get("time"))
    is_party = _is_party(lobby.settings)
    length = min(len(seats), _length(lobby.settings)) if is_party else len(seats)
    room = records.add(
        RoomRecord,
        lobby_id=lobby.id,
        launch=lobby.launches,
        level_number=level.number,
        variant_name=variant.name,
        length=length,
        is_party=is_party,
        is_relaxed=is_relaxed,
    )
    places = [_add_place(room, number, seat) for number, seat in enumerate(seats)]
    relations.attach(
        room, lobby=lobby, places=places, chains=[_add_chain(room, seats) for _seat in seats]
    )
    if variant.has_saboteur:
        saboteur.deal_roles(room)
    else:
        rounds.deal_round(room)


def _add_place(room: RoomRecord, number: int, seat: SeatRecord) -> PlaceRecord:
    holder = {"player_id": seat.player_id, "name": seat.name, "emblem": seat.emblem}
    place = records.add(PlaceRecord, room_id=room.id, number=number, seat_id=seat.id, **holder)
    return relations.attach(place, room=room, seat=seat)


def _add_chain(room: RoomRecord, seats: Sequence[SeatRecord]) -> ChainRecord:
    chain = records.add(
        ChainRecord,
        **links.beginning(MODE.name, room.level, room.variant, room.length),
        room_id=room.id,
        counts_for_month=sum(not seat.is_house for seat in seats) >= FEWEST_PEOPLE_IN_A_ROOM,
        is_relaxed=room.is_relaxed,
        is_casual=room.is_relaxed or room.is_party or room.variant.is_drawn,
    )
    return relations.attach(chain, links=[])


def _overdue_turns(room: RoomRecord) -> list[TurnRecord]:
    now, turns = uptime.live_now(), turns_of_the_round(room).values()
    return [each.record for each in turns if each.is_open and each.closes_at <= now]


def _is_overdue(lobby: LobbyRecord) -> bool:
    room = latest_room(lobby)
    return _is_stage_over(room) or bool(_overdue_turns(room))


def _catch_up(lobby: Lobby) -> None:
    room = latest_room(lobby)
    _end_stage_if_due(room)
    for turn in _overdue_turns(room):
        lifecycle.catch_up(turn, MODE)


def _seat_left(seat: Seat) -> None:
    turn = _place_and_turn(seat)[1]
    if turn:
        lifecycle.cut_off(turn, MODE, uptime.live_now())
    else:
        saboteur.end_vote_if_complete(latest_room(seat.lobby))


def _seat_returned(seat: Seat) -> None:
    place = _place_and_turn(seat)[0]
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
    found = open_turns(room).get(place.number) if place else None
    return place, found.turn if found else None


def _is_party(chosen: Mapping[str, str]) -> bool:
    return party.is_chosen(chosen.get("size"))


def _length(chosen: Mapping[str, str]) -> int:
    return party.parse_length(chosen.get("length"))


def _read_settings(chosen: Mapping[str, str]) -> dict[str, str]:
    variant, length = parse_variant(chosen.get("variant", ""), MODE.name), _length(chosen)
    if variant.has_saboteur and _is_party(chosen):
        raise Refused(_("A party cannot play Saboteur. Choose another variant, or a room for 8."))
    return {
        "level": str(parse_level(chosen.get("level") or "1").number),
        "variant": variant.name,
        **({"time": relaxed.CHOICE} if relaxed.is_chosen(chosen.get("time")) else {}),
        **({"size": party.CHOICE} if _is_party(chosen) else {}),
        **({"length": str(length)} if _is_party(chosen) or length != party.USUAL_LENGTH else {}),
    }


def _describe(chosen: Mapping[str, str]) -> str:
    is_relaxed = relaxed.is_chosen(chosen.get("time"))
    played = VARIANTS[chosen["variant"]].at_level(int(chosen["level"]), is_relaxed)
    if not _is_party(chosen):
        return played
    return Labels(
        played, ngettext("Party, up to {n} link", "Party, up to {n} links", _length(chosen))
    )


GAME = LobbyGame(
    name=GAME_NAME,
    title="Mnemosaic",
    minutes=5,
    code_kind=CodeKind.ROOM,
    sizes=party.SIZES,
    seats_with=lambda chosen: max(party.SIZES if _is_party(chosen) else rules.SIZES),
    read_settings=_read_settings,
    describe=_describe,
    check_company=_check_company,
    launch=_launch,
    stage=lambda lobby: latest_room(lobby).stage,
    is_overdue=_is_overdue,
    catch_up=_catch_up,
    seat_left=_seat_left,
    seat_returned=_seat_returned,
    seat_moved=_seat_moved,
)
