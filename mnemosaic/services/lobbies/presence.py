"""Who is there and who is away. Polls are noted in memory, and written in batches."""

from sqlalchemy import bindparam, select, update
from sqlalchemy.exc import DBAPIError

from mnemosaic.models import records, waits
from mnemosaic.models.base import LiveTime, db
from mnemosaic.models.lobbies import Lobby, LobbyRecord, LobbyState, Seat
from mnemosaic.models.players import PlayerRecord
from mnemosaic.models.statements import Statement
from mnemosaic.rules.lobby import AWAY_AFTER
from mnemosaic.services import uptime
from mnemosaic.services.lobbies import sightings, stamps
from mnemosaic.services.lobbies.games import game_of
from mnemosaic.services.transaction import light_transaction, lock, start_reading, transaction

_HAS_GONE = ~Seat.is_away & (Seat.seen_at <= bindparam("since"))
_HAS_CHANGED = _HAS_GONE | (Seat.is_away & (Seat.seen_at > bindparam("since")))
_changed_lobbies = Statement(lambda: select(Seat.lobby_id).where(_HAS_CHANGED).distinct())
_IS_OF_A_PLAYER = Seat.player_id.in_(bindparam("players", expanding=True))
_WAS_SEEN = Seat.id.in_(bindparam("seats", expanding=True)) | (
    _IS_OF_A_PLAYER & Seat.lobby.has(state=LobbyState.PLAYING)
)
# Neither waits for a lobby. A seat that is skipped is seen again within a second.
_SEEN = (
    update(Seat)
    .where(Seat.id.in_(select(Seat.id).where(_WAS_SEEN).with_for_update(skip_locked=True)))
    .values(seen_at=bindparam("now"))
)
_IN_PLAY = select(Lobby.id).where(
    Lobby.id.in_(select(Seat.lobby_id).where(_IS_OF_A_PLAYER)), Lobby.state == LobbyState.PLAYING
)
_TOLD = (
    update(Lobby)
    .where(Lobby.id.in_(_IN_PLAY.with_for_update(skip_locked=True)))
    .values(stamp=Lobby.stamp + 1)
)


def visit(
    lobby: LobbyRecord, player: PlayerRecord | None, *, judges_deadlines: bool = True
) -> None:
    """Before a lobby is shown: its visitor is there, and its deadlines are judged by the clock.

    A view that goes on polling may leave them to the timers, as an unchanged poll does.
    """
    seat = lobby.seat_of(player)
    if seat:
        sightings.seats.note(seat.id)
    if (seat and seat.is_away) or (judges_deadlines and _is_overdue(lobby)):
        _catch_up(records.tracked(Lobby, lobby), player)
        start_reading()


def record() -> None:
    """Write down who was seen, and tell their lobbies who has gone or come back."""
    seat_ids, player_ids = sightings.seats.take(), sightings.painters.take()
    starters = sightings.starters.take()
    if seat_ids or player_ids or starters:
        _write(seat_ids, player_ids, starters)
    for (lobby_id,) in _changed_lobbies(**_since()):
        try:
            _announce(lobby_id)
        except DBAPIError as error:
            if not waits.is_locked_out(error):  # A stuck lobby holds up no other's news.
                raise


def welcome_back(seat: Seat) -> None:
    seat.is_away, seat.seen_at = False, uptime.live_now()
    if seat.lobby.state is LobbyState.PLAYING:
        game_of(seat.lobby).seat_returned(seat)


def _is_overdue(lobby: LobbyRecord) -> bool:
    return lobby.state is LobbyState.PLAYING and game_of(lobby).is_overdue(lobby)


@transaction
def _catch_up(lobby: Lobby, player: PlayerRecord | None) -> None:
    if _is_overdue(lock(lobby)):
        game_of(lobby).catch_up(lobby)
    seat = lobby.seat_of(player)
    if seat and seat.is_away:
        welcome_back(seat)
        _tell(lobby)


@light_transaction
def _write(seat_ids: list[int], player_ids: list[int], starters: list[int]) -> None:
    seen = {"seats": seat_ids, "players": player_ids, "now": uptime.live_now()}
    db.lease.execute(_SEEN, seen)
    if starters:  # Ready takes no lobby's lock, and so cannot tell the TV itself.
        db.lease.execute(_TOLD, {"players": starters})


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
