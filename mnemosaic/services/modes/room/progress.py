"""How far each place has got in a room's round."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from mnemosaic.models import records
from mnemosaic.models.base import LiveTime, db
from mnemosaic.models.chains import Chain
from mnemosaic.models.rooms import RoomRecord
from mnemosaic.models.statements import Statement
from mnemosaic.models.turns import OPEN_STATES, WITH_ITS_CHAIN, Turn, TurnRecord, TurnState

_round = Statement(
    lambda: (
        select(Turn.id, Turn.state, Turn.is_excused, Turn.closes_at, Turn.hurried_to)
        .select_from(Chain)
        .outerjoin(Turn, (Turn.chain_id == Chain.id) & (Turn.position == bindparam("round")))
        .where(Chain.room_id == bindparam("room"))
        .order_by(Chain.id)
    )
)


class RoundTurn(NamedTuple):
    """Every poll asks, and needs too little of each turn to load it whole."""

    id: int
    state: TurnState
    is_excused: bool
    closes_at: LiveTime
    hurried_to: LiveTime | None = None

    @property
    def is_open(self) -> bool:
        return self.state in OPEN_STATES

    @property
    def record(self) -> TurnRecord:
        return records.still_there(WITH_ITS_CHAIN.first(id=self.id))


class OpenTurn(NamedTuple):
    id: int
    is_shown: bool
    closes_at: LiveTime

    @property
    def turn(self) -> Turn:
        return db.session.get_one(Turn, self.id)


def turns_of_the_round(room: RoomRecord) -> dict[int, RoundTurn]:
    """By place. One for which the house has played has none."""
    rows = _round(room=room.id, round=room.round_number)
    return {
        room.place_for(chain, room.round_number).number: RoundTurn(turn_id, *rest)
        for chain, (turn_id, *rest) in enumerate(rows)
        if turn_id
    }


def open_turns(room: RoomRecord) -> dict[int, OpenTurn]:
    return {
        number: OpenTurn(turn.id, turn.state is TurnState.SHOWN, turn.closes_at)
        for number, turn in turns_of_the_round(room).items()
        if turn.is_open
    }
