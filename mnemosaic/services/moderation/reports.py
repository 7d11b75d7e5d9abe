"""Reporting a text, and the queue of reports that admins work through."""

import logging
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlalchemy import func, select, update

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.chains import Link
from mnemosaic.models.moderation import OF_A_LINK, Report, TextKind
from mnemosaic.models.players import Player
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.services.moderation import texts
from mnemosaic.services.transaction import transaction

log = logging.getLogger(__name__)
MOST_SHOWN = 30
_IS_OPEN = Report.settled_at.is_(None)


@dataclass(frozen=True)
class Case:
    """All the open reports of one text."""

    report: Report
    author: Player | None
    reporters: int
    since: datetime
    drawing: Grid | None = None


class Receipt(StrEnum):
    """What became of a report."""

    FILED = "filed"
    SETTLED = "settled"
    """An admin has already answered this reporter's report of this text."""
    GONE = "gone"


@transaction
def report(kind: str, subject: int, words: str, by: Player) -> Receipt:
    author = texts.author_of(kind, subject)
    # Closing an account erases its names and its chat, and leaves its links.
    if author is None or (author.closed_at and kind not in OF_A_LINK):
        return Receipt.GONE
    same = {"kind": kind, "subject": subject, "reporter_id": by.id, "text": words}
    row = db.session.scalar(select(Report).filter_by(**same)) or Report(**same)
    # An admin may give a nickname back, and it may then offend anew.
    if row.id is None or (row.was_upheld and kind == TextKind.NICKNAME):
        row.author_id = author.id
        row.created_at, row.settled_at, row.was_upheld = clock.now(), None, None
        db.session.add(row)
        log.warning("Player %d was reported for a %s", author.id, kind)
    return Receipt.SETTLED if row.settled_at else Receipt.FILED


def open_cases() -> list[Case]:
    """The most reported first, and then the oldest."""
    first, count = func.min(Report.id), func.count()
    grouped = (
        select(first, count).where(_IS_OPEN).group_by(Report.kind, Report.subject, Report.text)
    )
    cases = []
    for report_id, reporters in db.session.execute(
        grouped.order_by(count.desc(), first).limit(MOST_SHOWN)
    ).all():
        row = db.session.get_one(Report, report_id)
        author = db.session.get(Player, row.author_id) if row.author_id else None
        link = db.session.get(Link, row.subject) if row.kind == TextKind.DRAWING else None
        cases.append(Case(row, author, reporters, row.created_at, link.grid if link else None))
    return cases


def count_open() -> int:
    return db.session.scalar(select(func.count()).select_from(Report).where(_IS_OPEN)) or 0


def about(player: Player) -> list[Report]:
    theirs = select(Report).where(Report.author_id == player.id).order_by(Report.id.desc())
    return list(db.session.scalars(theirs.limit(MOST_SHOWN)))


def settle(*, is_upheld: bool, **which: object) -> None:
    open_ones = update(Report).filter_by(**which).where(_IS_OPEN)
    db.session.execute(open_ones.values(settled_at=clock.now(), was_upheld=is_upheld))
