"""Counting links towards the month, and closing it."""

from functools import cache

from sqlalchemy import Executable, bindparam, case, insert, select

from mnemosaic import clock
from mnemosaic.models.base import UtcDateTime, db, is_sqlite, upsert
from mnemosaic.models.chains import Link
from mnemosaic.models.honours import ClosedMonth, MonthPlace, MonthScore
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.players import Player, status_of
from mnemosaic.models.timers import TimerKind
from mnemosaic.rules.mosaic import month as rules
from mnemosaic.services import inbox, timers
from mnemosaic.services.honours import credits


def count(link: Link) -> None:
    """Inside a use case, once the link's points may be known. It belongs to this month."""
    if link.is_counted or not (link.chain.counts_for_month and link.is_in_good_faith):
        return
    if link.player_id is None or link.points is None:
        return
    link.is_counted = True
    now = clock.now()
    month = rules.month_of(now)
    row = {"month": month, "player_id": link.player_id, "links": 1, "points": link.points}
    if db.session.connection().scalar(_adding_a_link(is_sqlite()), row | {"now": now}) == 1:
        timers.schedule_once(TimerKind.MONTH, month, rules.end_of(month))


@cache
def _adding_a_link(on_sqlite: bool) -> Executable:
    first, is_eighth = upsert(MonthScore), MonthScore.links + 1 == rules.FEWEST_LINKS
    now = bindparam("now", type_=UtcDateTime)
    one_more = {
        "links": MonthScore.links + 1,
        "points": MonthScore.points + first.excluded.points,
        "eighth_link_at": case((is_eighth, now), else_=MonthScore.eighth_link_at),
    }
    added = first.on_conflict_do_update(index_elements=["month", "player_id"], set_=one_more)
    return added.returning(MonthScore.links)


def live_placings(month: rules.Month) -> list[rules.Placing]:
    totals = (MonthScore.links, MonthScore.points, MonthScore.eighth_link_at)
    account = (Player.id, Player.login, Player.blocked_at, Player.closed_at)
    rows = db.session.execute(
        select(*account, *totals)
        .join(MonthScore)
        .where(MonthScore.month == month, MonthScore.links >= rules.FEWEST_LINKS)
    )
    return rules.placings(
        rules.Entry(player, status_of(login, blocked_at, closed_at), links, points, eighth_at)
        for player, login, blocked_at, closed_at, links, points, eighth_at in rows
    )


def close_if_due(month: rules.Month) -> None:
    """The job of a month's timer. Of two that race, one breaks the primary key and starts over."""
    if clock.now() < rules.end_of(month) or db.session.get(ClosedMonth, month) is not None:
        return
    db.session.add(ClosedMonth(month=month, closed_at=clock.now()))
    db.session.flush()
    table, name = live_placings(month), f"{rules.start_of(month):%B %Y}"
    if table:
        db.session.execute(insert(MonthPlace), [as_row(month, placing) for placing in table])
    for placing in (placing for placing in table if placing.credits):
        player = db.session.get_one(Player, placing.entry.player)
        reason = f"Memory of {name}, paid place {placing.paid_place}"
        credits.move(player, placing.credits, f"month:{month}", reason)
        inbox.tell([player.id], NoticeKind.PRIZE, month, f"{reason}: {placing.credits} credits")


def as_row(month: rules.Month, placing: rules.Placing) -> dict[str, int | None]:
    return {
        "month": month,
        "rank": placing.rank,
        "player_id": placing.entry.player,
        "links": placing.entry.links,
        "points": placing.entry.points,
        "paid_place": placing.paid_place,
        "credits": placing.credits,
    }
