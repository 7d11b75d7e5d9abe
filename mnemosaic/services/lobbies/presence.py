"""Who is there and who is away. Polls are noted in memory, and written in batches."""

from sqlalchemy import ColumnElement, bindparam, select, update
from sqlalchemy.exc import DBAPIError

from mnemosaic.models import waits
from mnemosaic.models.base import LiveTime, db
from mnemosaic.models.lobbies import Lobby, LobbyState, Seat
from mnemosaic.models.players import Player
from mnemosaic.rules.lobby import AWAY_AFTER
from mnemosaic.services import uptime
from mnemosaic.services.lobbies import sightings, stamps
from mnemosaic.services.lobbies.games import game_of
from mnemosaic.services.transaction import light_transaction, lock, start_reading, transaction

_HAS_GONE = ~Seat.is_away & (Seat.seen_at <= bindparam("since"))
_HAS_CHANGED = _HAS_GONE | (Seat.is_away & (Seat.seen_at > bindparam("since")))
_CHANGED_LOBBIES = select(Seat.lobby_id).where(_HAS_CHANGED).distinct()


def visit(lobby: Lobby, player: Player | None, *, judges_deadlines: bool = True) -> None:
    """Before a lobby is shown: its visitor is there, and its deadlines are judged by the clock.

    A view that goes on polling may leave them to the timers, as an unchanged poll does.
    """
    seat = lobby.seat_of(player)
    if seat:
        sightings.seats.note(seat.id)
    if (seat and seat.is_away) or (judges_deadlines and _is_overdue(lobby)):
        _catch_up(lobby, player)
        start_reading()


def record() -> None:
    """Write down who was seen, and tell their lobbies who has gone or come back."""
    seat_ids, player_ids = sightings.seats.take(), sightings.painters.take()
    if seat_ids or player_ids:
        is_painting = Seat.player_id.in_(player_ids) & Seat.lobby.has(state=LobbyState.PLAYING)
        _write(Seat.id.in_(seat_ids) | is_painting)
    if starters := sightings.starters.take():
        _tell_the_tv(starters)
    for lobby_id in db.session.scalars(_CHANGED_LOBBIES, _since()).all():
        try:
            _announce(lobby_id)
        except DBAPIError as error:
            if not waits.is_locked_out(error):  # A stuck lobby holds up no other's news.
                raise


def welcome_back(seat: Seat) -> None:
    seat.is_away, seat.seen_at = False, uptime.live_now()
    if seat.lobby.state is LobbyState.PLAYING:
        game_of(seat.lobby).seat_returned(seat)


def _is_overdue(lobby: Lobby) -> bool:
    return lobby.state is LobbyState.PLAYING and game_of(lobby).is_overdue(lobby)


@transaction
def _catch_up(lobby: Lobby, player: Player | None) -> None:
    if _is_overdue(lock(lobby)):
        game_of(lobby).catch_up(lobby)
    seat = lobby.seat_of(player)
    if seat and seat.is_away:
        welcome_back(seat)
        _tell(lobby)


@light_transaction
def _write(was_seen: ColumnElement[bool]) -> None:
    # It never waits for a lobby. A seat that it skips is seen again within a second.
    free = select(Seat.id).where(was_seen).with_for_update(skip_locked=True)
    seen = update(Seat).where(Seat.id.in_(free)).values(seen_at=uptime.live_now())
    db.session.execute(seen, execution_options={"synchronize_session": False})


@light_transaction
def _tell_the_tv(player_ids: list[int]) -> None:
    """Ready takes no lobby's lock, and so cannot do this itself."""
    theirs = Lobby.seats.any(Seat.player_id.in_(player_ids)) & (Lobby.state == LobbyState.PLAYING)
    free = select(Lobby.id).where(theirs).with_for_update(skip_locked=True)
    told = update(Lobby).where(Lobby.id.in_(free)).values(stamp=Lobby.stamp + 1)
    db.session.execute(told, execution_options={"synchronize_session": False})


@light_transaction
def _announce(lobby_id: int) -> None:
    lobby = lock(db.session.get_one(Lobby, lobby_id))
    changed = select(Seat).where(Seat.lobby == lobby, _HAS_CHANGED)
    for seat in db.session.scalars(changed, _since()).all():
        if seat.is_away:
            welcome_back(seat)
        else:
            seat.is_away = True
    _tell(lobby)


def _tell(lobby: Lobby) -> None:
    # People who are playing do not poll, so presence is not shown during a game.
    if lobby.state is not LobbyState.PLAYING:
        stamps.touch(lobby)


def _since() -> dict[str, LiveTime]:
    return {"since": uptime.live_now() - AWAY_AFTER}
