"""Answers a second for a poll, a lobby and a turn, against a bare Flask route on a like server."""

import asyncio
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask

from bench.kit.players import POLL, Crowd
from bench.kit.server import free_port, serving, wait_for_port
from mnemosaic.config import WEB_THREADS

CONNECTIONS = 16
SECONDS = 1.5
ROUNDS = 5
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)

bare = Flask(__name__)
bare.add_url_rule("/", "nothing", lambda: ("", 204))


@contextmanager
def serving_bare(processes: int) -> Iterator[int]:
    port = free_port()
    command = [sys.executable, "-m", "granian", "--interface=wsgi", "--log-level=error"]
    command += [f"--port={port}", f"--workers={processes}", f"--blocking-threads={WEB_THREADS}"]
    with subprocess.Popen([*command, "bench.rates:bare"]) as server:
        try:
            wait_for_port(port)
            yield port
        finally:
            server.terminate()


async def rate(port: int, request: bytes, status: int) -> float:
    async def ask_again_and_again() -> int:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        answers = 0
        while time.perf_counter() < began + SECONDS:
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            assert int(head[9:12]) == status, head
            if length := _LENGTH.search(head):
                await reader.readexactly(int(length[1]))
            answers += 1
        writer.close()
        return answers

    began = time.perf_counter()
    answers = await asyncio.gather(*(ask_again_and_again() for _ in range(CONNECTIONS)))
    return sum(answers) / (time.perf_counter() - began)


async def one_round(port: int, bare_port: int) -> dict[str, float]:
    browser = Crowd(port).browser()
    lobby = await browser.press(await browser.visit("/rooms/new"), "Create room", is_htmx=False)
    poll = lobby.find(POLL) or ""
    ready = await browser.press(await browser.visit("/train"), "Start training", is_htmx=False)
    turn = ready.find(r'action="(/turns/\d+)/ready') or ""
    rates = {
        "Bare route": await rate(bare_port, browser.request("/", None, True), 204),
        "Unchanged poll": await rate(port, browser.request(poll, None, True), 204),
        "Lobby": await rate(port, browser.request(poll.partition("/poll")[0], None, False), 200),
        "Ready page": await rate(port, browser.request(turn, None, False), 200),
    }
    await browser.press(ready, "Ready")
    return rates | {"Editor": await rate(port, browser.request(turn, None, False), 200)}


def main() -> None:
    with serving() as server, serving_bare(server.settings.web_processes) as bare_port:
        _, *rounds = (asyncio.run(one_round(server.port, bare_port)) for _ in range(ROUNDS + 1))
    for name in rounds[0]:
        median = statistics.median(each[name] for each in rounds)
        of_bare, of_lobby = (
            statistics.median(each[name] / each[other] for each in rounds)
            for other in ("Bare route", "Lobby")
        )
        print(
            f"{name:16}{median:7.0f} a second{of_bare:7.3f} times bare{of_lobby:7.1f} times lobby"
        )


if __name__ == "__main__":
    main()
