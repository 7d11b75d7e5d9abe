"""The real programs that the tests need, each started privately on a unix socket."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from bench.kit import postgresql

NOT_RUN = "NOT RUN"


def require(what, *candidates):
    """Find a program. Without it a test is skipped loudly, or fails in CI."""
    for candidate in candidates:
        if candidate and (path := shutil.which(candidate)):
            return path
    return missing(what)


def missing(what):
    if os.environ.get("CI"):
        pytest.fail(f"{what} is not installed, and CI must run everything.", pytrace=False)
    pytest.skip(f"{NOT_RUN}: {what} is not installed")


def redis_program():
    return require("Redis", "redis-server", "valkey-server")


def eventually(condition, seconds=30):
    """Wait for another process. The limit only ends a test that would hang."""
    give_up_at = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up_at, f"still not true after {seconds} s"
        time.sleep(0.05)
    return result


@contextmanager
def running_redis():
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "redis.sock")
        command = [redis_program(), "--port", "0", "--unixsocket", socket, "--save", ""]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
            try:
                eventually(socket.exists)
                yield f"unix://{socket}"
            finally:
                process.terminate()


def running_postgresql():
    if postgresql.find_programs() is None:
        missing("PostgreSQL")
    return postgresql.running_postgresql(fsync=False)
