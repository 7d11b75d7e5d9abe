"""Lets only whole requests into Flask, and only a few at once.

Python runs one thread at a time. Sixteen that take turns finish no sooner than two, and each
waits for all the others after every SQL statement, even while it holds the write lock. The server
has its many threads so that polls are answered while others wait, which they do out here.
"""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug import Response
from werkzeug.http import parse_options_header

from mnemosaic import languages
from mnemosaic.rules.messages import _
from mnemosaic.web import language
from mnemosaic.web.site import WHOLE_FORM

LARGEST_BODY = 16 * 1024
AT_ONCE = 2
"""One can work while the other waits for the database, or hashes a password."""
PATIENCE_SECONDS = 0.5
"""After this, those inside are not working but waiting, for the database say. The one that has
been there longest gives up its place, so that those who come later need not wait as well."""
HAS_A_PLACE = "mnemosaic.has_a_place"
"""In the environ of a server that does its own queueing, as the gateway does."""


class Turnstile:
    def __init__(self, site: WSGIApplication, largest_body: int) -> None:
        self._site, self._largest_body = site, largest_body
        self._places = threading.Semaphore(AT_ONCE)
        self._holders: list[int] = []
        """The threads that have a place, the earliest first."""
        self._handing_over = threading.Lock()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] == "POST":
            if _hides_a_cut(environ):
                return _refusal(411, "A form must state its length.")(environ, start_response)
            if (body := self._body(environ)) is None:
                return ask_again(environ, start_response)
            # Without a length, Flask would cut a form that is too large instead of refusing it.
            environ.pop("HTTP_TRANSFER_ENCODING", None)
            environ.update({"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))})
            environ[WHOLE_FORM] = body if len(body) <= self._largest_body else None
        if HAS_A_PLACE in environ:
            return self._site(environ, start_response)
        with self._place():
            return self._site(environ, start_response)

    @contextmanager
    def _place(self) -> Iterator[None]:
        me, is_free = threading.get_ident(), self._places.acquire(timeout=PATIENCE_SECONDS)
        with self._handing_over:
            if is_free:
                self._holders.append(me)
            elif self._holders:
                self._holders = [*self._holders[1:], me]
        try:
            yield
        finally:
            with self._handing_over:
                if me in self._holders:
                    self._holders.remove(me)
                    self._places.release()

    def _body(self, environ: WSGIEnvironment) -> bytes | None:
        """None if it was cut short. Of one that is too large, enough for Flask to refuse it."""
        stated, too_large = environ.get("CONTENT_LENGTH", ""), self._largest_body + 1
        if stated.isdecimal():
            least = most = min(int(stated), too_large) if len(stated) < 10 else too_large
        else:
            least, most = 0, too_large if not stated and environ.get("wsgi.input_terminated") else 0
        body = b""
        try:
            while len(body) < most and (part := environ["wsgi.input"].read(most - len(body))):
                body += part
        except OSError:
            return None
        is_cut = len(body) < least or (len(body) < too_large and _lacks_last_part(environ, body))
        return None if is_cut else body


def _lacks_last_part(environ: WSGIEnvironment, body: bytes) -> bool:
    if ";" not in (stated := environ.get("CONTENT_TYPE", "")):
        return False
    kind, options = parse_options_header(stated)
    if kind.lower() != "multipart/form-data" or "boundary" not in options:
        return False
    return f"--{options['boundary']}--".encode() not in body


def _hides_a_cut(environ: WSGIEnvironment) -> bool:
    """granian's WSGI ends a chunked form alike whether it is whole or not. No browser sends one."""
    return environ.get("SERVER_SOFTWARE") == "Granian" and "HTTP_TRANSFER_ENCODING" in environ


def ask_again(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    """The answer to a form that was cut short. The pages' script repeats what gets a 503."""
    message = _("The form did not arrive whole, so nothing was done. Send it again.")
    return _not_now(message, environ)(environ, start_response)


def put_off(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    message = _("The site is too busy just now, so nothing was done. Try again in a moment.")
    return _not_now(message, environ)(environ, start_response)


def _not_now(message: str, environ: WSGIEnvironment) -> Response:
    """In the browser's language. Only Flask reads the cookie, and this must cost less than that."""
    reader = languages.get(language.of_the_browser(environ) or languages.ENGLISH)
    return _refusal(503, reader.text(message), {"Retry-After": "1"})


def _refusal(status: int, message: str, headers: dict[str, str] | None = None) -> Response:
    return Response(message, status, {"Cache-Control": "no-store", **(headers or {})})
