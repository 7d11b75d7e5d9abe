"""A former guest's history, and the part of it that cannot become their heir's.

None of this depends on a role, a ballot or a secret score, so it gives no saboteur away.
"""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Executable, Select, exists, func, select, union

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain
from mnemosaic.models.honours import MonthScore
from mnemosaic.models.matches import Contender, Match
from mnemosaic.models.players import Player
from mnemosaic.models.rooms import Place, Room, Stage
from mnemosaic.models.turns import OPEN_STATES, Turn
from mnemosaic.rules.mosaic.month import month_of
from mnemosaic.rules.mosaic.tasks import RECALL
from mnemosaic.services import decency
from mnemosaic.services.guests import month_share, tries


@dataclass(frozen=True)
class Overlap:
    """By id, the games that both played, or in which the guest still has a turn or a seat."""

    chains: set[int]
    """Those of its rooms too."""
    rooms: set[int]
    matches: set[int]


@dataclass(frozen=True)
class Summary:
    guest_id: int
    name: str
    turns: int
    matches: int
    games_behind: int
    days_behind: int
    months_behind: int
    is_this_month_behind: bool
    is_left_out: bool = False


def has_any(guest: Player) -> bool:
    has_played = (
        exists().where(Turn.player_id == guest.id, Turn.shown_at.is_not(None))
        | exists().where(Place.player_id == guest.id)
        | exists().where(Contender.player_id == guest.id)
    )
    return bool(db.session.scalar(select(has_played)))


def overlap(guest: Player, heir: Player) -> Overlap:
    is_open = Turn.state.in_(OPEN_STATES)
    counts = Turn.shown_at.is_not(None) | is_open
    # An heir's recall with no turn before it came from the guest, in the middle of play.
    heirs = chains_of(heir, counts, Turn.task_name != RECALL.name)
    seen_by_both = chains_of(guest, counts).intersect(heirs)
    chains = _ids(seen_by_both) | _ids(chains_of(guest, is_open))
    is_shared = Room.places.any(player_id=heir.id) | (Room.stage != Stage.OVER)
    rooms = _ids(
        union(
            select(Place.room_id).join(Room).where(Place.player_id == guest.id, is_shared),
            select(Chain.room_id).where(Chain.id.in_(chains)),
        )
    )
    is_shared = Match.contenders.any(player_id=heir.id) | Match.ended_at.is_(None)
    played = select(Contender.match_id).where(Contender.player_id == guest.id)
    return Overlap(
        chains=chains | _ids(select(Chain.id).where(Chain.room_id.in_(rooms))),
        rooms=rooms,
        matches=_ids(select(Match.id).where(Match.id.in_(played), is_shared)),
    )


def summary(guest: Player, heir: Player) -> Summary:
    behind = overlap(guest, heir)
    own_chains = select(Chain.id).where(Chain.id.in_(behind.chains), Chain.room_id.is_(None))
    months = select(MonthScore.month).filter_by(player_id=guest.id)
    return Summary(
        guest_id=guest.id,
        name=decency.shown(guest.nickname),
        turns=_count(select(Turn.id).where(Turn.player_id == guest.id, Turn.shown_at.is_not(None))),
        matches=_count(select(Contender.match_id).filter_by(player_id=guest.id)),
        games_behind=_count(own_chains) + len(behind.rooms) + len(behind.matches),
        days_behind=_count(tries.on_shared_days(guest, heir)),
        months_behind=_count(months.where(MonthScore.month != month_of(clock.now()))),
        is_this_month_behind=month_share.is_barred(guest, heir),
        is_left_out=month_share.is_left_out(guest),
    )


def chains_of(player: Player, *that: ColumnElement[bool]) -> Select[int | None]:
    return select(Turn.chain_id).where(Turn.player_id == player.id, *that)


def _ids(query: Executable) -> set[int]:
    return set(filter(None, db.session.scalars(query)))


def _count(query: Select[int]) -> int:
    return db.session.scalar(select(func.count()).select_from(query.subquery())) or 0
