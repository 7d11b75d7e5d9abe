"""`mnemosaic serve` on loopback, with its processes in sight."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from mnemosaic.config import Settings, load_settings

MNEMOSAIC = str(Path(sys.executable).with_name("mnemosaic"))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def clean_env(**settings: object) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if "MNEMOSAIC_" not in name}
    return kept | {name: str(value) for name, value in settings.items()}


def wait_for_port(port: int, seconds: float = 60) -> None:
    give_up_at = time.monotonic() + seconds
    while time.monotonic() < give_up_at:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1) as web:
            web.sendall(b"GET /healthz HTTP/1.0\r\nHost: localhost\r\n\r\n")
            if web.recv(4) == b"HTTP":
                return
        time.sleep(0.05)
    raise TimeoutError(f"Nothing answers on port {port}.")


class Server:
    def __init__(self, folder: Path, **settings: str) -> None:
        self.folder, self.port = folder, free_port()
        self.env = clean_env(MNEMOSAIC_DATA_DIR=folder / "data", **settings)

    @property
    def settings(self) -> Settings:
        return load_settings(None, self.env)

    @property
    def output(self) -> str:
        return (self.folder / "output").read_text()

    def start(self) -> None:
        with (self.folder / "output").open("a") as output:
            command = [MNEMOSAIC, "serve", f"--port={self.port}"]
            self.process = subprocess.Popen(command, env=self.env, stdout=output, stderr=output)
        wait_for_port(self.port)

    def stop(self, signum: int = signal.SIGTERM) -> int:
        self.process.send_signal(signum)
        return self.process.wait(30)

    def processes(self) -> list[psutil.Process]:
        supervisor = psutil.Process(self.process.pid)
        return [supervisor, *supervisor.children(recursive=True)]

    def megabytes(self) -> float:
        """PSS, which counts a shared page once."""
        return sum(float(each.memory_full_info().pss) for each in self.processes()) / 1e6

    def cpu_seconds(self) -> float:
        return sum(float(sum(each.cpu_times()[:2])) for each in self.processes())


@contextmanager
def serving(folder: Path | None = None, **settings: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(folder or Path(scratch), **settings)
        server.start()
        try:
            yield server
        finally:
            server.stop()
