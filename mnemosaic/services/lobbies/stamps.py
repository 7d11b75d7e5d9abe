"""Telling polls that there is something new to see."""

from sqlalchemy import ColumnElement, true, update

from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Lobby, Seat
from mnemosaic.services.chance import rng


def touch(lobby: Lobby) -> None:
    """Something has changed that everyone can see."""
    touch_for(lobby, true())


def touch_for(lobby: Lobby, which: ColumnElement[bool]) -> None:
    """For the public view and these seats, in one statement however many they are."""
    lobby.stamp += 1
    db.session.flush()
    theirs = update(Seat).where(Seat.lobby_id == lobby.id, which)
    db.session.execute(theirs.values(stamp=Seat.stamp + 1))


def new_epoch() -> int:
    return rng.getrandbits(31)


def revoke_polls_of(player_id: int) -> None:
    db.session.execute(
        update(Seat).where(Seat.player_id == player_id).values(poll_epoch=new_epoch())
    )
