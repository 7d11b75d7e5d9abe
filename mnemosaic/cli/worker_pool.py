"""The workers under `serve`: one for each queue, forked from one loaded site to share memory."""

import gc
import multiprocessing
import os
import signal
from multiprocessing.connection import wait

import click
from flask import Flask
from sqlalchemy.orm import configure_mappers

from mnemosaic import pulses, roles
from mnemosaic.app import create_app
from mnemosaic.backups.upgrading import upgrade
from mnemosaic.cli import one_line_errors
from mnemosaic.cli.supervisor import WATCH_SECONDS, Kept
from mnemosaic.config import load_settings
from mnemosaic.jobs.timers import QUEUES, SLOW
from mnemosaic.jobs.worker import work
from mnemosaic.logs import start_logging

SLOW_NICENESS = 5
"""A heap of slow jobs then gets the processor that players leave. So do the bots of a match."""


class Fork(Kept):
    """It has nothing to load, and so has a pulse at once."""

    def __init__(self, queue: str, app: Flask) -> None:
        self._queue, self._app = queue, app
        super().__init__(f"{queue} worker")

    def _start(self) -> None:
        self._process = multiprocessing.get_context("fork").Process(target=self._begin)
        # A stop waits until the fork has dropped its parent's handler, which would not end it.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
        try:
            self._process.start()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])

    def _begin(self) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
        self._work()

    def _status(self) -> int | None:
        return self._process.exitcode

    def _work(self) -> None:
        settings = self._app.config["SETTINGS"]
        roles.take(settings.data_dir, [self._queue])
        if self._queue == SLOW:
            os.nice(SLOW_NICENESS)
        work(self._app, settings.redis_url, [self._queue])


@click.command()
@one_line_errors()
def main() -> None:
    """It holds no connection and no thread, so it is safe to fork at any time."""
    settings = load_settings()
    start_logging(settings.log_level)
    upgrade(settings)
    apps = {queue: create_app(settings, [queue]) for queue in QUEUES}
    configure_mappers()
    gc.freeze()  # A collection would write to every shared page, and so copy it.

    # Not an exception, which Python drops if the signal comes within a fork's hook or a finalizer.
    stopped, stop = multiprocessing.Pipe(duplex=False)
    signal.signal(signal.SIGTERM, lambda *_: stop.send(None))
    pulse = pulses.Pulse(settings.data_dir, roles.WORKER_PARENT)
    try:
        forks = [Fork(queue, app) for queue, app in apps.items()]
        while not stopped.poll():
            pulse.beat()
            for fork in forks:
                fork.keep_alive()
            ends = [each.sentinel for each in multiprocessing.active_children()]
            seconds = pulses.SLOW_PULSE_SECONDS if len(ends) == len(forks) else WATCH_SECONDS
            wait([stopped, *ends], seconds)
    finally:
        for process in multiprocessing.active_children():
            process.terminate()  # It finishes its job, and Python waits for it before it exits.


if __name__ == "__main__":
    main()
