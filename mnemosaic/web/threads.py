"""The threads in which the gateway runs requests, in the order in which they came.

Unlike the standard executor, it can say how long its queue is kept waiting. It also hands work to
the thread that was busy last, whose memory the processor still has at hand.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class _Job(NamedTuple):
    work: Callable[[], Any]
    result: "asyncio.Future[Any]"
    came_at: float


class Threads:
    """Only the event loop's thread calls this, so it needs no lock."""

    def __init__(self, most: int) -> None:
        self._unstarted = most
        self._idle: list[SimpleQueue[_Job]] = []
        self._queue: deque[_Job] = deque()

    def run(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        job = _Job(work, asyncio.get_running_loop().create_future(), time.monotonic())
        if not self._idle and self._unstarted:
            self._start_one()
        if self._idle:
            self._idle.pop().put(job)
        else:
            self._queue.append(job)
        return job.result

    def longest_wait(self) -> float:
        """In seconds, of the work that has no thread yet."""
        return time.monotonic() - self._queue[0].came_at if self._queue else 0.0

    def _start_one(self) -> None:
        self._unstarted -= 1
        desk: SimpleQueue[_Job] = SimpleQueue()
        self._idle.append(desk)
        threading.Thread(target=self._serve, args=[desk], name="request", daemon=True).start()

    def _serve(self, desk: SimpleQueue[_Job]) -> None:
        while True:
            work, result, _ = desk.get()
            try:
                outcome = result.set_result, work()
            except Exception as error:
                outcome = result.set_exception, error
            result.get_loop().call_soon_threadsafe(self._done, desk, result, *outcome)

    def _done(self, desk: SimpleQueue[_Job], result: Any, settle: Any, outcome: object) -> None:
        if not result.cancelled():
            settle(outcome)
        while self._queue and self._queue[0].result.cancelled():  # Its phone has gone.
            self._queue.popleft()
        if self._queue:
            desk.put(self._queue.popleft())
        else:
            self._idle.append(desk)
