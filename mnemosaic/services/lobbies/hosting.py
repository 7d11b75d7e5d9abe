"""What the host does: create a lobby, arrange it, launch, and call a rematch."""

from collections.abc import Mapping

from sqlalchemy import select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Lobby, LobbyState, Seat, SeatState
from mnemosaic.models.players import Player
from mnemosaic.models.timers import TimerKind
from mnemosaic.rules.lobby import ABANDONED_AFTER
from mnemosaic.rules.mosaic import house
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import codes, timers
from mnemosaic.services.errors import Forbidden
from mnemosaic.services.lobbies import door, quota, seating, sides, stamps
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
def choose(lobby: Lobby, by: Player, choices: Mapping[str, str]) -> None:
    _host_seat(lobby, by)
    settings = game_of(lobby).read_settings({**lobby.settings, **choices})
    if lobby.state is LobbyState.OPEN and settings != lobby.settings:
        lobby.settings = settings
        stamps.touch(lobby)


@transaction
def add_house(lobby: Lobby, by: Player, house_seats_seen: int | None) -> None:
    _host_seat(lobby, by)
    house_seats = sum(seat.is_house for seat in lobby.seated)
    is_repeat = house_seats_seen is not None and house_seats_seen < house_seats
    if lobby.state is LobbyState.OPEN and not is_repeat:
        if not seating.free_seats(lobby):
            raise Refused(f"All {len(lobby.seated)} seats are taken.")
        seating.add_seat(lobby, None, house.NAME, SeatState.SEATED)


@transaction
def kick(lobby: Lobby, by: Player, seat_id: int | None) -> None:
    _host_seat(lobby, by)
    seat = next((seat for seat in lobby.seats if seat.id == seat_id), None)
    if seat is None or seat.state is SeatState.KICKED:
        return
    if seat.is_host or seat.player_id == by.id:
        raise Refused("You cannot remove the host, or yourself.")
    is_in_play = lobby.state is LobbyState.PLAYING and seat.state is not SeatState.WATCHING
    if is_in_play and (seat.is_house or not game_of(lobby).kicks_in_play):
        raise Refused("That seat cannot be removed during this game.")
    seating.vacate(seat, SeatState.KICKED)


@transaction
def set_locked(lobby: Lobby, by: Player, is_locked: bool) -> None:
    _host_seat(lobby, by)
    lobby.is_locked = is_locked
    stamps.touch(lobby)


@transaction
def launch(lobby: Lobby, by: Player, choices: Mapping[str, str]) -> None:
    _own_seat(lobby, lock(by))
    if lobby.state is not LobbyState.OPEN:
        return  # The host and the deputy may both have tapped.
    launcher, game = _host_seat(lobby, by), game_of(lobby)
    quota.check_launch(by)
    choose(lobby, by, choices)
    if game.house_fills_seats:
        _fill_with_the_house(lobby)
    game.check_company(lobby)
    if len(lobby.seated) < min(game.sizes):
        raise Refused(
            f"It takes {min(game.sizes)} players, and you are {len(lobby.seated)}. "
            "Share the link, or add the house."
        )
    for seat in lobby.seats:
        seat.is_host = seat is launcher
    sides.settle(lobby)
    lobby.state = LobbyState.PLAYING
    lobby.launches += 1
    lobby.played = [*lobby.played, game.name]
    game.launch(lobby)
    stamps.touch(lobby)


@transaction
def rematch(lobby: Lobby, by: Player) -> None:
    """Back to the lobby with the same people. The house gives up its seats to latecomers."""
    _host_seat(lobby, by)
    if lobby.state is not LobbyState.FINISHED:
        return
    lobby.state = LobbyState.OPEN
    leavers = [seat for seat in lobby.seats if seat.state is SeatState.LEFT]
    houses = [seat for seat in reversed(lobby.seated) if seat.is_house]
    lacking = max(len(lobby.watchers) - seating.free_seats(lobby), 0)
    for seat in leavers + (houses if game_of(lobby).house_fills_seats else houses[:lacking]):
        lobby.seats.remove(seat)
    seating.settle(lobby)


def _fill_with_the_house(lobby: Lobby) -> None:
    while len(lobby.seated) < min(game_of(lobby).sizes):
        seating.add_seat(lobby, None, house.NAME, SeatState.SEATED)


def _own_seat(lobby: Lobby, player: Player) -> Seat:
    seat = lock(lobby).seat_of(player)
    if seat is None or not seat.is_in:
        raise Forbidden("You have no seat here.")
    return seat


def _host_seat(lobby: Lobby, player: Player) -> Seat:
    seat = _own_seat(lobby, player)
    if not seating.may_host(seat):
        raise Forbidden("Only the host can do that.")
    return seat
