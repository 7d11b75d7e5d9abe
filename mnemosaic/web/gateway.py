"""Runs the site under an ASGI server, so that waiting for a phone takes no thread.

A request gets a thread only once its form is whole, and gives it back before its answer leaves.
granian's own WSGI would wait in a thread for ever, take a cut connection for the end of the form,
and empty a Cookie header in which any program's cookie has a letter beyond ASCII.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from io import BytesIO
from urllib.parse import unquote
from wsgiref.types import WSGIApplication, WSGIEnvironment

from flask import Flask

from mnemosaic.config import WEB_THREADS
from mnemosaic.web import polls, streams
from mnemosaic.web.streams import Message, Receive, Send
from mnemosaic.web.threads import Threads
from mnemosaic.web.turnstile import LARGEST_BODY, ask_again

FORM_SECONDS = 20
"""The largest form takes 13 s at 10 kbit/s. A page's script has sent a second copy long before."""
FORM_THREADS = WEB_THREADS * 3 // 4
"""The others are kept for pages and polls, since every form may be waiting for one stuck lock."""


class Gateway:
    def __init__(
        self, site: Flask, awaiting: Callable[[], AbstractContextManager[None]] = nullcontext
    ) -> None:
        """`awaiting` is entered for as long as a whole form has no answer."""
        self._site, self._awaiting = site, awaiting
        self._shortcut: polls.Shortcut = site.extensions["shortcut"]
        self._threads = Threads(WEB_THREADS)
        self._form_threads = asyncio.Semaphore(FORM_THREADS)
        self._streams = streams.Streams(self._shortcut, self._past_the_shortcut)

    def longest_wait(self) -> float:
        return self._threads.longest_wait()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        is_form = scope["method"] == "POST"
        form = await _whole_form(receive) if is_form else b""
        environ = _environ(scope, form or b"")
        if streams.is_asked_for(environ):
            await self._streams.serve(environ, receive, send)
            return
        if form is None:
            head, body = _answer(ask_again, environ)
        # Handing a poll to a thread would cost more than answering it.
        elif self._shortcut.never_waits and self._shortcut.takes(environ):
            head, body = _answer(polls.nothing_new, environ)
        elif is_form:
            with self._awaiting():
                async with self._form_threads:
                    head, body = await self._in_a_thread(environ)
        elif self._shortcut.never_waits:
            head, body = await self._past_the_shortcut(environ)
        else:
            head, body = await self._in_a_thread(environ)
        await send(head)
        await send({"type": "http.response.body", "body": body})

    def _in_a_thread(self, environ: WSGIEnvironment) -> Awaitable[tuple[Message, bytes]]:
        return self._threads.run(partial(_answer, self._site, environ))

    def _past_the_shortcut(self, environ: WSGIEnvironment) -> Awaitable[tuple[Message, bytes]]:
        environ[polls.HAS_CHANGED] = True
        return self._in_a_thread(environ)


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
        polls.NEXT_POLL: "",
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
