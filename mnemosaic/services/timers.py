"""The timers table: set with the change that needs it, claimed by dispatchers, run by workers."""

from collections.abc import Callable, Collection
from datetime import datetime, timedelta
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Insert, bindparam, case, delete, func, select, tuple_, update
from sqlalchemy.dialects import postgresql, sqlite

from mnemosaic import clock, pulses
from mnemosaic.models import tracking
from mnemosaic.models.base import LiveTime, db, upsert
from mnemosaic.models.statements import Statement
from mnemosaic.models.timers import Timer, TimerKind
from mnemosaic.services import uptime
from mnemosaic.services.chance import rng
from mnemosaic.services.transaction import light_transaction, transaction

LEASE = timedelta(seconds=3)
"""A claimed timer that is still there after this long was lost on the way, and is claimed again."""
LONGEST_BACK_OFF = timedelta(minutes=10)
MOST_LISTED = 50
MANY_FAILING = 10
"""Fewer may all belong to one game. This many are a fault of the site."""
_WAITING_SINCE = case((Timer.failures > 0, Timer.claimable_at), else_=Timer.due_at)
"""One whose job fails waits for the workers only once its next try is due."""
_IS_NAMED = (Timer.kind == bindparam("kind")) & (Timer.subject == bindparam("subject"))
_cancel = Statement(lambda: delete(Timer).where(_IS_NAMED))
_cancel_unless_moved = Statement(
    lambda: delete(Timer).where(_IS_NAMED, Timer.revision == bindparam("revision"))
)
_revision_if_due = Statement(
    lambda: select(Timer.revision).where(_IS_NAMED, Timer.due_at <= bindparam("now"))
)


def schedule(kind: TimerKind, subject: int, due_at: datetime) -> None:
    """Set or move the one timer that this subject has of this kind."""
    times = {"due_at": due_at, "claimable_at": due_at}
    _set(kind=kind, subject=subject, revision=rng.getrandbits(31), **times)


def _new_timer() -> sqlite.Insert | postgresql.Insert:
    given = ("kind", "subject", "due_at", "claimable_at", "revision")
    values: dict[str, Any] = {name: bindparam(name) for name in given}
    return upsert(Timer).values(**values, failures=0, last_error=None)


_set_once = Statement(lambda: _new_timer().on_conflict_do_nothing())


@Statement
def _set() -> Insert:
    insert = _new_timer()
    fresh = {
        name: insert.excluded[name]
        for name in ("due_at", "claimable_at", "failures", "last_error", "revision")
    }
    return insert.on_conflict_do_update(index_elements=[Timer.kind, Timer.subject], set_=fresh)


def schedule_once(kind: TimerKind, subject: int, due_at: datetime) -> None:
    """For a timer that many use cases want. It leaves one that exists alone, and so unlocked."""
    _set_once(kind=kind, subject=subject, revision=0, due_at=due_at, claimable_at=due_at)


def schedule_live(kind: TimerKind, subject: int, moment: LiveTime) -> None:
    """After an outage this fires early. Its job sees that, and schedules it again."""
    due_at = uptime.on_the_calendar(moment)
    if clock.now() < due_at < clock.now() + LEASE and uptime.stands_still():
        due_at = clock.now() + LEASE  # Or it would fire at every pass, and add to an overload.
    schedule(kind, subject, due_at)


def lock(kind: TimerKind, subject: int) -> None:
    """Hold a timer until the commit, for a subject that has no row of its own."""
    db.session.execute(select(Timer.subject).where(_is(kind, subject)).with_for_update())


def cancel(kind: TimerKind, subject: int) -> None:
    _cancel(kind=kind, subject=subject)


@pulses.watched()
def is_any_due(kinds: Collection[TimerKind]) -> bool:
    return bool(_claimable(frozenset(kinds))(now=clock.now(), most=1))


@pulses.watched()
def claim_due(kinds: Collection[TimerKind], most: int) -> list[tuple[TimerKind, int]]:
    """It looks without a lock, and takes one only for what it finds."""
    found = _claimable(frozenset(kinds))(now=clock.now(), most=most)
    keys = [(kind, subject) for kind, subject in found]
    return _claim(keys) if keys else []


@cache
def _claimable(kinds: frozenset[TimerKind]) -> Statement:
    is_wanted = Timer.kind.in_(sorted(kinds)) & (Timer.claimable_at <= bindparam("now"))
    earliest = select(Timer.kind, Timer.subject).where(is_wanted).order_by(Timer.claimable_at)
    return Statement(lambda: earliest.limit(bindparam("most")))


@light_transaction
def _claim(keys: list[tuple[TimerKind, int]]) -> list[tuple[TimerKind, int]]:
    # Of two dispatchers that found the same row, only one still finds it claimable here.
    # One that a stuck transaction holds is skipped, or it would hold up all the others.
    key = tuple_(Timer.kind, Timer.subject)
    free = select(Timer.kind, Timer.subject).where(key.in_(keys), _is_claimable())
    claim = (
        update(Timer)
        .where(key.in_(free.with_for_update(skip_locked=True)))
        .values(claimable_at=clock.now() + LEASE)
        .returning(Timer.kind, Timer.subject)
    )
    won = {(kind, subject) for kind, subject in db.session.execute(claim)}
    return [each for each in keys if each in won]


def fire(kind: TimerKind, subject: int, job: Callable[[int], None]) -> None:
    """Run a timer's job if it is due, and remove the timer unless the job has moved it."""
    # A month's closing may rightly wait a long time for one statement.
    with pulses.watched(pulses.LONGEST_SECONDS if kind is TimerKind.MONTH else None):
        _fire(kind, subject, job)


@pulses.watched()
@transaction
def fire_together(kind: TimerKind, subjects: Collection[int], job: Callable[[int], None]) -> None:
    """All or none, in one commit. Only for SQLite, which has no order of locks to keep."""
    for subject in subjects:
        _fire(kind, subject, job)
        tracking.flush()
        tracking.expire_all()  # As at the start of a use case.


@transaction
def _fire(kind: TimerKind, subject: int, job: Callable[[int], None]) -> None:
    for (revision,) in _revision_if_due(kind=kind, subject=subject, now=clock.now()):
        job(subject)
        _cancel_unless_moved(kind=kind, subject=subject, revision=revision)


@pulses.watched()
@transaction
def back_off(kind: TimerKind, subject: int, error: str) -> None:
    timer = db.session.scalar(select(Timer).where(_is(kind, subject)).with_for_update())
    if timer is not None:
        wait = timedelta(seconds=2 ** min(timer.failures, 20))
        timer.claimable_at = clock.now() + min(wait, LONGEST_BACK_OFF)
        timer.failures += 1
        timer.last_error = error


@light_transaction
def hold(kind: TimerKind, subject: int, duration: timedelta) -> None:
    """Lengthen a claim, before work that outlasts one and must not be done twice."""
    held = update(Timer).where(_is(kind, subject)).values(claimable_at=clock.now() + duration)
    db.session.execute(held)


def failing() -> list[Timer]:
    oldest_first = select(Timer).where(Timer.failures > 0).order_by(Timer.due_at)
    return list(db.session.scalars(oldest_first.limit(MOST_LISTED)))


def retry_now(kind: TimerKind, subject: int) -> bool:
    is_waiting = _is(kind, subject) & (Timer.failures > 0) & ~_is_claimable()
    retried = update(Timer).where(is_waiting).values(claimable_at=clock.now())
    return db.session.scalar(retried.returning(Timer.subject)) is not None


def backlog() -> dict[TimerKind, tuple[int, timedelta]]:
    """How many of each kind are due, and how long the oldest has waited."""
    now = clock.now()
    due = select(Timer.kind, func.count(), func.min(_WAITING_SINCE)).where(Timer.due_at <= now)
    rows = db.session.execute(due.group_by(Timer.kind))
    return {kind: (count, max(now - oldest, timedelta(0))) for kind, count, oldest in rows}


def lateness() -> timedelta:
    """How long the most overdue timer has waited. Play goes on while mail or push is stuck.

    So it does while pictures fail, or a few other jobs.
    """
    now = clock.now()
    is_due = (Timer.due_at <= now) & Timer.kind.not_in([TimerKind.MAIL, TimerKind.PUSH])
    oldest = db.session.scalar(select(func.min(_WAITING_SINCE)).where(is_due))
    failing = select(Timer.due_at).where(
        is_due, Timer.failures > 0, Timer.kind != TimerKind.PICTURES
    )
    many_since = db.session.scalar(failing.order_by(Timer.due_at).offset(MANY_FAILING - 1).limit(1))
    return now - min(now, oldest or now, many_since or now)


def count_failing() -> int:
    failing = select(func.count()).where(Timer.due_at <= clock.now(), Timer.failures > 0)
    return db.session.scalar(failing) or 0


def _is(kind: TimerKind, subject: int) -> ColumnElement[bool]:
    return (Timer.kind == kind) & (Timer.subject == subject)


def _is_claimable() -> ColumnElement[bool]:
    return Timer.claimable_at <= clock.now()
