"""A poll as a stream of events: the server polls on the phone's behalf, and sends each answer.

Headers are most of what a poll costs, and one panel is much like the last. A stream pays for its
headers once, and compresses each answer against those before it. It holds no thread.

Each event is JSON: `{}` as a sign of life, an answer with its `target`, or `again` at the end. A
stream that ends in any other way has the script make the plain poll, which can say what is wrong.
"""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any
from wsgiref.types import WSGIEnvironment

from werkzeug.http import parse_accept_header

from mnemosaic.web.packing import Packer
from mnemosaic.web.polls import NEXT_POLL, Claim, Shortcut

LOOK_SECONDS = 0.2
SIGN_OF_LIFE_SECONDS = 1.0
REST_SECONDS = 0.8
"""After an answer. With the next look, a stream then costs Flask no more than a poll a second."""
LONGEST_SECONDS = 20.0
"""A phone that vanishes without a word counts as present until then. Caddy's file allows 30."""
MOST_STREAMS = 1000
"""In one process. Further phones make plain polls."""

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Ask = Callable[[WSGIEnvironment], Awaitable[tuple[Message, bytes]]]


def is_asked_for(environ: WSGIEnvironment) -> bool:
    is_poll = environ["REQUEST_METHOD"] == "GET" and environ["PATH_INFO"].endswith("/poll")
    return bool(is_poll and environ.get("HTTP_ACCEPT") == "text/event-stream")


class Lookout:
    """Reads the stamps of all streams together, for as long as any waits."""

    def __init__(self, shortcut: Shortcut) -> None:
        self._shortcut = shortcut
        self._waiting: dict[asyncio.Future[bool], tuple[Claim, float]] = {}
        self._looking: asyncio.Task[None] | None = None

    async def sees_a_change(self, claim: Claim) -> bool:
        """False when a sign of life is due, which so shows that the database answers too."""
        news: asyncio.Future[bool] = asyncio.Future()
        self._waiting[news] = claim, time.monotonic() + SIGN_OF_LIFE_SECONDS
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._look())
        try:
            return await news
        finally:
            del self._waiting[news]

    async def _look(self) -> None:
        while waiting := self._waiting.copy():
            claims = {claim for claim, _ in waiting.values()}
            try:
                unchanged = await self._unchanged(claims)
            except Exception:  # It will go wrong again in Flask, which reports it properly.
                unchanged = set()
            now = time.monotonic()
            for news, (claim, due) in waiting.items():
                if not news.done() and (claim not in unchanged or due <= now):
                    news.set_result(claim not in unchanged)
            await asyncio.sleep(LOOK_SECONDS)

    async def _unchanged(self, claims: set[Claim]) -> set[Claim]:
        if self._shortcut.never_waits:
            return self._shortcut.unchanged(claims)
        return await asyncio.to_thread(self._shortcut.unchanged, claims)


class Streams:
    def __init__(self, shortcut: Shortcut, ask: Ask) -> None:
        self._shortcut, self._ask = shortcut, ask
        self._lookout = Lookout(shortcut)
        self._open = 0

    async def serve(self, environ: WSGIEnvironment, receive: Receive, send: Send) -> None:
        self._open += 1
        tasks = [asyncio.create_task(each) for each in (self._send(environ, send), gone(receive))]
        try:
            # A phone that reads nothing would keep the last event waiting for ever.
            ended, _ = await asyncio.wait(
                tasks, timeout=2 * LONGEST_SECONDS, return_when=asyncio.FIRST_COMPLETED
            )
            for task in ended:
                task.result()
        finally:
            self._open -= 1
            for task in tasks:
                task.cancel()

    async def _send(self, environ: WSGIEnvironment, send: Send) -> None:
        headers = [
            (b"content-type", b"text/event-stream"),
            (b"cache-control", b"no-store"),
            (b"x-accel-buffering", b"no"),  # For nginx.
        ]
        packer = None
        if parse_accept_header(environ.get("HTTP_ACCEPT_ENCODING"))["gzip"]:
            packer = Packer()
            headers.append((b"content-encoding", b"gzip"))
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        async for event in self._events(environ):
            part = f"data:{json.dumps(event, ensure_ascii=False)}\n\n".encode()
            part = packer.pack(part) if packer else part
            await send({"type": "http.response.body", "body": part, "more_body": True})
        await send({"type": "http.response.body", "body": packer.end() if packer else b""})

    async def _events(self, environ: WSGIEnvironment) -> AsyncIterator[Message]:
        began, query = time.monotonic(), environ["QUERY_STRING"]
        if self._open > MOST_STREAMS or not (claim := self._shortcut.claim_in(query)):
            return
        yield {}
        while time.monotonic() - began < LONGEST_SECONDS:
            if not await self._lookout.sees_a_change(claim):
                yield {}
                continue
            after_ms = int(1000 * (time.monotonic() - began))
            plain = {"QUERY_STRING": query, "HTTP_HX_REQUEST": "true", "HTTP_ACCEPT_ENCODING": ""}
            poll = environ | plain
            if not (news := _news(*await self._ask(poll), after_ms)):
                return
            yield news
            del news  # It may be a whole reveal, and the next change may be far off.
            if not (claim := self._shortcut.claim_in(query := poll[NEXT_POLL])):
                return
            await asyncio.sleep(REST_SECONDS)
        yield {"again": True}


def _news(head: Message, body: bytes, after_ms: int) -> Message | None:
    headers = {name.lower(): value for name, value in head["headers"]}
    if head["status"] != 200 or b"set-cookie" in headers:
        return None
    target = headers.get(b"hx-retarget", b"#panel").decode()
    language = headers.get(b"content-language", b"").decode()
    return {"target": target, "html": body.decode(), "after": after_ms, "lang": language}


async def gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
