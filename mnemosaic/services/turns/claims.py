"""Finding and locking the turn that a player says is theirs."""

from typing import NamedTuple, TypeVar

from sqlalchemy import Select, bindparam, select
from sqlalchemy.orm import joinedload

from mnemosaic.models.base import LiveTime, db
from mnemosaic.models.queries import Query
from mnemosaic.models.turns import LOCKED_UNLESS_OVERDUE, WITH_ITS_CHAIN, Turn, TurnRecord
from mnemosaic.rules.messages import _
from mnemosaic.services import uptime
from mnemosaic.services.errors import NotFound
from mnemosaic.services.locks import read_locked
from mnemosaic.services.turns import lifecycle
from mnemosaic.services.turns.mode import MODES, for_its_mode

T = TypeVar("T", bound=TurnRecord)

_TURN = select(Turn).where(Turn.id == bindparam("id"))
_TURN_TO_SHOW = _TURN.options(joinedload(Turn.chain), joinedload(Turn.player, innerjoin=True))


class Claim(NamedTuple):
    """A player's word that a turn is theirs."""

    turn_id: int
    player_id: int


def read(claim: Claim) -> TurnRecord:
    return _check(WITH_ITS_CHAIN.first(id=claim.turn_id), claim)


def lock_and_catch_up(claim: Claim) -> tuple[TurnRecord, LiveTime]:
    """The turn, locked after its game and ended if it is overdue, and the time to judge it by."""
    turn = for_its_mode(read(claim))
    now = lifecycle.catch_up(turn, MODES[turn.mode])
    return _check(turn, claim), now  # Again under its lock, since a turn moves with its seat.


def lock_for_a_tap(
    claim: Claim, query: Query[TurnRecord] = LOCKED_UNLESS_OVERDUE
) -> tuple[TurnRecord, LiveTime]:
    """The turn alone, so that a tap waits for no other player. Failing that, with its game."""
    now = uptime.live_now()
    turn = read_locked(query, claim.turn_id, player=claim.player_id, now=now)
    if turn is None:
        return lock_and_catch_up(claim)
    MODES[turn.mode].stirred(turn)
    return turn, now


def find(claim: Claim, query: Select[Turn] = _TURN) -> Turn:
    """In the ORM, whatever its mode."""
    return _check(db.session.scalar(query, {"id": claim.turn_id}), claim)


def find_to_show(claim: Claim) -> Turn:
    return find(claim, _TURN_TO_SHOW)


def _check(turn: T | None, claim: Claim) -> T:
    if turn is None or turn.player_id != claim.player_id:
        raise NotFound(_("This turn is not one of yours."))
    return turn
