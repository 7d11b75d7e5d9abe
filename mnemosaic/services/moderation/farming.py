"""This month's leaders, and how often each shows a way of farming it.

An admin may be playing too. So only links that are in the public totals are read, a Saboteur chain
is ignored until its verdict, and nobody is named from a chain that is still waiting.
"""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import exists, func, select
from sqlalchemy.orm import aliased

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, ChainState, Link
from mnemosaic.models.honours import MonthExclusion, MonthPlace
from mnemosaic.models.players import Player
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.mosaic import farming
from mnemosaic.rules.mosaic.fidelity import divide_half_up
from mnemosaic.rules.mosaic.month import Month, end_of, month_of, start_of
from mnemosaic.rules.mosaic.tasks import RECALL
from mnemosaic.rules.mosaic.variants import VARIANTS
from mnemosaic.services.honours import ranking

LEADERS = 20
MOST_READ = 200
"""Of each leader's latest links, and of their latest lapses."""
MOST_LEFT_OUT = 200
_HAS_NO_SECRET = Chain.verdict.is_not(None) | Chain.variant_name.not_in(
    [variant.name for variant in VARIANTS.values() if variant.has_saboteur]
)


@dataclass(frozen=True)
class Leader:
    player: Player
    place: MonthPlace
    thin_recalls: int
    gifts: int
    giver: Player | None
    """Who left them the most of those."""
    lapses: int

    @property
    def average(self) -> int:
        return divide_half_up(self.place.points, self.place.links)


@dataclass(frozen=True)
class Review:
    month: Month
    ends_at: datetime
    leaders: list[Leader]
    left_out: list[Player]


def review() -> Review:
    """Guests may fill the top, so whoever would be paid from further down is shown too."""
    month = month_of(clock.now())
    places = ranking.top(month, LEADERS)
    shown = {place.player_id for place in places}
    below = (ranking.place_of(month, each) for each in ranking.paid(month) if each not in shown)
    leaders = [_leader(place, start_of(month)) for place in [*places, *filter(None, below)]]
    left_out = select(Player).join(MonthExclusion).where(MonthExclusion.month == month)
    listed = db.session.scalars(left_out.order_by(Player.id).limit(MOST_LEFT_OUT))
    return Review(month, end_of(month), leaders, list(listed))


def _leader(place: MonthPlace, since: datetime) -> Leader:
    player_id, before, other = place.player_id, aliased(Link), aliased(Link)
    latest = select(Link.id).filter_by(player_id=player_id).order_by(Link.chain_id.desc())
    is_shared = exists().where(other.chain_id == Chain.id, other.player_id != player_id)
    links = (
        select(
            Link.task_name, before.grid, before.player_id, Chain.original, Chain.state, is_shared
        )
        .join(Chain, Chain.id == Link.chain_id)
        .join(before, (before.chain_id == Link.chain_id) & (before.position == Link.position - 1))
        .where(Link.id.in_(latest.limit(MOST_READ).correlate(None)))
        .where(Link.is_counted, Link.created_at >= since)
    )
    thin_recalls = gifts = 0
    givers: Counter[int] = Counter()
    for task, prompt, author, original, state, has_others in db.session.execute(links):
        if task == RECALL.name:
            thin_recalls += not has_others and farming.is_thin(prompt, original)
        elif author and farming.is_a_gift(prompt):
            gifts += 1
            givers.update([author] if state is ChainState.REVEALED else [])
    giver = db.session.get(Player, givers.most_common(1)[0][0]) if givers else None
    player = db.session.get_one(Player, player_id)
    return Leader(player, place, thin_recalls, gifts, giver, _lapses(player_id, since))


def _lapses(player_id: int, since: datetime) -> int:
    """Turns that would have counted. Lost looks too, since a phone can claim one at will."""
    latest = (
        select(Turn.chain_id, Turn.ended_at)
        .where(Turn.player_id == player_id, Turn.state == TurnState.LAPSED)
        .where(Turn.chain_id.is_not(None), Turn.shown_at.is_not(None))
        .order_by(Turn.id.desc())
        .limit(MOST_READ)
        .subquery()
    )
    lapses = select(func.count()).select_from(latest).join(Chain, Chain.id == latest.c.chain_id)
    would_count = Chain.counts_for_month & ~Chain.is_casual & (latest.c.ended_at >= since)
    return db.session.scalar(lapses.where(would_count, _HAS_NO_SECRET)) or 0
