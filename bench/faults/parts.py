"""The processes of a running `mnemosaic serve`: which is which, and whether all are at work."""

import socket
from contextlib import closing, suppress
from enum import StrEnum
from http.client import HTTPConnection
from pathlib import Path
from random import Random

import psutil
from redis import Redis, RedisError

from bench.kit.server import Server
from mnemosaic import pulses, roles
from mnemosaic.jobs.timers import QUEUES
from mnemosaic.jobs.worker import connect


class Part(StrEnum):
    """Each worker's dispatcher is a thread of it, and dies with it."""

    WEB = "web server"
    DEADLINES = "deadlines worker"
    SLOW = "slow worker"
    POOL = "workers' parent"
    REDIS = "Redis"
    SUPERVISOR = "supervisor"


_PULSES = {Part.WEB: roles.WEB, Part.POOL: roles.WORKER_PARENT}
_LOCKS = {"deadlines.lock": Part.DEADLINES, "slow.lock": Part.SLOW}


def is_gone(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        # A process shows as a zombie while its last threads still hold its locks and sockets.
        is_zombie = process.status() == psutil.STATUS_ZOMBIE and process.num_threads() <= 1
        return is_zombie or not process.is_running()
    return True


class Parts:
    def __init__(self, server: Server) -> None:
        self._server, self._data_dir = server, server.settings.data_dir
        self._rng = Random()

    def kill(self, *parts: Part) -> list[psutil.Process]:
        """SIGKILL for one process of each. Returns them, and all that must not outlive them."""
        victims = [self._rng.choice(self._processes_of(part)) for part in parts]
        doomed = [*victims, *(each for victim in victims for each in victim.children(True))]
        for victim in victims:
            victim.kill()
        return doomed

    def one_of(self, part: Part, *, is_parent: bool = False) -> psutil.Process | None:
        """Of the web server, a process that answers or else their parent. None while it starts."""
        wanted = roles.WEB_PARENT if is_parent else _PULSES.get(part, roles.WORKER)
        beating = {each.pid for each in pulses.read(self._data_dir) if each.role == wanted}
        try:
            found = [p for p in self._processes_of(part) if part is Part.REDIS or p.pid in beating]
        except psutil.Error:  # It has just been killed.
            return None
        return self._rng.choice(found) if found else None

    def health(self) -> int:
        """The status of /healthz."""
        with closing(HTTPConnection("127.0.0.1", self._server.port, timeout=30)) as connection:
            connection.request("GET", "/healthz")
            return connection.getresponse().status

    def redis(self) -> Redis:
        url = roles.private_redis(self._data_dir)
        assert url, "the site has no Redis"
        return connect(url, 5)

    def are_back(self) -> bool:
        return roles.taken(self._data_dir) >= {*QUEUES, roles.WEB} and self._both_answer()

    def _both_answer(self) -> bool:
        address = ("127.0.0.1", self._server.port)
        with (
            suppress(OSError, RedisError),
            socket.create_connection(address, timeout=1) as web,
            self.redis() as redis,
        ):
            web.sendall(b"GET /healthz HTTP/1.0\r\nHost: localhost\r\n\r\n")
            return web.recv(4) == b"HTTP" and bool(redis.ping())
        return False

    def _processes_of(self, part: Part) -> list[psutil.Process]:
        supervisor = psutil.Process(self._server.process.pid)
        if part is Part.SUPERVISOR:
            return [supervisor]
        return [each for each in supervisor.children(True) if _part_played_by(each) is part]


def _part_played_by(process: psutil.Process) -> Part | None:
    command = " ".join(process.cmdline())
    if command and Path(command.split()[0]).name in ("redis-server", "valkey-server"):
        return Part.REDIS
    if "mnemosaic.cli.web_server" in command:
        return Part.WEB
    if "mnemosaic.cli.worker_pool" not in command:
        return None
    # A fork has its parent's command, and is told apart by the lock of its queue.
    held = {Path(file.path).name for file in process.open_files()}
    return next((part for lock, part in _LOCKS.items() if lock in held), Part.POOL)
