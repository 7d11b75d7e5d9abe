"""Runs the site under an ASGI server, so that waiting for a phone takes no thread.

A request gets a thread only once its form is whole, and gives it back before its answer leaves.
granian's own WSGI would wait in a thread for ever, take a cut connection for the end of the form,
and empty a Cookie header in which any program's cookie has a letter beyond ASCII.
"""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache, partial
from io import BytesIO
from typing import Any
from urllib.parse import unquote
from wsgiref.types import WSGIApplication, WSGIEnvironment

from flask import Flask

from mnemosaic.models.database import shared_lease
from mnemosaic.web import polls, streams, turnstile
from mnemosaic.web.arrivals import Arrivals
from mnemosaic.web.streams import Answer, Message, Receive, Send
from mnemosaic.web.threads import Threads

FORM_SECONDS = 20
"""The largest form takes 13 s at 10 kbit/s. A page's script has sent a second copy long before."""
LONG_QUEUE_SECONDS = 1.0
"""Behind one, a phone may give a request up and send it again. Both would make the queue longer."""
LONGEST_QUEUE_SECONDS = 8.0
"""For a page or a poll, which its phone has given up or soon will. A form keeps its place."""


class Gateway:
    def __init__(
        self, site: Flask, awaiting: Callable[[], AbstractContextManager[None]] = nullcontext
    ) -> None:
        """`awaiting` is entered for as long as a whole form has no answer."""
        self._site, self._awaiting = site, awaiting
        self._shortcut: polls.Shortcut = site.extensions["shortcut"]
        # SQLite's one writer would wait for any other thread after each of its statements.
        self._threads = Threads(1 if self._shortcut.never_waits else turnstile.AT_ONCE)
        self._arrivals = Arrivals(FORM_SECONDS)
        self._streams = streams.Streams(self._shortcut, self._changed_polls)

    def longest_wait(self) -> float:
        return self._threads.longest_wait()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        is_form = scope["method"] == "POST"
        form = await self._arrivals.whole_form(receive) if is_form else b""
        environ = _environ(scope, form or b"")
        if streams.is_asked_for(environ):
            await self._streams.serve(environ, receive, send)
            return
        answer: Answer | None
        if form is None:
            answer = _answer(turnstile.ask_again, environ)
        # Handing a poll to a thread would cost more than answering it.
        elif self._shortcut.never_waits and self._shortcut.takes(environ):
            answer = _answer(polls.nothing_new, environ)
        else:
            environ[polls.HAS_CHANGED] = self._shortcut.never_waits
            with self._awaiting() if is_form else nullcontext():
                answer = await self._unless_given_up(self._in_a_thread(environ), receive)
        if answer:
            await send(answer[0])
            await send({"type": "http.response.body", "body": answer[1]})

    def _changed_polls(self, environs: list[WSGIEnvironment]) -> Awaitable[list[Answer]]:
        work = partial(self._from_one_snapshot, environs, time.monotonic())
        return self._threads.run(work, gives_way=True)

    def _from_one_snapshot(self, environs: list[WSGIEnvironment], came_at: float) -> list[Answer]:
        """Each is a request of its own, with its own cookie, but their lobby is read once."""
        answers = []
        with shared_lease(self._shortcut.engine) as lease:
            for environ in environs:
                if streams.has_ended(environ):
                    answers.append(_answer(polls.nothing_new, environ))
                    continue
                answers.append(answer := self._in_time(environ, came_at))
                if answer[0]["status"] >= 500:  # The transaction may be what has failed.
                    lease.end()
        return answers

    def _in_a_thread(self, environ: WSGIEnvironment) -> "asyncio.Future[Answer]":
        if environ["REQUEST_METHOD"] == "POST":
            return self._threads.run(partial(_answer, self._site, environ), is_form=True)
        return self._threads.run(partial(self._in_time, environ, time.monotonic()))

    def _in_time(self, environ: WSGIEnvironment, came_at: float) -> Answer:
        is_late = time.monotonic() - came_at > LONGEST_QUEUE_SECONDS
        return _answer(turnstile.put_off if is_late else self._site, environ)

    async def _unless_given_up(
        self, answer: "asyncio.Future[Answer]", receive: Receive
    ) -> Answer | None:
        is_long = self.longest_wait() >= LONG_QUEUE_SECONDS
        if not (is_long or self._threads.form_has_waited(LONG_QUEUE_SECONDS)):
            return await answer
        gone = asyncio.create_task(streams.gone(receive))
        either: list[asyncio.Future[Any]] = [answer, gone]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        gone.cancel()
        return None if answer.cancel() else answer.result()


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
        turnstile.HAS_A_PLACE: True,
    }
    for name, value in scope["headers"]:
        if value and (key := _key_of(name)):
            text, comma = value.decode("latin-1"), "; " if key == "HTTP_COOKIE" else ","
            environ[key] = f"{environ[key]}{comma}{text}" if key in environ else text
    return environ


@lru_cache(maxsize=64)
def _key_of(header: bytes) -> str | None:
    if b"_" in header:  # WSGI could not tell X_Forwarded_For from X-Forwarded-For.
        return None
    key = header.decode("latin-1").upper().replace("-", "_")
    return key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"


def _answer(site: WSGIApplication, environ: WSGIEnvironment) -> Answer:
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
