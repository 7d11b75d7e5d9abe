"""The memory of the month: who is ranked, in what order, and who is paid."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from fractions import Fraction

FEWEST_LINKS = 8
FEWEST_PEOPLE_IN_A_ROOM = 3
PRIZES = (150, 100, 60, 25, 25, 25, 25, 25, 25, 25)

Month = int
"""As in 202612."""


class Status(StrEnum):
    MEMBER = "member"
    GUEST = "guest"
    BLOCKED = "blocked"
    CLOSED = "closed"


@dataclass(frozen=True)
class Entry:
    player: int
    status: Status
    links: int
    points: int
    eighth_link_at: datetime | None


@dataclass(frozen=True)
class Placing:
    entry: Entry
    rank: int
    paid_place: int | None
    """The rank among members alone."""
    credits: int


def placings(entries: Iterable[Entry]) -> list[Placing]:
    """The rule as it is stated. The site ranks in SQL, which a test holds to this."""
    ranked = [
        entry
        for entry in entries
        if entry.links >= FEWEST_LINKS and entry.status in (Status.MEMBER, Status.GUEST)
    ]
    ranked.sort(key=lambda e: (-Fraction(e.points, e.links), -e.links, e.eighth_link_at, e.player))
    table, members = [], 0
    for rank, entry in enumerate(ranked, 1):
        if entry.status is Status.GUEST:
            table.append(Placing(entry, rank, None, 0))
        else:
            members += 1
            table.append(Placing(entry, rank, members, prize(members, entry.points)))
    return table


def prize(paid_place: int | None, points: int) -> int:
    return PRIZES[paid_place - 1] if paid_place and paid_place <= len(PRIZES) and points else 0


def month_of(moment: datetime) -> Month:
    return moment.year * 100 + moment.month


def start_of(month: Month) -> datetime:
    return datetime(*divmod(month, 100), 1, tzinfo=UTC)


def end_of(month: Month) -> datetime:
    return start_of(month + (89 if month % 100 == 12 else 1))
