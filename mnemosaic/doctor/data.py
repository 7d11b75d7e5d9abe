"""Checks of the database, and of the timers in it."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, func, select

from mnemosaic import clock
from mnemosaic.config import Settings, SetupError
from mnemosaic.doctor.findings import Finding, fault, ok
from mnemosaic.models import inspection, schema
from mnemosaic.models.engine import place, snapshot, sqlite_file
from mnemosaic.models.timers import Timer
from mnemosaic.services.health import ON_TIME

FIRST_START = "If this is a new site, `mnemosaic serve` makes its database."


class NoDatabase(Exception):
    """`check_database` says why, so that no other check has to."""


@contextmanager
def reading(settings: Settings) -> Iterator[Connection]:
    """For a check that needs today's tables."""
    try:
        with snapshot(settings.database_url) as connection:
            if schema.revision_of(connection) != schema.revisions()[-1]:
                raise NoDatabase
            yield connection
    except SetupError as error:
        raise NoDatabase from error


def check_database(settings: Settings) -> Iterator[Finding]:
    url = settings.database_url
    try:
        if flaw := inspection.damage(url):
            remedy = "Stop the site, then `mnemosaic restore --force` the last backup."
            yield fault(f"{place(url)} is damaged: {flaw}", remedy)
            return
        with snapshot(url) as connection:
            revision = schema.revision_of(connection)
    except SetupError as error:
        yield fault(str(error), _how_to_reach(url))
    else:
        yield _judge_revision(place(url), revision)


def check_timers(settings: Settings) -> Iterator[Finding]:
    now = clock.now()
    overdue = select(func.count(), func.min(Timer.due_at)).where(
        Timer.due_at < now - ON_TIME, Timer.failures == 0
    )
    failing = select(Timer.kind, Timer.last_error, func.count()).where(Timer.failures > 0)
    with reading(settings) as connection:
        late, oldest = connection.execute(overdue).one()
        failures = connection.execute(failing.group_by(Timer.kind, Timer.last_error)).all()
    if late:
        yield fault(
            f"{late} overdue, the oldest by {(now - oldest).total_seconds():,.0f} s.",
            "They catch up once the workers run. If those are running, restart them.",
        )
    for kind, error, count in failures:
        yield fault(
            f"{count} failing, of the kind '{kind}', with {error}.",
            "The workers' log has the cause. Each is tried again within 10 minutes.",
        )
    if not late and not failures:
        yield ok("None is overdue or failing.")


def _how_to_reach(url: str) -> str:
    if file := sqlite_file(url):
        return "Check its owner, and the disk." if file.exists() else FIRST_START
    return "Start PostgreSQL, or mend MNEMOSAIC_DATABASE_URL."


def _judge_revision(where: str, revision: str | None) -> Finding:
    known = schema.revisions()
    if revision is None:
        return fault(f"{where} holds no site.", FIRST_START)
    if revision not in known:
        return fault(
            f"{where} is from a newer Mnemosaic (revision {revision}).",
            "Install that release again, or restore a backup from before it.",
        )
    if revision != known[-1]:
        return fault(
            f"{where} is at revision {revision}, and this release needs {known[-1]}.",
            "Restart the site, which backs it up and migrates it.",
        )
    return ok(f"{where}, at revision {revision}.")
