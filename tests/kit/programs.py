"""The real programs that the tests need, each started privately on a unix socket."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg
import pytest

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


class PostgreSQL:
    def __init__(self, folder):
        self._folder = folder
        self._numbers = count()

    def url(self, name):
        return f"postgresql://postgres@/{name}?host={self._folder}"

    def new_database(self):
        name = f"mnemosaic_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


@contextmanager
def running_postgresql():
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    programs = Path(require("PostgreSQL", *debians, "initdb")).resolve().parent
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *args):
            command = [programs / program, "-D", f"{folder}/data", *args]
            subprocess.run(command, check=True, user=user, cwd=folder, stdout=subprocess.DEVNULL)

        run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        options = f"-k {folder} -c listen_addresses= -c fsync=off"
        run("pg_ctl", "start", "-o", options, "-l", f"{folder}/log")
        try:
            yield PostgreSQL(folder)
        finally:
            run("pg_ctl", "stop", "-m", "immediate")
