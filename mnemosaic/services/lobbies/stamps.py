"""Telling polls that there is something new to see."""

from sqlalchemy import update

from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Lobby, Seat
from mnemosaic.services.chance import rng


def touch(lobby: Lobby) -> None:
    """Something has changed that everyone can see."""
    lobby.stamp += 1
    for seat in lobby.seats:
        seat.stamp += 1


def new_epoch() -> int:
    return rng.getrandbits(31)


def revoke_polls_of(player_id: int) -> None:
    db.session.execute(
        update(Seat).where(Seat.player_id == player_id).values(poll_epoch=new_epoch())
    )
