"""The in-process site behind real sockets, on a line that fails one kind of request."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from unittest.mock import patch
from urllib.parse import parse_qsl

from mnemosaic.services.chance import rng

from .stops import kind_of

FAULTS = {
    "never sent, then its answer lost": ["drop", "lose"],
    "a 5xx, then its answer late": [503, 500, "stall"],
}
"""What happens to the first tries of the request, in turn. Only the last reaches the site."""
A_PAGE = "a whole page"


class Line:
    def __init__(self, app):
        self.app, self._client = app, app.test_client(use_cookies=False)
        self.lock = threading.Lock()
        self.released = threading.Event()
        self.expect(None, None, [])

    def expect(self, stop, kind, faults):
        """The next page is the stop's, as it was shown then."""
        self.released.set()
        self.released = threading.Event()
        self.stop, self.kind, self.faults = stop, kind, list(faults)
        self.first_page = stop and stop.page.response
        self.kinds, self.answered, self.stalled, self._posts = set(), 0, 0, 0

    def release(self):
        self.stalled = 0
        self.released.set()

    def carry(self, method, path, headers, body):
        """The answer, or None for a cut connection."""
        is_page = headers.get("Sec-Fetch-Mode") == "navigate"
        with self.lock:
            if is_page and self.first_page:
                page, self.first_page = self.first_page, None
                return page
            fields = dict(parse_qsl(body.decode()))
            game = self.stop and self.stop.game
            kind = A_PAGE if is_page else kind_of(self.app, method, path, fields, game)
            self.kinds.add(kind)
            fault = self.faults.pop(0) if kind == self.kind and self.faults else None
            if fault == "drop":
                return None
            if isinstance(fault, int):
                return self.app.response_class("Broken", fault, mimetype="text/plain")
            answer, released = self._forward(method, path, headers, body), self.released
            self.stalled += fault == "stall"
        if fault == "stall":
            released.wait(60)
        if fault == "lose":
            return None
        self.answered += kind == self.kind and released is self.released
        return answer

    def _forward(self, method, path, headers, body):
        """The same draws in every run, but a POST that is taken twice draws anew."""
        self._posts += method == "POST"
        chance = Random(self._posts if method == "POST" else 0)
        with patch.multiple(rng, random=chance.random, getrandbits=chance.getrandbits):
            return self._client.open(path, method=method, headers=list(headers.items()), data=body)


@contextmanager
def open_line(app):
    line = Line(app)

    class Handler(BaseHTTPRequestHandler):
        disable_nagle_algorithm = True

        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            answer = line.carry(self.command, self.path, self.headers, body)
            with suppress(OSError):  # The page has given up on it.
                if answer is not None:
                    self.send_response_only(answer.status_code)
                    for header in answer.headers:
                        self.send_header(*header)
                    self.end_headers()
                    self.wfile.write(answer.get_data())

        do_POST = do_HEAD = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        line.url = f"http://127.0.0.1:{server.server_port}"
        yield line
        line.release()
        server.shutdown()
