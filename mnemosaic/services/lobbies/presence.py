"""Who is there and who is away. Polls are noted in memory, and written in batches."""

from sqlalchemy import Update, bindparam, select, update
from sqlalchemy.exc import DBAPIError

from mnemosaic.models import records, waits
from mnemosaic.models.base import LiveTime, db
from mnemosaic.models.lobbies import Lobby, LobbyRecord, LobbyState, Seat
from mnemosaic.models.players import PlayerRecord
from mnemosaic.models.statements import Statement, is_among
from mnemosaic.rules.lobby import AWAY_AFTER
from mnemosaic.services import uptime
from mnemosaic.services.lobbies import sightings, stamps
from mnemosaic.services.lobbies.games import game_of
from mnemosaic.services.transaction import light_transaction, lock, start_reading, transaction

_HAS_GONE = ~Seat.is_away & (Seat.seen_at <= bindparam("since"))
_HAS_CHANGED = _HAS_GONE | (Seat.is_away & (Seat.seen_at > bindparam("since")))
_changed_lobbies = Statement(lambda: select(Seat.lobby_id).where(_HAS_CHANGED).distinct())


@Statement
def _note_seen() -> Update:
    """It waits for no lobby. A seat that is skipped is seen again within a second."""
    is_painting = is_among(Seat.player_id, "players") & Seat.lobby.has(state=LobbyState.PLAYING)
    seen = select(Seat.id).where(is_among(Seat.id, "seats") | is_painting)
    free = Seat.id.in_(seen.with_for_update(skip_locked=True))
    return update(Seat).where(free).values(seen_at=bindparam("now"))


@Statement
def _tell_the_tv() -> Update:
    theirs = select(Seat.lobby_id).where(is_among(Seat.player_id, "players"))
    in_play = select(Lobby.id).where(Lobby.id.in_(theirs), Lobby.state == LobbyState.PLAYING)
    free = Lobby.id.in_(in_play.with_for_update(skip_locked=True))
    return update(Lobby).where(free).values(stamp=Lobby.stamp + 1)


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
    _note_seen(seats=seat_ids, players=player_ids, now=uptime.live_now())
    if starters:  # Ready takes no lobby's lock, and so cannot tell the TV itself.
        _tell_the_tv(players=starters)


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
