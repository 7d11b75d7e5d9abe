"""Checks of what should be running: Redis, a web server, and a worker for each queue."""

import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

from redis import RedisError
from sqlalchemy import select

from mnemosaic import pulses, roles, smtp
from mnemosaic.config import Settings, SetupError
from mnemosaic.doctor.data import reading
from mnemosaic.doctor.findings import Finding, fault, note, ok
from mnemosaic.jobs.timers import QUEUES
from mnemosaic.jobs.worker import connect
from mnemosaic.models import inspection
from mnemosaic.models.engine import snapshot
from mnemosaic.models.timers import Heartbeat

REDIS_SECONDS = 3
SIGN_SECONDS = 5.0
"""How long a sign of life is waited for. One comes every second."""
RESTART = "Restart the site. If that does not last, its log says why."
REPLACE = "`mnemosaic serve` replaces a process that hangs within 30 s. Otherwise restart the site."
START = "Start the site: `systemctl start mnemosaic`, or `mnemosaic serve`."


def check_redis(settings: Settings) -> Iterator[Finding]:
    if settings.redis_url:
        remedy = "Start it, or mend MNEMOSAIC_REDIS_URL. Timers run without it meanwhile."
        yield _ask_redis("Redis", settings.redis_url, remedy)
    elif url := roles.private_redis(settings.data_dir):
        yield _ask_redis("The private Redis", url, RESTART)
    elif shutil.which("redis-server") or shutil.which("valkey-server"):
        yield note("None is in use.", "`mnemosaic serve` starts its own when it next starts.")
    else:
        yield note("None is installed, so timers run without it.", "Install redis-server.")


def check_web(settings: Settings) -> Iterator[Finding]:
    running = _running(settings)
    if roles.WEB not in running:
        yield fault("No web server is running.", RESTART if roles.SUPERVISOR in running else START)
    elif hung := _hung(settings, roles.WEB, roles.WEB_PARENT, roles.SUPERVISOR):
        yield fault(f"These processes of the server hang: {hung}.", REPLACE)
    elif not _has_a_heartbeat(settings):
        yield fault(
            "A web server is running, but players get no answer. Their clocks stand still.",
            "Look for a full disk, or a program that holds a lock in the database. "
            "Otherwise restart the site.",
        )
    else:
        yield ok("A web server is running, and answers.")


def check_workers(settings: Settings) -> Iterator[Finding]:
    running = _running(settings)
    if not (idle := [queue for queue in QUEUES if queue not in running]):
        if hung := _hung(settings, roles.WORKER, roles.WORKER_PARENT):
            yield fault(f"These workers hang: {hung}.", REPLACE)
        else:
            yield ok("Each queue has a worker.")
        return
    remedy = "Run `mnemosaic worker` beside the web server." if running else START
    yield fault(
        f"No worker is running for: {', '.join(idle)}.",
        RESTART if roles.SUPERVISOR in running else remedy,
    )


def _hung(settings: Settings, *of_roles: str) -> str:
    """The ids of the processes that give no new pulse, even if they are replaced meanwhile."""
    asked_at = time.monotonic()
    silent = {each.pid for each in pulses.read(settings.data_dir) if each.role in of_roles}

    def have_all_beaten() -> bool:
        readings = pulses.read(settings.data_dir)
        silent.difference_update(each.pid for each in readings if each.alive_at > asked_at)
        return not silent

    _comes_true(have_all_beaten)
    return ", ".join(map(str, sorted(silent)))


def _has_a_heartbeat(settings: Settings) -> bool:
    """It must change while we watch, so no two clocks are compared."""

    def last_beat() -> object:
        with reading(settings) as connection:
            return connection.scalar(select(Heartbeat.beat_at))

    before = last_beat()
    return _comes_true(lambda: last_beat() != before)


def _comes_true(condition: Callable[[], bool]) -> bool:
    give_up_at = time.monotonic() + SIGN_SECONDS
    while not condition():
        if time.monotonic() > give_up_at:
            return False
        time.sleep(0.1)
    return True


def _ask_redis(name: str, url: str, remedy: str) -> Finding:
    try:
        with connect(url, REDIS_SECONDS) as redis:
            redis.ping()
    except (RedisError, ValueError) as error:
        return fault(f"{name} does not answer: {error}", remedy)
    return ok(f"{name} answers.")


def _running(settings: Settings) -> set[str]:
    running = roles.taken(settings.data_dir)
    with suppress(SetupError), snapshot(settings.database_url) as connection:
        running |= inspection.connected_roles(connection)
    return running


def check_mail(settings: Settings) -> Iterator[Finding]:
    if settings.mail is None:
        yield ok("No mail is sent. `mnemosaic reset-link` stands in for a reset by mail.")
        return
    place = f"{settings.mail.host}:{settings.mail.port}"
    try:
        smtp.connect(settings.mail).quit()
    except OSError as error:
        remedy = "Check the scheme, port and password of MNEMOSAIC_SMTP_URL. Letters wait a day."
        yield fault(f"The mail server at {place} cannot be used: {error}", remedy)
    else:
        yield ok(f"The mail server at {place} answers.")
