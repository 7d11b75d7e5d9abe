"""Telling polls that there is something new to see."""

from typing import Any

from sqlalchemy import ColumnElement, bindparam, select, update

from mnemosaic.models import tracking
from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Lobby, LobbyRecord, LobbyState, Seat
from mnemosaic.models.statements import Statement
from mnemosaic.services.chance import rng


def audience(*which: ColumnElement[bool]) -> Statement:
    """Some of a lobby's seats, whose stamps then move in one statement however many they are."""
    theirs = update(Seat).where(Seat.lobby_id == bindparam("lobby"), *which)
    return Statement(lambda: theirs.values(stamp=Seat.stamp + 1))


_EVERYONE = audience()
_move_public_stamp = Statement(
    lambda: update(Lobby).where(Lobby.id == bindparam("lobby")).values(stamp=Lobby.stamp + 1)
)


def touch(lobby: LobbyRecord) -> None:
    """Something has changed that everyone can see."""
    touch_lobby(lobby.id)


def touch_lobby(lobby_id: int, move_stamps: Statement = _EVERYONE, **values: Any) -> None:
    """Tell its public view, and every seat or those of an `audience`."""
    _move_public_stamp(lobby=lobby_id)
    move_stamps(lobby=lobby_id, **values)
    tracking.expire_column((Lobby, Seat), "stamp")


def touch_all() -> None:
    """The site's policy has changed which names may show."""
    is_open = Lobby.state != LobbyState.CLOSED
    db.session.execute(update(Lobby).where(is_open).values(stamp=Lobby.stamp + 1))
    theirs = update(Seat).where(Seat.lobby_id.in_(select(Lobby.id).where(is_open)))
    db.session.execute(theirs.values(stamp=Seat.stamp + 1))


def new_epoch() -> int:
    return rng.getrandbits(31)


def revoke_polls_of(player_id: int) -> None:
    db.session.execute(
        update(Seat).where(Seat.player_id == player_id).values(poll_epoch=new_epoch())
    )
