"""Taking a drawing out of sight, with all that was made from it."""

from sqlalchemy import delete, select

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain
from mnemosaic.models.pictures import Pictures
from mnemosaic.models.rooms import Room
from mnemosaic.models.turns import OPEN_STATES, Turn, TurnState
from mnemosaic.services.chains import links
from mnemosaic.services.lobbies import stamps
from mnemosaic.services.transaction import lock


def hide(chain: Chain) -> None:
    """The grids stay stored, since scores rest on them. No view shows those of a hidden chain."""
    refresh_its_room(chain)
    chain.is_hidden = True
    db.session.execute(delete(Pictures).filter_by(chain_id=chain.id))
    its_own = select(Turn).where(Turn.chain_id == chain.id, Turn.state.in_(OPEN_STATES))
    for turn in db.session.scalars(its_own).all():
        if lock(turn).state is TurnState.ASSIGNED or turn.task.keeps_the_prompt:
            turn.prompt = links.last_grid(chain)


def refresh_its_room(chain: Chain) -> None:
    if chain.room_id:
        stamps.touch(lock(db.session.get_one(Room, chain.room_id).lobby))
