"""The thread by which a web process shows that the site is up."""

import os
import threading

from flask import Flask

from mnemosaic.jobs.repeat import repeat
from mnemosaic.models.base import db
from mnemosaic.services import uptime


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
        self._thread = repeat(self._app, "heartbeat", uptime.beat, seconds, self._stop)

    def _halt(self) -> None:
        self._stop.set()
        self._thread.join()
        with self._app.app_context():
            db.engine.dispose()
