"""The threads by which a web process shows that the site is up, and who is there."""

import os
import threading

from flask import Flask

from mnemosaic.jobs.repeat import repeat
from mnemosaic.models.base import db
from mnemosaic.services import uptime
from mnemosaic.services.lobbies import presence

PRESENCE_SECONDS = 2.0


class Heart:
    def __init__(self, app: Flask) -> None:
        self._app = app
        self._start()
        # Some WSGI servers load the site and then fork. The children are the web processes, and
        # they must inherit neither a held lock nor an open connection.
        os.register_at_fork(before=self._halt, after_in_child=self._start)

    def _start(self) -> None:
        self._stop = threading.Event()
        seconds = uptime.BEAT.total_seconds()
        self._threads = [
            repeat(self._app, "heartbeat", uptime.beat, seconds, self._stop),
            repeat(self._app, "presence", presence.record, PRESENCE_SECONDS, self._stop),
        ]

    def _halt(self) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join()
        with self._app.app_context():
            db.engine.dispose()
