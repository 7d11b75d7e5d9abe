"""Which turns a game leaves out, because their mosaic never arrived."""

from collections.abc import Iterable

from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain
from mnemosaic.models.turns import Turn


def is_left_out(turn: Turn) -> bool:
    return turn.is_left_out


def let_stand(turn: Turn) -> None:
    """The excuse came after a result that was told and paid. The turn keeps its 0 in that."""
    turn.points = 0


def links_left_out(chains: Iterable[Chain]) -> set[tuple[int | None, int]]:
    """By chain and position: those that the house made for an excused player."""
    theirs = Turn.chain_id.in_([chain.id for chain in chains])
    turns = db.session.scalars(select(Turn).where(theirs, Turn.is_excused))
    return {(turn.chain_id, turn.position) for turn in turns if is_left_out(turn)}
