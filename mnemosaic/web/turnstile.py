"""Lets only a few requests into Flask at once.

Python runs one thread at a time. Sixteen that take turns finish no sooner than two, and each
waits for all the others after every SQL statement, even while it holds the write lock. The server
has its many threads so that slow phones can take their time to send a form, which they do out here.
"""

import threading
from collections.abc import Iterable
from io import BytesIO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

AT_ONCE = 2
"""Not one, or a password being hashed would hold up a whole process."""
PATIENCE_SECONDS = 0.5
"""After this, those inside are not working but waiting, for the database say. One more goes in."""


class Turnstile:
    def __init__(self, site: WSGIApplication, largest_body: int) -> None:
        self._site, self._largest_body = site, largest_body
        self._places = threading.Semaphore(AT_ONCE)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] == "POST":
            environ["wsgi.input"] = BytesIO(self._body(environ))
        has_a_place = self._places.acquire(timeout=PATIENCE_SECONDS)
        try:
            return self._site(environ, start_response)
        finally:
            if has_a_place:
                self._places.release()

    def _body(self, environ: WSGIEnvironment) -> bytes:
        """Of one that is too large, just enough for Flask to refuse it."""
        stated = environ.get("CONTENT_LENGTH", "")
        left = int(stated) if stated.isdecimal() and len(stated) < 10 else 0
        if not stated and environ.get("wsgi.input_terminated"):
            left = self._largest_body + 1
        parts, left = [], min(left, self._largest_body + 1)
        while left and (part := environ["wsgi.input"].read(left)):
            parts.append(part)
            left -= len(part)
        return b"".join(parts)
