"""Checks of what should be running: Redis, a web server, and a worker for each queue."""

import shutil
from collections.abc import Iterator
from contextlib import suppress

from redis import RedisError

from mnemosaic import roles, smtp
from mnemosaic.config import Settings, SetupError
from mnemosaic.doctor.findings import Finding, fault, note, ok
from mnemosaic.jobs.timers import QUEUES
from mnemosaic.jobs.worker import connect
from mnemosaic.models import inspection
from mnemosaic.models.engine import snapshot

REDIS_SECONDS = 3
RESTART = "Restart the site. If that does not last, its log says why."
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
    if roles.WEB in running:
        yield ok("A web server is running.")
    else:
        yield fault("No web server is running.", RESTART if roles.SUPERVISOR in running else START)


def check_workers(settings: Settings) -> Iterator[Finding]:
    running = _running(settings)
    if not (idle := [queue for queue in QUEUES if queue not in running]):
        yield ok("Each queue has a worker.")
        return
    remedy = "Run `mnemosaic worker` beside the web server." if running else START
    yield fault(
        f"No worker is running for: {', '.join(idle)}.",
        RESTART if roles.SUPERVISOR in running else remedy,
    )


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
