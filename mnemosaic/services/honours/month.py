"""Counting links towards the month, and closing it."""

from typing import Any

from sqlalchemy import Double, Executable, bindparam, case, cast, insert, select

from mnemosaic import clock
from mnemosaic.models import records, waits
from mnemosaic.models.base import UtcDateTime, db, upsert
from mnemosaic.models.chains import LinkRecord
from mnemosaic.models.honours import ClosedMonth, MonthPlace, MonthScore
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.players import Player
from mnemosaic.models.reasons import Cause
from mnemosaic.models.statements import Statement
from mnemosaic.models.timers import TimerKind
from mnemosaic.rules.mosaic import month as rules
from mnemosaic.services import timers
from mnemosaic.services.honours import credits, ranking
from mnemosaic.services.notifications import notify


def count(link: LinkRecord) -> None:
    """Inside a use case, once the link's points may be known. It belongs to this month."""
    if link.is_counted or not _is_countable(link):
        return
    records.write(link, is_counted=True)
    now = clock.now()
    month = rules.month_of(now)
    ((links,),) = _add_a_link(month=month, player_id=link.player_id, points=link.points, now=now)
    if links == 1:
        timers.schedule_once(TimerKind.MONTH, month, rules.end_of(month))


def _is_countable(link: LinkRecord) -> bool:
    is_scored = link.player_id is not None and link.points is not None
    chain = link.chain
    return is_scored and chain.counts_for_month and not chain.is_casual and link.is_in_good_faith


@Statement
def _add_a_link() -> Executable:
    given: dict[str, Any] = {name: bindparam(name) for name in ("month", "player_id", "points")}
    first = upsert(MonthScore).values(**given, links=1)
    is_eighth = MonthScore.links + 1 == rules.FEWEST_LINKS
    now = bindparam("now", type_=UtcDateTime)
    links, points = MonthScore.links + 1, MonthScore.points + first.excluded.points
    one_more = {
        "links": links,
        "points": points,
        "average": case((links >= rules.FEWEST_LINKS, cast(points, Double) / cast(links, Double))),
        "eighth_link_at": case((is_eighth, now), else_=MonthScore.eighth_link_at),
    }
    added = first.on_conflict_do_update(index_elements=["month", "player_id"], set_=one_more)
    return added.returning(MonthScore.links)


def lock_unless_closed(month: rules.Month) -> bool:
    """Returns whether it is open. Its timer stands for it, and is locked before any player."""
    timers.lock(TimerKind.MONTH, month)
    return db.session.get(ClosedMonth, month) is None


def close_if_due(month: rules.Month) -> None:
    """The job of a month's timer."""
    if clock.now() < rules.end_of(month) or not lock_unless_closed(month):
        return
    waits.allow_long_statements(db.session.connection())
    db.session.add(ClosedMonth(month=month, closed_at=clock.now()))
    db.session.flush()
    db.session.execute(insert(MonthPlace).from_select(ranking.COLUMNS, ranking.whole_table(month)))
    best = select(MonthPlace).where(
        MonthPlace.month == month, MonthPlace.paid_place <= len(rules.PRIZES)
    )
    for place in db.session.scalars(best.order_by(MonthPlace.rank)).all():
        if amount := rules.prize(place.paid_place, place.points):
            place.credits, player = amount, db.session.get_one(Player, place.player_id)
            credits.move(player, amount, f"month:{month}", Cause.PRIZE.of(month, place.paid_place))
            about = Cause.PRIZE.of(month, place.paid_place, amount)
            notify([player.id], NoticeKind.PRIZE, month, about)
