"""Counts in fixed windows of time, in memory that forked web processes share."""

import mmap
import struct
from math import ceil

from mnemosaic import clock

SLOTS = 2**15
_SLOT = struct.Struct("Id")
"""The hits, and when their window closes."""


class Windows:
    """A window opens at its key's first hit.

    Keys go to slots by Python's secretly seeded hash, so the memory is bounded whatever arrives.
    Two keys rarely share a slot, and then share its count. No lock is taken, since a process may
    be killed holding it, so hits at the very same instant may count as one.
    """

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._slots = mmap.mmap(-1, SLOTS * _SLOT.size)

    def hit(self, key: str) -> int:
        """Returns the hits so far, this one included."""
        now = clock.unshifted().timestamp()
        hits, closes_at = self._window(key, now)
        # Not pack_into, which first clears the slot, and would show another process no window.
        self._slots[_offset(key) : _offset(key) + _SLOT.size] = _SLOT.pack(hits + 1, closes_at)
        return hits + 1

    def state(self, key: str) -> tuple[int, int]:
        """The hits, and the seconds until they are forgotten."""
        now = clock.unshifted().timestamp()
        hits, closes_at = self._window(key, now)
        return hits, ceil(closes_at - now)

    def _window(self, key: str, now: float) -> tuple[int, float]:
        hits, closes_at = _SLOT.unpack_from(self._slots, _offset(key))
        return (hits, closes_at) if now < closes_at else (0, now + self._seconds)


def _offset(key: str) -> int:
    return hash(key) % SLOTS * _SLOT.size
