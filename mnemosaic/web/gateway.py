"""Runs the site under an ASGI server, so that waiting for a phone takes no thread.

A request gets a thread only once its form is whole, and gives it back before its answer leaves.
granian's own WSGI would wait in a thread for ever, take a cut connection for the end of the form,
and empty a Cookie header in which any program's cookie has a letter beyond ASCII.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any
from urllib.parse import unquote
from wsgiref.types import WSGIApplication, WSGIEnvironment

from flask import Flask

from mnemosaic.config import WEB_THREADS
from mnemosaic.web import polls
from mnemosaic.web.turnstile import LARGEST_BODY, ask_again

FORM_SECONDS = 20
"""The largest form takes 13 s at 10 kbit/s. A page's script has sent a second copy long before."""

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Gateway:
    def __init__(self, site: Flask) -> None:
        self._site = site
        self._shortcut: polls.Shortcut = site.extensions["shortcut"]
        self._threads = ThreadPoolExecutor(WEB_THREADS, "request")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        form = await _whole_form(receive) if scope["method"] == "POST" else b""
        environ = _environ(scope, form or b"")
        if form is None:
            head, body = _answer(ask_again, environ)
        # Handing a poll to a thread would cost more than answering it.
        elif self._shortcut.never_waits and self._shortcut.takes(environ):
            head, body = _answer(polls.nothing_new, environ)
        else:
            loop = asyncio.get_running_loop()
            head, body = await loop.run_in_executor(self._threads, _answer, self._site, environ)
        await send(head)
        await send({"type": "http.response.body", "body": body})


async def _whole_form(receive: Receive) -> bytes | None:
    """None if it stalls or is cut short. Of one that is too large, enough to refuse it."""
    form = bytearray()
    try:
        async with asyncio.timeout(FORM_SECONDS):
            while (message := await receive())["type"] == "http.request":
                form += message.get("body", b"")
                if not message.get("more_body") or len(form) > LARGEST_BODY:
                    return bytes(form)
    except TimeoutError:
        pass
    return None


def _environ(scope: Message, form: bytes) -> WSGIEnvironment:
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote(scope["raw_path"].decode("latin-1"), "latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(form),
        "wsgi.input_terminated": True,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in scope["headers"]:
        # WSGI could not tell X_Forwarded_For from X-Forwarded-For.
        if value and b"_" not in name:
            key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
            key = key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"
            comma = "; " if key == "HTTP_COOKIE" else ","
            environ[key] = f"{environ[key]}{comma}{text}" if key in environ else text
    return environ


def _answer(site: WSGIApplication, environ: WSGIEnvironment) -> tuple[Message, bytes]:
    head: Message = {"type": "http.response.start"}
    body = BytesIO()

    def start_response(
        status: str, headers: list[tuple[str, str]], exc_info: object = None
    ) -> Callable[[bytes], object]:
        head["status"] = int(status[:3])
        head["headers"] = [(name.encode(), value.encode("latin-1")) for name, value in headers]
        return body.write

    parts = site(environ, start_response)
    try:
        body.writelines(parts)
    finally:
        if hasattr(parts, "close"):
            parts.close()
    return head, body.getvalue()
