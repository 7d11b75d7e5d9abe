"""A phone's browser, cut down to what costs the server something. A thousand fit in one process."""

import asyncio
import re
import time
import zlib
from collections import Counter, defaultdict
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass, field
from html import unescape
from typing import Any
from urllib.parse import urlencode

from bench.kit.stream import events

TIMEOUT_SECONDS = 10
RETRY_SECONDS = 1.5
"""Both as the site's script has them."""

_FORM = re.compile(r"<form ([^>]*)>(.*?)</form>", re.S)
_HIDDEN = re.compile(r'<input type="hidden" name="(\w+)" value="([^"]*)"')


@dataclass
class Tally:
    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """How long each answer took, by kind of request."""
    errors: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class Answer:
    status: int
    headers: dict[str, str]
    html: str

    def find(self, pattern: str) -> str | None:
        found = re.search(pattern, self.html)
        return unescape(found[1]) if found else None

    def form(self, label: str) -> tuple[str, dict[str, str]] | None:
        """The address and hidden fields of the form that has this button."""
        for attributes, inside in _FORM.findall(self.html) if f">{label}<" in self.html else ():
            if f">{label}</button>" in inside:
                action = attributes.partition('action="')[2].partition('"')[0]
                return unescape(action), {k: unescape(v) for k, v in _HIDDEN.findall(inside)}
        return None


class Browser:
    def __init__(self, port: int, tally: Tally) -> None:
        self.port, self.tally = port, tally
        self.source = "127.0.0.1"
        """The loopback address that it comes from."""
        self._stream: AsyncGenerator[dict[str, Any]] | None = None
        self.bytes_moved = 0
        self.cookie = ""
        self._answered_at = time.perf_counter()
        self._connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def visit(self, url: str) -> Answer:
        return await self.ask("page", url, is_htmx=False)

    async def press(
        self, page: Answer, label: str, *, is_htmx: bool = True, **typed: str
    ) -> Answer:
        form = page.form(label)
        assert form, f"No button {label} on: {page.html[-600:]}"
        return await self.ask(label, form[0], form[1] | typed, is_htmx=is_htmx)

    async def ask(
        self, kind: str, url: str, form: dict[str, str] | None = None, *, is_htmx: bool = True
    ) -> Answer:
        """Tries until it is answered, and follows redirects. Failures count in its time too."""
        await self._stop_listening()
        began = time.perf_counter()
        idle = f"after {began - self._answered_at:.0f} s idle"
        while True:
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    answer = await self._exchange(url, form, is_htmx)
            except (OSError, EOFError) as error:
                self.tally.errors[f"{kind}: {type(error).__name__}, {idle}"] += 1
                self.close()
            else:
                name = "unchanged poll" if (kind, answer.status) == ("poll", 204) else kind
                self._answered_at = time.perf_counter()
                if answer.status >= 400:
                    self.tally.errors[f"{kind}: {answer.status}"] += 1
                if answer.status < 500:
                    self.tally.seconds[name].append(self._answered_at - began)
                    onward = answer.headers.get("hx-redirect") or answer.headers.get("location")
                    return await self.visit(onward) if onward else answer
            await asyncio.sleep(RETRY_SECONDS)

    async def listen(self, poll: str) -> Answer | None:
        """The next answer of a stream, which stays open. None calls for a plain poll."""
        request = self.request(poll, None, is_htmx=False)
        self._stream = self._stream or events(self.port, self.source, request)
        with suppress(OSError, EOFError, StopAsyncIteration):
            while "again" not in (event := await anext(self._stream)):
                if "html" in event:
                    return Answer(200, {}, event["html"])
            await self._stop_listening()
            return await self.listen(poll)
        await self._stop_listening()
        return None

    async def _stop_listening(self) -> None:
        if self._stream:
            await self._stream.aclose()
        self._stream = None

    def close(self) -> None:
        if self._connection:
            self._connection[1].close()
        self._connection = None

    def request(self, url: str, form: dict[str, str] | None, is_htmx: bool) -> bytes:
        body = urlencode(form or {})
        lines = [
            f"{'GET' if form is None else 'POST'} {url} HTTP/1.1",
            f"Host: 127.0.0.1:{self.port}",
        ]
        lines += [
            "Accept-Encoding: gzip",
            f"Cookie: {self.cookie}",
            *["HX-Request: true"] * is_htmx,
        ]
        if form is not None:
            lines += [
                "Content-Type: application/x-www-form-urlencoded",
                f"Content-Length: {len(body)}",
            ]
        return "\r\n".join([*lines, "", body]).encode()

    async def _exchange(self, url: str, form: dict[str, str] | None, is_htmx: bool) -> Answer:
        if self._connection and self._connection[0].at_eof():
            self.close()  # The server has let an idle connection go.
        self._connection = self._connection or await asyncio.open_connection(
            "127.0.0.1", self.port, local_addr=(self.source, 0)
        )
        reader, writer = self._connection
        request = self.request(url, form, is_htmx)
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        status, *lines = head.decode("latin-1").split("\r\n")
        headers = {
            name.lower(): value for name, _, value in (line.partition(": ") for line in lines)
        }
        body = await reader.readexactly(int(headers.get("content-length", 0)))
        self.bytes_moved += len(request) + len(head) + len(body)
        self.cookie = headers.get("set-cookie", self.cookie).partition(";")[0]
        if headers.get("content-encoding") == "gzip":
            body = zlib.decompress(body, wbits=31)
        return Answer(int(status.split()[1]), headers, body.decode())
