"""The threads by which a web process shows that the site answers, and who is there."""

import asyncio
import math
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Flask, Response, request

from mnemosaic import pulses, roles
from mnemosaic.jobs.repeat import repeat
from mnemosaic.models.base import db
from mnemosaic.services import policy, uptime
from mnemosaic.services.lobbies import presence
from mnemosaic.web import current

PRESENCE_SECONDS = 2.0
MISSED_PULSE_SECONDS = 1.0
KEPT_WAITING_SECONDS = 1.5
ROUND_SECONDS = 0.5
"""Between two looks at whether the server's loop still comes round."""
RETURN_SECONDS = 4.0
"""A phone that was told to try again is back, and has been kept waiting again, within this."""
LONGEST_HOLD_SECONDS = 120.0
"""One game whose rows somebody has locked must not stop the clocks of all others for ever."""
CALM_SECONDS = 30.0
"""Without trouble, after which the next is a new one and may hold the clocks again."""
SPURT_SECONDS, SPURT_EVERY_SECONDS = 1.0, 6.0
"""By the machine's clock, so that its processes agree. Live time then runs at about a quarter."""
_WORK = "mnemosaic.work"


class Answers:
    """Follows the requests in Flask, to tell whether players get through."""

    def __init__(self, app: Flask) -> None:
        self._forms: dict[object, float] = {}
        """Those that have no answer yet, each with when it came."""
        self._put_off_at = -math.inf
        self._troubled_at = self._asked_at = -math.inf
        self._held_seconds = 0.0
        self._is_behind = False
        # Around all other hooks: Flask runs those that come after a request in reverse.
        app.before_request_funcs[None].insert(0, self._begin)
        app.after_request_funcs[None].insert(0, self._answered)
        app.teardown_request_funcs[None].append(self._end)

    def are_given(self) -> bool:
        """Past the longest hold, an overloaded site lets the clocks run only in spurts."""
        is_resting = self._is_behind and time.monotonic() % SPURT_EVERY_SECONDS > SPURT_SECONDS
        return self._are_untroubled() and not is_resting

    def _are_untroubled(self) -> bool:
        """Only time in trouble counts towards the longest hold, or hiccups would use it up."""
        now = time.monotonic()
        step, self._asked_at = now - self._asked_at, now
        is_slow = now - min(self._forms.copy().values(), default=now) > KEPT_WAITING_SECONDS
        if not is_slow and now - self._put_off_at > RETURN_SECONDS:
            return True
        is_new = now - self._troubled_at > CALM_SECONDS
        self._held_seconds = 0.0 if is_new else self._held_seconds + step
        self._troubled_at = now
        return self._held_seconds >= LONGEST_HOLD_SECONDS

    def follow(
        self, loop: asyncio.AbstractEventLoop, longest_wait: Callable[[], float] = lambda: 0.0
    ) -> None:
        """Every form passes through the server's loop, so each of its rounds counts as one.

        `longest_wait` is that of the requests which queue for a thread.
        """
        self._is_behind = longest_wait() > KEPT_WAITING_SECONDS
        self._forms[work := pulses.Work()] = time.monotonic()

        def come_round() -> None:
            del self._forms[work]
            work.end()
            self.follow(loop, longest_wait)

        loop.call_later(ROUND_SECONDS, come_round)

    @contextmanager
    def awaiting(self) -> Iterator[None]:
        """A form that queues for a thread holds the clocks too, but is no sign of a hang."""
        self._forms[form := object()] = time.monotonic()
        try:
            yield
        finally:
            del self._forms[form]

    def _begin(self) -> None:
        environ = current.request().environ
        work = environ[_WORK] = pulses.Work()
        if environ["REQUEST_METHOD"] == "POST":
            self._forms[work] = time.monotonic()

    def _answered(self, response: Response) -> Response:
        # A page or a poll may hold the next Ready. /healthz asks nobody to try again.
        if response.status_code == 503 and (request.method == "POST" or response.retry_after):
            self._put_off_at = time.monotonic()
        return response

    def _end(self, error: BaseException | None) -> None:
        if work := current.request().environ.pop(_WORK, None):
            self._forms.pop(work, None)
            work.end()


class Heart:
    def __init__(self, app: Flask) -> None:
        self._app, self.answers = app, Answers(app)
        self._start()
        # Some WSGI servers load the site and then fork. The children are the web processes, and
        # they must inherit neither a held lock nor an open connection.
        os.register_at_fork(before=self._halt, after_in_child=self._start)

    def _start(self) -> None:
        self._stop = threading.Event()
        data_dir, seconds = self._app.config["SETTINGS"].data_dir, uptime.BEAT.total_seconds()
        self._pulse = pulses.Pulse(data_dir, roles.WEB, self.answers.are_given).start()
        self._threads = [
            repeat(self._app, "heartbeat", lambda: beat(data_dir), seconds, self._stop),
            repeat(self._app, "presence", presence.record, PRESENCE_SECONDS, self._stop),
            repeat(self._app, "policy", policy.refresh, policy.REFRESH_SECONDS, self._stop),
        ]

    def _halt(self) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join()
        self._pulse.stop()
        with self._app.app_context():
            db.engine.dispose()


@pulses.watched()
def beat(data_dir: Path) -> None:
    """Only if every web process here answers, since each has its share of the phones."""
    now = time.monotonic()
    web = pulses.read(data_dir, roles.WEB)
    # Only `serve` replaces a process that hangs. Any other must not stop the clocks for good.
    recent = [each for each in web if now - each.alive_at <= LONGEST_HOLD_SECONDS]
    if all(each.is_answering and now - each.alive_at <= MISSED_PULSE_SECONDS for each in recent):
        uptime.beat()
