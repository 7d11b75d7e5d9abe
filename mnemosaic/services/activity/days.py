"""Keeping each day's counts once it is over, so that they outlast the rows that they came from."""

from datetime import date, timedelta

from sqlalchemy import func, select

from mnemosaic import clock
from mnemosaic.models.activity import DayCount
from mnemosaic.models.base import db, upsert
from mnemosaic.models.players import Player
from mnemosaic.services.activity import counting
from mnemosaic.services.activity.counting import DAY, DAYS, Counted, Counts, Span
from mnemosaic.services.transaction import transaction

LOOK_SECONDS = 60.0
SETTLING_TIME = timedelta(minutes=10)
"""A turn that ran out is dated at its deadline, which may be noticed a little later."""
KEPT = "kept"
"""Marks a day whose counts are in the table."""
BEGAN = "began"
"""Marks the day on which keeping began. Guests who were deleted before it were never counted."""


def window() -> Span:
    today = clock.now().date()
    return Span(today - (DAYS - 1) * DAY, today)


def counts() -> Counts:
    """Those that were kept, and those of the days since, which is mostly just today."""
    span = window()
    rows = db.session.scalars(select(DayCount).where(DayCount.day >= span.first))
    kept = Counts({(row.day, row.name): row.count for row in rows})
    since = max((day + DAY for day, name in kept if name == KEPT), default=span.first)
    rest = Span(since, span.last)
    return kept + counting.visitors(rest) + counting.play(rest)


def keep_next() -> bool:
    """Keep the oldest day that is over and not yet kept. Returns whether there was one."""
    oldest = db.session.scalar(select(func.min(Player.created_at)))
    if oldest is None:
        return False
    last = _last_kept()
    day = last + DAY if last else max(window().first, oldest.date())
    span = Span(day, day)
    if clock.now() < span.end + SETTLING_TIME:
        return False
    _keep(span, counting.play(span))  # Counted first, since a writer holds up SQLite's others.
    return True


def keep_visitor(guest: Player) -> None:
    """Inside the use case that deletes them, which after an outage may come before `keep_next`."""
    day, last = guest.created_at.date(), _last_kept()
    if (last is None or last < day) and counting.is_first_visitor(guest):
        _add(Counts({(day, Counted.VISITORS): 1}))


@transaction
def _keep(span: Span, played: Counts) -> None:
    """Of two workers that race, one breaks the primary key, and then finds the day kept."""
    last = _last_kept()
    if last is None or last < span.last:
        db.session.add(DayCount(day=span.last, name=KEPT, count=1))
        db.session.flush()
        began = Counts() if last else Counts({(clock.now().date(), BEGAN): 1})
        _add(played + counting.visitors(span) + began)


def _last_kept() -> date | None:
    latest = select(func.max(DayCount.day)).where(DayCount.day >= window().first - DAY)
    return db.session.scalar(latest.where(DayCount.name == KEPT))


def _add(more: Counts) -> None:
    if more:
        rows = [{"day": day, "name": name, "count": count} for (day, name), count in more.items()]
        insert = upsert(DayCount).values(rows)
        added = {"count": DayCount.count + insert.excluded["count"]}
        db.session.execute(insert.on_conflict_do_update(index_elements=["day", "name"], set_=added))
