"""What the host does: create a lobby, arrange it, launch, and choose what comes next."""

from collections.abc import Mapping
from typing import overload

from sqlalchemy import select

from mnemosaic import clock
from mnemosaic.models import records, relations
from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Lobby, LobbyRecord, LobbyState, Seat, SeatRecord, SeatState
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.models.records import write
from mnemosaic.models.timers import TimerKind
from mnemosaic.rules.lobby import ABANDONED_AFTER
from mnemosaic.rules.messages import _, ngettext
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import codes, timers
from mnemosaic.services.errors import Forbidden
from mnemosaic.services.lobbies import door, night, quota, seating, sides, stamps
from mnemosaic.services.lobbies.game import LobbyGame
from mnemosaic.services.lobbies.games import game_of
from mnemosaic.services.transaction import lock, transaction


@transaction
def create(
    game: LobbyGame, settings: dict[str, str], host: Player, name: str | None, nonce: str
) -> Lobby:
    same_form = (
        select(Lobby).join(Seat).where(Seat.player_id == lock(host).id, Lobby.nonce == nonce)
    )
    for lobby in db.session.scalars(same_form) if nonce else ():
        if (lobby.game, lobby.settings) == (game.name, settings) and lobby.state in (
            LobbyState.OPEN,
            LobbyState.PLAYING,
        ):
            return lobby
    quota.check_new_lobby(host)
    lobby = Lobby(
        code=codes.issue(game.code_kind),
        door=game.code_kind[0],
        game=game.name,
        settings=settings,
        nonce=nonce,
        poll_epoch=stamps.new_epoch(),
        created_at=clock.now(),
    )
    db.session.add(lobby)
    door.join(lobby, host, name)
    timers.schedule(TimerKind.LOBBY, lobby.id, clock.now() + ABANDONED_AFTER)
    return lobby


@transaction
def play_the_house(
    game: LobbyGame,
    settings: dict[str, str],
    host: Player,
    name: str | None,
    nonce: str,
    side: str = "",
) -> Lobby:
    lobby = create(game, settings, host, name, nonce)
    if not lobby.launches:
        if side and game.sides:
            sides.wish(lobby, host, side)
        _fill_with_the_house(lobby)
        launch(lobby, host, {})
    return lobby


@transaction
def choose(lobby: LobbyRecord, by: PlayerRecord, choices: Mapping[str, str]) -> None:
    host_seat(lobby, by)
    _choose(lobby, choices)


def _choose(lobby: LobbyRecord, choices: Mapping[str, str]) -> None:
    settings = game_of(lobby).read_settings({**lobby.settings, **choices})
    if lobby.state is LobbyState.OPEN and settings != lobby.settings:
        seats = seating.seats_of(lobby)
        write(lobby, settings=settings)
        if seats != seating.seats_of(lobby):
            seating.deal(records.tracked(Lobby, lobby), keeps_the_house=True)
            relations.forget(lobby, "seats")
        stamps.touch(lobby)


@transaction
def add_house(lobby: LobbyRecord, by: PlayerRecord, house_seats_seen: int | None) -> None:
    host_seat(lobby, by)
    house_seats = sum(seat.is_house for seat in lobby.seated)
    is_repeat = house_seats_seen is not None and house_seats_seen < house_seats
    if lobby.state is LobbyState.OPEN and not is_repeat:
        if not seating.free_seats(lobby):
            raise Refused(
                ngettext("All {n} seat is taken.", "All {n} seats are taken.", len(lobby.seated))
            )
        seating.add_house(lobby)


@transaction
def kick(lobby: Lobby, by: Player, seat_id: int | None) -> None:
    host_seat(lobby, by)
    seat = next((seat for seat in lobby.seats if seat.id == seat_id), None)
    if seat is None or seat.state is SeatState.KICKED:
        return
    if seat.is_host or seat.player_id == by.id:
        raise Refused(_("You cannot remove the host, or yourself."))
    is_in_play = lobby.state is LobbyState.PLAYING and seat.state is not SeatState.WATCHING
    if is_in_play and (seat.is_house or not game_of(lobby).kicks_in_play):
        raise Refused(_("That seat cannot be removed during this game."))
    seating.vacate(seat, SeatState.KICKED)


@transaction
def set_locked(lobby: Lobby, by: Player, is_locked: bool) -> None:
    host_seat(lobby, by)
    lobby.is_locked = is_locked
    stamps.touch(lobby)


@transaction
def launch(lobby: LobbyRecord, by: PlayerRecord, choices: Mapping[str, str]) -> None:
    own = own_seat(lobby, lock(by))
    if lobby.state is not LobbyState.OPEN:
        return  # The host and the deputy may both have tapped.
    launcher_id, game = _as_host(own).id, game_of(lobby)
    quota.check_launch(by)
    _choose(lobby, choices)
    if all(seat.is_house for seat in lobby.seated):
        raise Refused(_("Nobody is playing. Share the link, or take a seat yourself."))
    if game.house_fills_seats:
        _fill_with_the_house(lobby)
    game.check_company(lobby)
    if len(lobby.seated) < min(game.sizes):
        raise Refused(
            ngettext(
                "It takes {n} player, and you are {present}. Share the link, or add the house.",
                "It takes {n} players, and you are {present}. Share the link, or add the house.",
                min(game.sizes),
                present=len(lobby.seated),
            )
        )
    if not any(seat.is_host and seat.only_hosts for seat in lobby.seats):
        for seat in lobby.seats:
            write(seat, is_host=seat.id == launcher_id)
    sides.settle(lobby)
    played = [*lobby.played, game.name]
    write(lobby, state=LobbyState.PLAYING, launches=lobby.launches + 1, played=played)
    for seat in lobby.seated:
        write(seat, last_played=lobby.launches)
    game.launch(lobby)
    stamps.touch(lobby)


@transaction
def rematch(lobby: Lobby, by: Player) -> None:
    """Back to the lobby with the same people."""
    host_seat(lobby, by)
    if lobby.state is LobbyState.FINISHED:
        lobby.state = LobbyState.OPEN
        seating.deal(lobby, keeps_the_house=not game_of(lobby).house_fills_seats)


@transaction
def choose_game(lobby: Lobby, by: Player, game: LobbyGame) -> None:
    """Between games. One that was chosen before comes back with the settings that it had."""
    host_seat(lobby, by)
    if lobby.state is LobbyState.PLAYING:
        raise Refused(_("The next game can be chosen when this one has ended."))
    lobby.picked_after = lobby.launches
    if game.name == lobby.game:
        rematch(lobby, by)
        stamps.touch(lobby)
        return
    lobby.shelved = {**lobby.shelved, lobby.game: lobby.settings}
    lobby.game, lobby.settings = game.name, game.read_settings(lobby.shelved.get(game.name, {}))
    lobby.state = LobbyState.OPEN
    seating.deal(lobby, keeps_the_house=False)


@transaction
def reset_score(lobby: Lobby, by: Player) -> None:
    host_seat(lobby, by)
    night.reset(lobby)
    stamps.touch(lobby)


def _fill_with_the_house(lobby: LobbyRecord) -> None:
    while len(lobby.seated) < min(game_of(lobby).sizes):
        seating.add_house(lobby)


@overload
def own_seat(lobby: Lobby, player: PlayerRecord) -> Seat: ...
@overload
def own_seat(lobby: LobbyRecord, player: PlayerRecord) -> SeatRecord: ...
def own_seat(lobby: LobbyRecord, player: PlayerRecord) -> SeatRecord:
    seat = lock(lobby).seat_of(player)
    if seat is None or not seat.is_in:
        raise Forbidden(_("You have no seat here."))
    return seat


def host_seat(lobby: LobbyRecord, player: PlayerRecord) -> SeatRecord:
    return _as_host(own_seat(lobby, player))


def _as_host(seat: SeatRecord) -> SeatRecord:
    if not seating.may_host(seat):
        raise Forbidden(_("Only the host can do that."))
    return seat
