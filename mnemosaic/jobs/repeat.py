"""A thread that does one thing again and again, and outlives its failures."""

import logging
import threading
from collections.abc import Callable

from flask import Flask

from mnemosaic.models import waits
from mnemosaic.models.base import db

log = logging.getLogger(__name__)


def repeat(
    app: Flask, name: str, work: Callable[[], object], seconds: float, stop: threading.Event
) -> threading.Thread:
    """`work` returns something true when it has more to do, and is then called again at once."""

    def once() -> object:
        try:
            return work()
        finally:
            db.end_lease()

    def loop() -> None:
        is_failing = False
        while not stop.is_set():
            try:
                has_more = once()
                is_failing = False
            except Exception as error:
                if not is_failing and waits.is_passing(error):
                    log.warning("The %s waits for the database: %s", name, waits.reason(error))
                elif not is_failing:  # Once a spell, not several times a second.
                    log.exception("The %s failed, and keeps trying", name)
                has_more, is_failing = False, True
            if not has_more:
                stop.wait(seconds)

    def run() -> None:
        with app.app_context():
            loop()

    thread = threading.Thread(target=run, name=name, daemon=True)
    thread.start()
    return thread
