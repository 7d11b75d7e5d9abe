"""What each side of a duel has played."""

from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.invitations import Duel
from mnemosaic.models.players import Player
from mnemosaic.models.turns import Turn
from mnemosaic.rules.mosaic.modes import duel as rules
from mnemosaic.services.modes import excuses


def turns_of(duel: Duel, player: Player) -> list[Turn]:
    theirs = select(Turn).where(Turn.duel_id == duel.id, Turn.player_id == player.id)
    return list(db.session.scalars(theirs.order_by(Turn.position)))


def fidelities(duel: Duel, player: Player) -> list[int]:
    """One for each mosaic that is behind them. They tell nothing of the other side."""
    return [turn.fidelity or 0 for turn in played(duel, player)]


def played(duel: Duel, player: Player) -> list[Turn]:
    return [turn for turn in turns_of(duel, player) if turn.fidelity is not None or turn.is_excused]


def left_out(duel: Duel, *players: Player) -> list[int]:
    """The mosaics that never reached one of these players."""
    turns = (turn for player in players for turn in turns_of(duel, player))
    return sorted({turn.position for turn in turns if excuses.is_left_out(turn)})


def final_scores(duel: Duel, *players: Player) -> list[list[int]]:
    """For each of them, what each mosaic adds. A secret until the duel is over."""
    void = left_out(duel, *duel.players)
    return [rules.counted(fidelities(duel, player), void) for player in players]
