"""A private PostgreSQL, on a unix socket in a folder that goes when it stops."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg


def find_programs() -> Path | None:
    """The folder of the server's programs. Debian keeps them off the PATH."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    initdb = debians[0] if debians else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


class PostgreSQL:
    def __init__(self, programs: Path, folder: Path, *, fsync: bool) -> None:
        self._programs, self._folder, self._fsync = programs, folder, fsync
        self._numbers = count()
        self._user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(folder, self._user)
        self._run(
            "initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
        )

    @property
    def is_running(self) -> bool:
        return (self._folder / "data" / "postmaster.pid").exists()

    @property
    def pid(self) -> int:
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def url(self, name: str) -> str:
        return f"postgresql://postgres@/{name}?host={self._folder}"

    def new_database(self) -> str:
        name = f"mnemosaic_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self) -> None:
        """Returns once it accepts connections."""
        options = f"-k {self._folder} -c listen_addresses= -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "-o", options, "-l", f"{self._folder}/log")

    def crash(self) -> None:
        """Stop with no checkpoint, so that the next start must recover from the log."""
        self._run("pg_ctl", "stop", "-m", "immediate")

    def restart(self) -> None:
        """In good order, as an upgrade of its package would."""
        self._run("pg_ctl", "stop", "-m", "fast")
        self.start()

    def _run(self, program: str, *args: str) -> None:
        command = [str(self._programs / program), "-D", f"{self._folder}/data", *args]
        subprocess.run(
            command, check=True, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL
        )


@contextmanager
def running_postgresql(*, fsync: bool = True) -> Iterator[PostgreSQL]:
    programs = find_programs()
    if programs is None:
        raise FileNotFoundError("PostgreSQL is not installed.")
    with tempfile.TemporaryDirectory() as folder:
        server = PostgreSQL(programs, Path(folder), fsync=fsync)
        server.start()
        try:
            yield server
        finally:
            if server.is_running:
                server.crash()
