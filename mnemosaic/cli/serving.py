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
from mnemosaic.cli.supervisor import WATCH_SECONDS, Child, Lifeline, stop_together
from mnemosaic.cli.watchdog import Watchdog
from mnemosaic.config import CONNECTIONS, Settings

SHARED_MEMORY = "/dev/shm"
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
        site = [_start_web_server(ip, port, env, stack)]
        stack.callback(stop_together, site)
        site.append(Child("worker pool", [*PYTHON, "mnemosaic.cli.worker_pool"], env))

        redis_socket = env["MNEMOSAIC_REDIS_URL"].removeprefix("unix://") if redis else None
        watchdog = Watchdog(settings.data_dir, redis_socket)
        is_announced = False
        while not stop.wait(WATCH_SECONDS):
            for child in redis + site:
                child.keep_alive()
            watchdog.look(site, redis)
            if not is_announced and _answers(address.on_this_machine(ip), port):
                address.announce(ip, port)
                is_announced = True


def _start_web_server(ip: str, port: int, env: dict[str, str], stack: ExitStack) -> Child:
    # Its processes add up their metrics through files, which a full disk must not reach.
    in_memory = SHARED_MEMORY if os.access(SHARED_MEMORY, os.W_OK) else None
    folder = _scratch_folder(stack, env.get("RUNTIME_DIRECTORY", in_memory))
    command = [*PYTHON, "mnemosaic.cli.web_server", ip, str(port)]
    return Child("web server", command, env | {"PROMETHEUS_MULTIPROC_DIR": folder})


def _scratch_folder(stack: ExitStack, parent: str | None = None) -> str:
    folder = tempfile.mkdtemp(prefix="mnemosaic-", dir=parent)
    stack.callback(Lifeline('command -p rm -rf "$1"', folder).cut)
    return folder


def _start_private_redis(env: dict[str, str], stack: ExitStack) -> list[Child]:
    """Start a Redis that keeps nothing on disk, and name it in `env`."""
    program = shutil.which("redis-server") or shutil.which("valkey-server")
    if program is None:
        print("No redis-server or valkey-server was found, so the site runs without Redis.")
        return []
    # Not in the data folder: a socket's path cannot be much over 100 bytes. Under systemd, not
    # in /tmp either, which is the service's own and so out of the doctor's sight.
    folder = _scratch_folder(stack, env.get("RUNTIME_DIRECTORY"))
    socket = Path(folder, "redis.sock")
    env["MNEMOSAIC_REDIS_URL"] = f"unix://{socket}"
    command = [program, "--port", "0", "--unixsocket", str(socket), "--dir", folder]
    return [
        Child("Redis server", [*command, "--save", "", "--hz", "2", "--logfile", os.devnull], env)
    ]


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
