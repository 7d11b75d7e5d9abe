"""Which turns a game leaves out, because their mosaic never arrived."""

from collections.abc import Iterable

from sqlalchemy import select

from mnemosaic.models.chains import ChainRecord
from mnemosaic.models.statements import Statement, is_among
from mnemosaic.models.turns import Turn

# Asked for a state too, SQLite would go through every lapsed turn rather than these chains'.
_lost_looks = Statement(
    lambda: select(Turn.chain_id, Turn.position, Turn.is_excused).where(
        is_among(Turn.chain_id, "chains"), Turn.is_look_lost, Turn.points.is_(None)
    )
)


def is_left_out(turn: Turn) -> bool:
    return turn.is_left_out


def let_stand(turn: Turn) -> None:
    """The excuse came after a result that was told and paid. The turn keeps its 0 in that."""
    turn.points = 0


def links_left_out(chains: Iterable[ChainRecord]) -> set[tuple[int | None, int]]:
    """By chain and position: those that the house made for an excused player."""
    found = _lost_looks(chains=[chain.id for chain in chains])
    return {(chain_id, position) for chain_id, position, is_excused in found if is_excused}
