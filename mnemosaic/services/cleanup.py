"""The jobs that clear away what was abandoned."""

from sqlalchemy import ColumnElement, delete, exists, select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain
from mnemosaic.models.chat import ChatLine
from mnemosaic.models.codes import Code
from mnemosaic.models.honours import Awarded, MonthScore
from mnemosaic.models.lobbies import Lobby, LobbyState, Seat
from mnemosaic.models.players import Player
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import OPEN_STATES, Turn
from mnemosaic.rules.lobby import ABANDONED_AFTER
from mnemosaic.services import players, timers, uptime
from mnemosaic.services.activity import days
from mnemosaic.services.guests import history
from mnemosaic.services.lobbies import stamps
from mnemosaic.services.transaction import lock


def close_lobby_if_abandoned(lobby_id: int) -> None:
    """One that was never launched is forgotten. Any other keeps its code, for its last result."""
    lobby = db.session.get(Lobby, lobby_id)
    if lobby is None:
        return
    now = uptime.live_now()
    sightings = [seat.seen_at for seat in lock(lobby).seats if seat.seen_at]
    last_seen = now if lobby.state is LobbyState.PLAYING else max(sightings, default=None)
    if last_seen and now < last_seen + ABANDONED_AFTER:
        timers.schedule_live(TimerKind.LOBBY, lobby.id, last_seen + ABANDONED_AFTER)
    elif lobby.launches:
        lobby.state, lobby.reactions = LobbyState.CLOSED, []
        lobby.seats.clear()
        db.session.execute(delete(ChatLine).filter_by(lobby_id=lobby.id))
        stamps.touch(lobby)
    else:
        db.session.delete(lobby)
        db.session.flush()
        db.session.execute(delete(Code).where(Code.letters == lobby.code))


def forget_guest_if_idle(player_id: int) -> None:
    """A guest who never saw a mosaic goes, with any turn and chain that they walked away from."""
    player = db.session.get(Player, player_id)
    if player is None or lock(player).is_member or player.closed_at:
        return
    # Once their turns have gone to an account, an earlier month may still name them.
    if history.has_any(player) or _has(MonthScore, player) or _has(Awarded, player):
        return
    # That column has no foreign key, and SQLite may give a deleted guest's id to the next.
    had_seat = db.session.scalar(select(exists().where(Seat.former_player_id == player.id)))
    if had_seat or _has(Seat, player) or _has(Turn, player, Turn.state.in_(OPEN_STATES)):
        timers.schedule(TimerKind.GUEST, player.id, clock.now() + players.IDLE_GUEST_LIFETIME)
        return
    days.keep_visitor(player)
    db.session.execute(delete(Turn).where(Turn.player_id == player.id))
    discarded = delete(Chain).where(Chain.opener_id == player.id).returning(Chain.code)
    db.session.execute(delete(Code).where(Code.letters.in_(db.session.scalars(discarded).all())))
    db.session.delete(player)


def _has(
    table: type[Turn | MonthScore | Awarded | Seat], player: Player, *that: ColumnElement[bool]
) -> bool:
    return bool(db.session.scalar(select(exists().where(table.player_id == player.id, *that))))
