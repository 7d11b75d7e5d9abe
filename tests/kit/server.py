"""The real `mnemosaic serve`, with all its processes on one clock that tests can move."""

import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from bench.kit import server as plain

from .programs import eventually

_direct = build_opener(ProxyHandler({}))


class Server(plain.Server):
    def __init__(self, folder, program=plain.MNEMOSAIC, **env):
        super().__init__(folder, MNEMOSAIC_CLOCK_OFFSET_FILE=folder / "offset", **env)
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = folder / "data"
        self._program = program
        self._offset, self._stopped_at = 0, ""
        self.skip(0)

    def start(self):
        command = [self._program, "serve", f"--port={self.port}", f"--data-dir={self.data_dir}"]
        with (self.folder / "output").open("w") as output:
            self.process = subprocess.Popen(
                command, cwd=self.folder, env=self.env, stdout=output, stderr=output
            )
        eventually(lambda: self.url in self.output or self.process.poll() is not None, 60)
        assert self.process.poll() is None, self.output

    def skip(self, seconds):
        self._offset += seconds
        draft = self.folder / "next-offset"
        draft.write_text(f"{self._offset} {self._stopped_at}")
        draft.replace(self.folder / "offset")

    @contextmanager
    def stopped_clock(self):
        self._stopped_at = time.time()
        self.skip(0)
        try:
            yield
        finally:
            self._stopped_at = ""
            self.skip(0)

    def abandon_games(self):
        """Otherwise bots play each one out, as soon as another test moves the clock."""
        with closing(sqlite3.connect(self.data_dir / "mnemosaic.sqlite3", timeout=60)) as database:
            database.execute("DELETE FROM timers WHERE kind IN ('room', 'match', 'bots')")
            database.commit()

    def get(self, path, **headers):
        """The status and body, or no status if nothing answers."""
        try:
            with _direct.open(Request(self.url + path, headers=headers), timeout=10) as response:
                return response.status, response.read()
        except HTTPError as error:
            return error.code, error.read()
        except OSError:
            return None, b""

    def descendants(self):
        """The command line of each process under the supervisor, by id."""
        found, parents = {}, {self.process.pid}
        table = list(processes())
        while parents:
            children = {pid: command for pid, parent, command in table if parent in parents}
            found |= children
            parents = set(children)
        return found


def processes():
    listing = subprocess.check_output(["ps", "-Awwo", "pid=,ppid=,stat=,args="], text=True)
    for line in listing.splitlines():
        pid, parent, state, command = line.split(None, 3)
        if not state.startswith("Z"):
            yield int(pid), int(parent), command


@contextmanager
def serving(folder, **options):
    server = Server(folder, **options)
    try:
        server.start()
        yield server
    finally:
        server.stop()
