"""What each side of a duel has played."""

from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.invitations import Duel
from mnemosaic.models.players import Player
from mnemosaic.models.turns import Turn


def turns_of(duel: Duel, player: Player) -> list[Turn]:
    theirs = select(Turn).where(Turn.duel_id == duel.id, Turn.player_id == player.id)
    return list(db.session.scalars(theirs.order_by(Turn.position)))


def fidelities(duel: Duel, player: Player) -> list[int]:
    return [turn.fidelity for turn in turns_of(duel, player) if turn.fidelity is not None]
