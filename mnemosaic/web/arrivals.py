"""Reading a form off the network, which a phone may take long over, or never finish."""

import asyncio
import time

from mnemosaic.web.streams import Receive
from mnemosaic.web.turnstile import LARGEST_BODY


class Arrivals:
    """One timer watches them all. `asyncio.timeout` costs half of what reading a form does."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._late_at: dict[asyncio.Task[object], float] = {}
        """The earliest first."""
        self._is_watched = False

    async def whole_form(self, receive: Receive) -> bytes | None:
        """None if it stalls or is cut short. Of one that is too large, enough to refuse it."""
        task, form = asyncio.current_task(), bytearray()
        assert task is not None
        self._late_at[task] = time.monotonic() + self._seconds
        if not self._is_watched:
            self._watch()
        try:
            while (message := await receive())["type"] == "http.request":
                form += message.get("body", b"")
                if not message.get("more_body") or len(form) > LARGEST_BODY:
                    return bytes(form)
        except asyncio.CancelledError:
            if task in self._late_at or task.uncancel():  # By someone else.
                raise
        finally:
            self._late_at.pop(task, None)
        return None

    def _watch(self) -> None:
        self._is_watched = False
        for task, late_at in self._late_at.copy().items():
            if (left := late_at - time.monotonic()) > 0:
                asyncio.get_running_loop().call_later(left, self._watch)
                self._is_watched = True
                return
            del self._late_at[task]
            task.cancel()
