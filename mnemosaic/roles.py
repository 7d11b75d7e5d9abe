"""How running processes show themselves to `restore` and `doctor`. The supervisor loads this.

On their own machine they hold a lock, which the kernel drops however they end. On others they
are known by the name of their PostgreSQL connections.
"""

import fcntl
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mnemosaic.config import SetupError

SUPERVISOR = "serve"
WEB = "web"
"""A worker's roles are the names of its queues."""
WEB_PARENT = "web-parent"
WORKER = "worker"
WORKER_PARENT = "worker-parent"
"""These three name only a pulse."""

_LOCKS = "running"
_PRIVATE_REDIS = "private_redis"


def take(data_dir: Path, roles: Iterable[str]) -> None:
    """For the life of this process. It waits for a restore that is under way."""
    try:
        for role in roles:
            fcntl.flock(os.open(data_dir, os.O_RDONLY), fcntl.LOCK_SH)
            (data_dir / _LOCKS).mkdir(exist_ok=True)
            lock = os.open(data_dir / _LOCKS / f"{role}.lock", os.O_RDONLY | os.O_CREAT, 0o600)
            fcntl.flock(lock, fcntl.LOCK_SH)
    except OSError as error:
        raise SetupError(
            f"Cannot take a lock in {data_dir / _LOCKS} ({error.strerror}). "
            "The data folder must be on a local disk, and belong to this user."
        ) from error


def taken(data_dir: Path) -> set[str]:
    found = set()
    for path in (data_dir / _LOCKS).glob("*.lock"):
        with alone_in(path) as is_alone:
            if not is_alone:
                found.add(path.stem)
    return found


@contextmanager
def alone_in(path: Path) -> Iterator[bool]:
    """Whether nobody holds this lock. If it is the data folder, none can start meanwhile."""
    lock, is_alone = os.open(path, os.O_RDONLY), False
    try:
        with suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            is_alone = True
        yield is_alone
    finally:
        os.close(lock)


def label(roles: Iterable[str]) -> str:
    return " ".join(["mnemosaic", *roles])


def in_labels(labels: Iterable[str]) -> set[str]:
    return {role for each in labels if each.startswith("mnemosaic ") for role in each.split()[1:]}


def note_private_redis(data_dir: Path, url: str) -> None:
    # Only the doctor reads it, and a full disk is no reason not to start.
    with suppress(OSError):
        (data_dir / _LOCKS / _PRIVATE_REDIS).write_text(url)


def private_redis(data_dir: Path) -> str | None:
    """The note outlives `serve`, but the socket's folder does not."""
    note = data_dir / _LOCKS / _PRIVATE_REDIS
    url = note.read_text() if note.exists() else ""
    return url if url and Path(url.removeprefix("unix://")).parent.exists() else None
