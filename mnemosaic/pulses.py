"""How a process shows that it does not hang. The supervisor loads this, so no Flask.

Each keeps writing the time to a small file, and holds a lock on it for as long as it lives. The
time is monotonic, so setting the machine's clock or the site's means nothing here.
"""

import fcntl
import os
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from io import FileIO
from pathlib import Path

from mnemosaic import roles

PULSE_SECONDS = 0.25
"""Of a web process, by which the clocks are held. The others need only show that they live."""
SLOW_PULSE_SECONDS = 1.0
STUCK_SECONDS = 16.0
"""Longer than any wait for a lock or a statement, so that another's fault is not taken for ours."""
LONGEST_SECONDS = 150.0
"""Even for work that computes. RQ ends a job before this."""
WAITING_SHARE = 0.02
"""A thread that uses less of a core than this is waiting, not slow."""
CROWD = 4
"""This many pieces of overdue work are stuck even if they compute."""

_FOLDER = "running"


class Work:
    """What the calling thread has begun. It stops the pulse if it gets stuck before `end`."""

    def __init__(self, patience: float | None = None) -> None:
        self._patience = patience or STUCK_SECONDS
        self._began_at, self._cpu_before = time.monotonic(), time.thread_time()
        has_clocks = hasattr(time, "pthread_getcpuclockid")
        self._cpu_clock = time.pthread_getcpuclockid(threading.get_ident()) if has_clocks else None
        _under_way.add(self)

    def end(self) -> None:
        _under_way.discard(self)

    @property
    def age(self) -> float:
        return time.monotonic() - self._began_at

    @property
    def is_overdue(self) -> bool:
        return self.age > self._patience

    @property
    def is_waiting(self) -> bool:
        if self._cpu_clock is not None:
            with suppress(OSError):  # Its thread has just ended.
                used = time.clock_gettime(self._cpu_clock) - self._cpu_before
                return used < self.age * WAITING_SHARE
        return False


_under_way: set[Work] = set()
os.register_at_fork(after_in_child=_under_way.clear)


@contextmanager
def watched(patience: float | None = None) -> Iterator[None]:
    work = Work(patience)
    try:
        yield
    finally:
        work.end()


def is_stuck() -> bool:
    overdue = [work for work in _under_way.copy() if work.is_overdue]
    return len(overdue) >= CROWD or any(
        work.is_waiting or work.age > LONGEST_SECONDS for work in overdue
    )


class Pulse:
    def __init__(
        self, data_dir: Path, role: str, is_answering: Callable[[], bool] = lambda: True
    ) -> None:
        self._folder, self._role, self._is_answering = data_dir / _FOLDER, role, is_answering
        self._file: int | None = None
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._keep_beating, name="pulse", daemon=True)

    def start(self) -> "Pulse":
        self.beat()
        self._thread.start()
        return self

    def stop(self) -> None:
        self._stop.set()
        if self._thread.is_alive():
            self._thread.join()
        if self._file is not None:
            os.close(self._file)
            self._file = None

    def beat(self) -> bool:
        """Returns whether the disk took it."""
        line = f"{time.monotonic():20.3f} {self._is_answering():d}"
        try:
            if self._file is None:
                self._file = self._new_file()
            os.pwrite(self._file, line.encode(), 0)
        except OSError:
            return False
        return True

    def _keep_beating(self) -> None:
        while not self._stop.wait(PULSE_SECONDS if self._role == roles.WEB else SLOW_PULSE_SECONDS):
            if not is_stuck():
                self.beat()

    def _new_file(self) -> int:
        self._folder.mkdir(exist_ok=True)
        for path in self._folder.glob("*.pulse"):
            if _content_if_held(path) is None:
                path.unlink(missing_ok=True)
        # Containers that share the folder may have the same process ids.
        draft = self._folder / f"{self._role}.{os.getpid()}.{secrets.token_hex(4)}.new"
        file = os.open(draft, os.O_WRONLY | os.O_CREAT, 0o600)
        try:
            fcntl.flock(file, fcntl.LOCK_EX)
            draft.rename(draft.with_suffix(".pulse"))  # Unlocked, it would pass for a dead one.
        except OSError:
            os.close(file)
            raise
        return file


@dataclass(frozen=True)
class Reading:
    role: str
    pid: int
    alive_at: float
    is_answering: bool
    """False while a web process keeps players waiting."""


def read(data_dir: Path, role: str = "*") -> list[Reading]:
    """Those of the processes that live on this machine."""
    readings = []
    for path in _files(data_dir / _FOLDER, role):
        if (content := _content_if_held(path)) is not None:
            its_role, pid, *_ = path.name.split(".")
            # On a full disk the file stays empty, which says nothing against its process.
            alive_at, answers = map(float, content.split()) if content else (time.monotonic(), 1)
            readings.append(Reading(its_role, int(pid), alive_at, bool(answers)))
    return readings


def _files(folder: Path, role: str) -> list[os.DirEntry[str]]:
    """Several times a second, for which `Path.glob` is slow."""
    with suppress(FileNotFoundError, PermissionError), os.scandir(folder) as entries:
        return [each for each in entries if fnmatchcase(each.name, f"{role}.*.pulse")]
    return []


def _content_if_held(path: os.PathLike[str]) -> bytes | None:
    with suppress(FileNotFoundError), FileIO(path) as file:
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return file.read()
    return None
