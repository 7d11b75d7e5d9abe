"""The workers under `serve`: one for each queue, forked from one loaded site to share memory."""

import gc
import multiprocessing
import signal
import threading

import click
from sqlalchemy.orm import configure_mappers

from mnemosaic import pulses, roles
from mnemosaic.app import create_app, create_migrated_app
from mnemosaic.cli import one_line_errors
from mnemosaic.cli.supervisor import WATCH_SECONDS, Kept
from mnemosaic.config import Settings
from mnemosaic.jobs.timers import QUEUES
from mnemosaic.jobs.worker import work


class Fork(Kept):
    def __init__(self, queue: str, settings: Settings) -> None:
        self._queues, self._settings = [queue], settings
        super().__init__(f"{queue} worker")

    def _start(self) -> None:
        self.process = multiprocessing.get_context("fork").Process(target=self._work)
        self.process.start()

    def _status(self) -> int | None:
        return self.process.exitcode

    def _work(self) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Until it has work to finish.
        roles.take(self._settings.data_dir, self._queues)
        work(create_app(self._settings, self._queues), self._settings.redis_url, self._queues)


@click.command()
@one_line_errors()
def main() -> None:
    """It holds no connection and no thread, so it is safe to fork at any time."""
    settings = create_migrated_app().config["SETTINGS"]
    configure_mappers()
    gc.freeze()  # A collection would write to every shared page, and so copy it.

    stop = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    pulse = pulses.Pulse(settings.data_dir, roles.WORKER_PARENT)
    forks = [Fork(queue, settings) for queue in QUEUES]
    while not stop.wait(WATCH_SECONDS):
        pulse.beat()
        for fork in forks:
            fork.keep_alive()
    for fork in forks:
        fork.process.terminate()
    for fork in forks:
        fork.process.join()


if __name__ == "__main__":
    main()
