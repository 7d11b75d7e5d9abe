"""The threads in which the gateway runs requests: in the order in which they came, a few at once.

This is the turnstile's work, done before a request takes a thread. The others then cost nothing
while they wait, and one whose phone has gone need never run.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, TypeVar

from mnemosaic.config import WEB_THREADS
from mnemosaic.web import turnstile

T = TypeVar("T")

FORM_THREADS = WEB_THREADS * 3 // 4
"""The others are kept for pages and polls, since every form may be waiting for one stuck lock."""
GIVING_WAY_SECONDS = 1.0
"""For a stream's poll. A tap that hangs feels broken, and a plain poll's news is as late."""


@dataclass(eq=False)
class _Job:
    work: Callable[[], Any]
    result: "asyncio.Future[Any]"
    is_form: bool
    due_at: float
    """Its place in the order."""


class Threads:
    """Only the event loop's thread calls this, so it needs no lock."""

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._idle: list[SimpleQueue[_Job]] = []
        self._pages: deque[_Job] = deque()
        self._forms: deque[_Job] = deque()
        self._giving_way: deque[_Job] = deque()
        self._running: set[_Job] = set()
        self._placed: set[_Job] = set()
        """Those that are running, and are not taken to be stuck."""
        self._moved_at = 0.0
        self._next_look: asyncio.TimerHandle | None = None

    def run(
        self, work: Callable[[], T], *, is_form: bool = False, gives_way: bool = False
    ) -> "asyncio.Future[T]":
        """Work whose result is cancelled before it starts is dropped.

        Work that gives way lets taps pass for a while. It starts at once if none waits.
        """
        due_at = time.monotonic() + (GIVING_WAY_SECONDS if gives_way else 0)
        job = _Job(work, asyncio.get_running_loop().create_future(), is_form, due_at)
        (self._forms if is_form else self._giving_way if gives_way else self._pages).append(job)
        self._let_in(self._at_once)
        return job.result

    def longest_wait(self) -> float:
        """In seconds, of the work that waits for the processor rather than for stuck forms."""
        queue = self._next_queue()
        return max(time.monotonic() - queue[0].due_at, 0.0) if queue else 0.0

    def form_has_waited(self, seconds: float) -> bool:
        """For whatever reason."""
        return bool(self._forms) and time.monotonic() - self._forms[0].due_at >= seconds

    def _let_in(self, places: int) -> None:
        while len(self._placed) < places and len(self._running) < WEB_THREADS:
            if not (queue := self._next_queue()):
                break
            job, self._moved_at = queue.popleft(), time.monotonic()
            self._running.add(job)
            self._placed.add(job)
            (self._idle.pop() if self._idle else self._new_thread()).put(job)
        if (self._pages or self._forms or self._giving_way) and self._next_look is None:
            patience = self._moved_at + turnstile.PATIENCE_SECONDS - time.monotonic()
            self._next_look = asyncio.get_running_loop().call_later(max(patience, 0.05), self._look)

    def _look(self) -> None:
        """If nothing has moved, those inside are waiting, for the database say. So all may try."""
        self._next_look = None
        if time.monotonic() - self._moved_at >= turnstile.PATIENCE_SECONDS:
            self._placed.clear()
            self._let_in(WEB_THREADS)
        self._let_in(self._at_once)

    def _next_queue(self) -> deque[_Job] | None:
        takes_forms = sum(job.is_form for job in self._running) < FORM_THREADS
        queues = [self._pages, self._giving_way, *([self._forms] if takes_forms else [])]
        for queue in queues:
            while queue and queue[0].result.cancelled():
                queue.popleft()
        return min(filter(None, queues), key=lambda queue: queue[0].due_at, default=None)

    def _new_thread(self) -> SimpleQueue[_Job]:
        desk: SimpleQueue[_Job] = SimpleQueue()
        threading.Thread(target=self._serve, args=[desk], name="request", daemon=True).start()
        return desk

    def _serve(self, desk: SimpleQueue[_Job]) -> None:
        while job := desk.get():
            try:
                outcome = job.result.set_result, job.work()
            except Exception as error:
                outcome = job.result.set_exception, error
            job.result.get_loop().call_soon_threadsafe(self._done, desk, job, *outcome)

    def _done(self, desk: SimpleQueue[_Job], job: _Job, settle: Any, outcome: object) -> None:
        if not job.result.cancelled():
            settle(outcome)
        self._running.discard(job)
        self._placed.discard(job)
        self._idle.append(desk)
        self._moved_at = time.monotonic()
        self._let_in(self._at_once)
