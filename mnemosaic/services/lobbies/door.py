"""Coming to a lobby and going: finding it, joining, leaving, and moving to another browser."""

import secrets
from datetime import timedelta
from enum import StrEnum

from sqlalchemy import bindparam, select
from sqlalchemy.orm import joinedload

from mnemosaic.models import records
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain
from mnemosaic.models.lobbies import Lobby, LobbyRecord, LobbyState, Seat, SeatState
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.models.rooms import Room
from mnemosaic.models.turns import Turn
from mnemosaic.rules.lobby import KNOCK_LASTS, MOST_WATCHERS
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import codes, decency, uptime, vocabulary
from mnemosaic.services.errors import UnknownCode
from mnemosaic.services.lobbies import night, presence, seating, sides, stamps
from mnemosaic.services.lobbies.games import GAMES, game_of
from mnemosaic.services.transaction import light_transaction, lock, start_reading, transaction

_WITH_SEATS = select(Lobby).where(Lobby.code == bindparam("code")).options(joinedload(Lobby.seats))


class Barrier(StrEnum):
    """Why someone cannot join."""

    CLOSED = "closed"
    KICKED = "kicked"
    LOCKED = "locked"
    FULL = "full"


def find(typed_code: str) -> Lobby:
    code = codes.look_up(typed_code)
    lobby = db.session.scalar(select(Lobby).where(Lobby.code == code.letters))
    if lobby is None:
        raise UnknownCode(
            _("{code} is the code of a chain. Type it on the home page.", code=code.letters)
        )
    return lobby


def find_own(code: str, player: Player | None) -> Lobby | None:
    """A lobby in which this player has a seat. Asking for it is no guess at a code."""
    if player is None or not code.isalpha():
        return None
    lobby = db.session.scalars(_WITH_SEATS, {"code": code.upper()}).unique().one_or_none()
    return lobby if lobby and lobby.seat_of(player) else None


def by_id(lobby_id: int) -> Lobby:
    return db.session.get_one(Lobby, lobby_id)


def seats_of(player: Player) -> list[Seat]:
    """In the order in which to lock their lobbies."""
    theirs = select(Seat).where(Seat.player_id == player.id).order_by(Seat.lobby_id)
    return list(db.session.scalars(theirs))


def barrier(lobby: LobbyRecord, player: PlayerRecord | None) -> Barrier | None:
    if lobby.state is LobbyState.CLOSED:
        return Barrier.CLOSED
    if seat := lobby.seat_of(player):
        return Barrier.KICKED if seat.state is SeatState.KICKED else None
    if lobby.is_locked and lobby.people:
        return Barrier.LOCKED
    return Barrier.FULL if is_full(lobby) else None


def is_full(lobby: LobbyRecord) -> bool:
    """The next game may have a seat for someone who can only watch this one."""
    chosen = {**lobby.shelved, lobby.game: lobby.settings}
    most = max(game.seats(chosen.get(name, {})) for name, game in GAMES.items())
    if len(lobby.seated + lobby.in_line) < most:
        return False
    return lobby.state is LobbyState.OPEN or len(lobby.watchers) >= MOST_WATCHERS


def knock(lobby: LobbyRecord, player: PlayerRecord | None) -> None:
    """Someone is at the door. If it is full, the host may be able to make room."""
    is_news = not has_knocked(lobby, KNOCK_LASTS / 2) and lobby.state is LobbyState.OPEN
    if is_news and barrier(lobby, player) is Barrier.FULL:
        _note_knock(records.tracked(Lobby, lobby))
        start_reading()


def has_knocked(lobby: LobbyRecord, within: timedelta = KNOCK_LASTS) -> bool:
    return lobby.knocked_at is not None and uptime.live_now() < lobby.knocked_at + within


@light_transaction
def _note_knock(lobby: Lobby) -> None:
    lock(lobby).knocked_at = uptime.live_now()
    stamps.touch(lobby)


@transaction
def join(lobby: LobbyRecord, player: PlayerRecord, name: str | None) -> Barrier | None:
    """Also how a player who left, or whom the house is covering, comes back."""
    lock(player).check_name(name)
    if stopped_by := barrier(lock(lobby), player):
        return stopped_by
    if seating.has_made_up_names(lobby):
        name = name if name and vocabulary.is_made_up(name) else None
    elif name and not player.is_member and name != decency.shown(player.nickname):
        records.write(player, nickname=name)
    if seat := lobby.seat_of(player):
        _come_back(records.tracked(Seat, seat), name)
    else:
        _forget_move(lobby, player)
        seating.add_seat(lobby, player, name or player.nickname, SeatState.WATCHING)
    return None


def _come_back(seat: Seat, name: str | None) -> None:
    lobby = seat.lobby
    if seat.state is SeatState.LEFT:
        seat.state = SeatState.SEATED
    if name and lobby.state is LobbyState.OPEN:
        seat.name = seating.name_for(lobby, name, seat)
    presence.welcome_back(seat)
    seating.settle(lobby, about=seat)


@transaction
def leave(lobby: Lobby, player: Player) -> None:
    seat = lock(lobby).seat_of(player)
    if seat and seat.is_in:
        seating.vacate(seat, SeatState.LEFT)


def seat_to_resume(lobby: Lobby, key: str) -> Seat | None:
    typed = key.encode()
    keyed = (
        seat for seat in lobby.people if secrets.compare_digest(seat.resume_key.encode(), typed)
    )
    return next(keyed, None)


@transaction
def resume(lobby: Lobby, key: str, player: Player) -> None:
    """Move a seat to this player. It never signs anyone in, so the link gives away no account."""
    lock(player)
    seat = seat_to_resume(lock(lobby), key)
    if seat is None or seat is lobby.seat_of(player):
        return  # Spent, perhaps by this very form.
    player.check_name(seat.name)
    holder_id = seat.player_id
    player.bar(*db.session.get_one(Player, holder_id).barred_names)
    _pass_on(seat, player)
    seat.former_player_id = holder_id
    if not (player.is_member or seating.has_made_up_names(lobby)):
        player.nickname = seat.name
    presence.welcome_back(seat)
    sides.touch_about(seat)


def bequeath(lobby: Lobby, guest: Player, heir: Player) -> bool:
    """Inside a use case: whether the guest's seat has become the heir's.

    Nobody holds two. The heir keeps their own, unless they only watch what the guest plays.
    """
    seat, own = lock(lobby).seat_of(guest), lobby.seat_of(heir)
    if seat is None or seat.state is SeatState.KICKED:
        return False
    is_in_play = lobby.state is LobbyState.PLAYING and seat.state is SeatState.SEATED
    if own and not (is_in_play and own.state is SeatState.WATCHING):
        leave(lobby, guest)
        return False
    _pass_on(seat, heir)
    sides.touch_about(seat)
    return True


def _pass_on(seat: Seat, player: Player) -> None:
    lobby = seat.lobby
    if own := lobby.seat_of(player):
        _give_up(own)
    _forget_move(lobby, player)
    night.hand_over(seat, player)
    seat.player_id = player.id
    seating.renew_keys(seat)
    if lobby.state is LobbyState.PLAYING:
        game_of(lobby).seat_moved(seat)


def has_moved(lobby: LobbyRecord, player: PlayerRecord | None) -> bool:
    """Whether a resume link took this player's seat away, and they have taken no other since."""
    return any(player and seat.former_player_id == player.id for seat in lobby.seats)


def moved_from(
    player: Player, code: str | None, lobby_id: int | None, turn_id: int | None
) -> Lobby | None:
    """The lobby that one of these names, if the player's seat in it has moved."""
    of_turn = select(Room.lobby_id).join(Room.chains).join(Turn, Turn.chain_id == Chain.id)
    has_id = (Lobby.id == lobby_id) | Lobby.id.in_(of_turn.where(Turn.id == turn_id))
    is_named = Lobby.code == code.upper() if code and code.isalpha() else has_id
    moved = Lobby.seats.any(former_player_id=player.id)
    return db.session.scalar(select(Lobby).where(is_named, moved))


def _forget_move(lobby: LobbyRecord, player: PlayerRecord) -> None:
    for seat in lobby.seats:
        if seat.former_player_id == player.id:
            records.write(seat, former_player_id=None)


def _give_up(own: Seat) -> None:
    """The seat that someone took in their second browser, before thinking of the resume link."""
    if own.state is SeatState.KICKED:
        raise Refused(_("The host has removed this browser's player, so it cannot take a seat."))
    if own.lobby.state is LobbyState.PLAYING and own.state is not SeatState.WATCHING:
        raise Refused(_("This browser already has a seat in this game. Open the link in another."))
    seating.vacate(own, SeatState.LEFT)
    db.session.flush()
