"""Counts in fixed windows of time, in this process's memory."""

import threading
from collections.abc import Hashable
from math import ceil

from mnemosaic import clock

SWEEP_SECONDS = 60


class Windows:
    """A window opens at its key's first hit.

    The `limits` package's memory store starts a thread and walks every key up to 100 times a
    second, which under load costs more than the requests that it guards.
    """

    def __init__(self) -> None:
        self._open: dict[Hashable, tuple[int, float]] = {}
        """Each key's hits, and when its window closes."""
        self._lock = threading.Lock()
        self._swept_at = 0.0

    def hit(self, key: Hashable, seconds: int) -> int:
        """Returns the hits so far, this one included."""
        now = clock.unshifted().timestamp()
        with self._lock:
            if now >= self._swept_at + SWEEP_SECONDS:
                self._open = {k: window for k, window in self._open.items() if now < window[1]}
                self._swept_at = now
            hits, closes_at = self._window(key, now) or (0, now + seconds)
            self._open[key] = hits + 1, closes_at
        return hits + 1

    def state(self, key: Hashable) -> tuple[int, int]:
        """The hits, and the seconds until they are forgotten."""
        now = clock.unshifted().timestamp()
        hits, closes_at = self._window(key, now) or (0, now)
        return hits, ceil(closes_at - now)

    def clear(self) -> None:
        self._open = {}

    def _window(self, key: Hashable, now: float) -> tuple[int, float] | None:
        window = self._open.get(key)
        return window if window and now < window[1] else None
