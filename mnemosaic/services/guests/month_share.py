"""Handing over a guest's totals for this month. Those of earlier months never change."""

from collections.abc import Collection

from sqlalchemy import case, exists, func, select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.guests import FormerGuest
from mnemosaic.models.honours import MonthScore
from mnemosaic.models.players import Player
from mnemosaic.rules.mosaic.month import FEWEST_LINKS, month_of
from mnemosaic.rules.mosaic.tasks import DESCRIBE, REBUILD
from mnemosaic.rules.mosaic.variants import VARIANTS
from mnemosaic.services.honours import ranking

_WAITS_FOR_THE_END = Link.task_name.in_([DESCRIBE.name, REBUILD.name]) | Chain.variant_name.in_(
    [variant.name for variant in VARIANTS.values() if variant.has_saboteur]
)
_SETTLED_AT = case(
    (_WAITS_FOR_THE_END, func.coalesce(Chain.vote_closes_at, Chain.revealed_at, Link.created_at)),
    else_=Link.created_at,
)


def is_barred(guest: Player, heir: Player) -> bool:
    """One guest's points a month, or a player could play as many and keep only the best."""
    month = month_of(clock.now())
    has_points = exists().where(MonthScore.player_id == guest.id, MonthScore.month == month)
    is_theirs = FormerGuest.heir_id.in_([guest.id, heir.id])
    had_some = exists().where(is_theirs, FormerGuest.month == month)
    return bool(db.session.scalar(select(has_points & had_some)))


def is_left_out(guest: Player) -> bool:
    """Such points stay behind, or logging in would undo what the admin did."""
    return ranking.is_left_out(month_of(clock.now()), guest.id)


def hand_over(guest: Player, heir: Player, chains_behind: Collection[int]) -> None:
    """Inside a use case, before the links themselves are handed over."""
    month = month_of(clock.now())
    theirs, own = (
        db.session.get(MonthScore, (month, each.id), with_for_update=True) for each in (guest, heir)
    )
    if theirs is None or is_barred(guest, heir) or is_left_out(guest):
        return
    # A link does not name its month, but this month's are the last that were settled.
    counted = select(Link.chain_id, Link.points).join(Chain).where(Link.is_counted)
    latest = counted.where(Link.player_id == guest.id).order_by(_SETTLED_AT.desc())
    of_the_month = latest.limit(theirs.links).subquery()
    behind = select(of_the_month.c.points).where(of_the_month.c.chain_id.in_(chains_behind))
    kept = db.session.scalars(behind).all()
    links, points = theirs.links - len(kept), theirs.points - sum(kept)
    if links:
        _add(own or MonthScore(month=month, player_id=heir.id, links=0, points=0), links, points)
        _add(theirs, -links, -points)
        db.session.get_one(FormerGuest, guest.id).month = month


def _add(score: MonthScore, links: int, points: int) -> None:
    score.links += links
    score.points += points
    is_ranked = score.links >= FEWEST_LINKS
    score.average = score.points / score.links if is_ranked else None
    score.eighth_link_at = (score.eighth_link_at or clock.now()) if is_ranked else None
    if score.links:
        db.session.add(score)
    else:
        db.session.delete(score)
