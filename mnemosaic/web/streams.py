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

from mnemosaic.web.packing import Packer, takes_gzip
from mnemosaic.web.polls import HAS_CHANGED, IS_STREAMED, NEXT_POLL, Claim, Shortcut

LOOK_SECONDS = 0.2
SIGN_OF_LIFE_SECONDS = 1.0
REST_SECONDS = 0.8
"""After an answer. With the next look, a stream then costs Flask no more than a poll a second."""
LONGEST_SECONDS = 20.0
"""A phone that vanishes without a word counts as present until then. Caddy's file allows 30."""
MOST_STREAMS = 1000
"""In one process. Further phones make plain polls."""
MOST_TOGETHER = 8
"""A room. A tap that comes meanwhile waits for them all."""
_SENDING = "mnemosaic.sending"

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Answer = tuple[Message, bytes]
Ask = Callable[[list[WSGIEnvironment]], Awaitable[list[Answer]]]

_AS_A_POLL: WSGIEnvironment = {"HTTP_HX_REQUEST": "true", HAS_CHANGED: True, IS_STREAMED: True}
_json = json.JSONEncoder(ensure_ascii=False).encode


def is_asked_for(environ: WSGIEnvironment) -> bool:
    is_poll = environ["REQUEST_METHOD"] == "GET" and environ["PATH_INFO"].endswith("/poll")
    return bool(is_poll and environ.get("HTTP_ACCEPT") == "text/event-stream")


class Lookout:
    """Reads the stamps of all streams together, for as long as any waits."""

    def __init__(self, shortcut: Shortcut) -> None:
        self._shortcut = shortcut
        self._waiting: dict[asyncio.Future[bool], tuple[Claim, float, float]] = {}
        self._looking: asyncio.Task[None] | None = None

    async def sees_a_change(self, claim: Claim, not_before: float = 0) -> bool:
        """False when a sign of life is due, which so shows that the database answers too."""
        news: asyncio.Future[bool] = asyncio.Future()
        # All streams give theirs at one look, which costs less than a few at each.
        beat = round(time.monotonic() / SIGN_OF_LIFE_SECONDS) + 1
        self._waiting[news] = claim, not_before, beat * SIGN_OF_LIFE_SECONDS
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._look())
        try:
            return await news
        finally:
            del self._waiting[news]

    async def _look(self) -> None:
        while waiting := self._waiting.copy():
            claims = {claim for claim, _, _ in waiting.values()}
            try:
                unchanged = await self._unchanged(claims)
            except Exception:  # It will go wrong again in Flask, which reports it properly.
                unchanged = set()
            now = time.monotonic()
            for news, (claim, not_before, sign_at) in waiting.items():
                is_news = claim not in unchanged and not_before <= now
                if (is_news or sign_at <= now) and not news.done():
                    news.set_result(is_news)
            await asyncio.sleep(LOOK_SECONDS)

    async def _unchanged(self, claims: set[Claim]) -> set[Claim]:
        if self._shortcut.never_waits:
            return self._shortcut.unchanged(claims)
        return await asyncio.to_thread(self._shortcut.unchanged, claims)


def has_ended(poll: WSGIEnvironment) -> bool:
    """Whether the stream that asked for this poll is gone. Any thread may ask."""
    return _SENDING in poll and bool(poll[_SENDING].done())


class Gatherer:
    """One look finds a change for many streams of a lobby. Their polls are made together."""

    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self._gathering: dict[str, tuple[list[WSGIEnvironment], asyncio.Task[list[Answer]]]] = {}

    def add(self, poll: WSGIEnvironment) -> tuple[asyncio.Task[list[Answer]], int]:
        """The answers to come, and the place of this poll's among them."""
        batch = self._gathering.get(lobby := poll["PATH_INFO"])
        if batch is None or len(batch[0]) == MOST_TOGETHER:
            # The task starts once all the streams that this look has woken have come here.
            polls: list[WSGIEnvironment] = []
            batch = self._gathering[lobby] = polls, asyncio.create_task(self._ask_for(lobby, polls))
        batch[0].append(poll)
        return batch[1], len(batch[0]) - 1

    async def _ask_for(self, lobby: str, polls: list[WSGIEnvironment]) -> list[Answer]:
        self._gathering.pop(lobby, None)
        return await self._ask(polls)


class Streams:
    def __init__(self, shortcut: Shortcut, ask: Ask) -> None:
        self._shortcut = shortcut
        self._lookout, self._gatherer = Lookout(shortcut), Gatherer(ask)
        self._open = 0

    async def serve(self, environ: WSGIEnvironment, receive: Receive, send: Send) -> None:
        self._open += 1
        tasks = [asyncio.create_task(each) for each in (self._send(environ, send), gone(receive))]
        environ[_SENDING] = tasks[0]
        try:
            # A phone that reads nothing would keep the last event waiting for ever.
            ended, _ = await asyncio.wait(
                tasks, timeout=2 * LONGEST_SECONDS, return_when=asyncio.FIRST_COMPLETED
            )
            for task in ended:
                task.result()
        finally:
            self._open -= 1
            del environ[_SENDING]  # The two would be a cycle. Polls under way have their own copy.
            for task in tasks:
                task.cancel()

    async def _send(self, environ: WSGIEnvironment, send: Send) -> None:
        headers = [
            (b"content-type", b"text/event-stream"),
            (b"cache-control", b"no-store"),
            (b"x-accel-buffering", b"no"),  # For nginx.
        ]
        packer = None
        if takes_gzip(environ):
            packer = Packer()
            headers.append((b"content-encoding", b"gzip"))
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        async for event in self._events(environ):
            part = f"data:{_json(event) if event else '{}'}\n\n".encode()
            part = packer.pack(part) if packer else part
            await send({"type": "http.response.body", "body": part, "more_body": True})
        await send({"type": "http.response.body", "body": packer.end() if packer else b""})

    async def _events(self, environ: WSGIEnvironment) -> AsyncIterator[Message]:
        began, query, rested_at = time.monotonic(), environ["QUERY_STRING"], 0.0
        if self._open > MOST_STREAMS or not (claim := self._shortcut.claim_in(query)):
            return
        yield {}
        while time.monotonic() - began < LONGEST_SECONDS:
            if not await self._lookout.sees_a_change(claim, rested_at):
                yield {}
                continue
            answers, place = self._gatherer.add(
                poll := environ | _AS_A_POLL | {"QUERY_STRING": query}
            )
            # `wait` leaves the task to the other streams if this one ends.
            await asyncio.wait([answers], timeout=SIGN_OF_LIFE_SECONDS)
            if not answers.done():  # It is giving way to taps, which is no reason to doubt it.
                yield {}
                await asyncio.wait([answers])
            after_ms = int(1000 * (time.monotonic() - began))
            if not (news := _news(*answers.result()[place], after_ms)):
                return
            yield news
            del news, answers  # They may be whole reveals, and the next change may be far off.
            if not (claim := self._shortcut.claim_in(query := poll[NEXT_POLL])):
                return
            rested_at = time.monotonic() + REST_SECONDS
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
