"""`mnemosaic serve`: migrate, then keep the web server, the workers and Redis running."""

import http.client
import os
import resource
import shutil
import signal
import sys
import tempfile
import threading
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from mnemosaic import roles
from mnemosaic.cli import address
from mnemosaic.cli.supervisor import Child, Lifeline, stop_together
from mnemosaic.config import WEB_THREADS, Settings

WATCH_SECONDS = 0.1
# granian's default turns new phones away once about a thousand hold a connection open.
CONNECTIONS = 8192
# -P keeps the current folder off the import path.
PYTHON = (sys.executable, "-P", "-m")


def serve(host: str, port: int, settings: Settings) -> None:
    ip = address.check_free(host, port)
    roles.take(settings.data_dir, [roles.SUPERVISOR])
    _raise_file_limit()
    stop = threading.Event()
    for signum in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(signum, lambda *_: stop.set())

    env = {**os.environ, "MNEMOSAIC_DATA_DIR": str(settings.data_dir)}
    if Child("migration", [*PYTHON, "mnemosaic", "migrate"], env).wait() != 0:
        sys.exit(1)  # It has said why.

    with ExitStack() as stack:
        redis = [] if settings.redis_url else _start_private_redis(env, stack)
        stack.callback(stop_together, redis)
        if redis:
            roles.note_private_redis(settings.data_dir, env["MNEMOSAIC_REDIS_URL"])
        site = [Child("web server", _web_server(ip, port), env)]
        stack.callback(stop_together, site)
        for queue in ("deadlines", "slow"):
            command = [*PYTHON, "mnemosaic", "worker", "--queue", queue]
            site.append(Child(f"{queue} worker", command, env))

        is_announced = False
        while not stop.wait(WATCH_SECONDS):
            for child in redis + site:
                child.keep_alive()
            if not is_announced and _answers(address.on_this_machine(ip), port):
                address.announce(ip, port)
                is_announced = True


def _web_server(ip: str, port: int) -> list[str]:
    return [
        *(*PYTHON, "granian", "--interface=wsgi", "--no-ws", "--log-level=error"),
        *(f"--host={ip}", f"--port={port}", "--workers-kill-timeout=2"),
        *(f"--blocking-threads={WEB_THREADS}", f"--backpressure={CONNECTIONS}"),
        *("--factory", "mnemosaic.app:create_site"),
    ]


def _start_private_redis(env: dict[str, str], stack: ExitStack) -> list[Child]:
    """Start a Redis that keeps nothing on disk, and name it in `env`."""
    program = shutil.which("redis-server") or shutil.which("valkey-server")
    if program is None:
        print("No redis-server or valkey-server was found, so the site runs without Redis.")
        return []
    # Not in the data folder: a socket's path cannot be much over 100 bytes. Under systemd, not
    # in /tmp either, which is the service's own and so out of the doctor's sight.
    folder = tempfile.mkdtemp(prefix="mnemosaic-", dir=env.get("RUNTIME_DIRECTORY"))
    stack.callback(Lifeline('rm -rf "$1"', folder).cut)
    socket = Path(folder, "redis.sock")
    env["MNEMOSAIC_REDIS_URL"] = f"unix://{socket}"
    command = [program, "--port", "0", "--unixsocket", str(socket), "--dir", folder]
    return [Child("Redis server", [*command, "--save", "", "--logfile", os.devnull], env)]


def _answers(ip: str, port: int) -> bool:
    with suppress(OSError, http.client.HTTPException):
        with closing(http.client.HTTPConnection(ip, port, timeout=1)) as connection:
            connection.request("GET", "/healthz")
            connection.getresponse()
        return True
    return False


def _raise_file_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + 1024
    if soft != resource.RLIM_INFINITY and soft < wanted:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
