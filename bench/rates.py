"""Answers a second for a poll, a lobby and a turn, against a bare Flask route. It needs wrk."""

import asyncio
import re
import shutil
import statistics
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from bench.kit.players import POLL, Crowd
from bench.kit.server import free_port, serving, wait_for_port
from mnemosaic.config import WEB_THREADS

ROUNDS = 5
_TOKEN = r'csrf_token" value="([^"]+)'

_bare = Flask(__name__)
_bare.add_url_rule("/flask", "nothing", lambda: ("", 204))


def yardsticks(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    """Flask doing nothing, and the server's own limit: not even Flask."""
    if environ["PATH_INFO"] == "/flask":
        return _bare(environ, start_response)
    start_response("204 No Content", [])
    return []


@contextmanager
def serving_yardsticks(processes: int) -> Iterator[int]:
    port = free_port()
    command = [sys.executable, "-m", "granian", "--interface=wsgi", "--log-level=error"]
    command += [f"--port={port}", f"--workers={processes}", f"--blocking-threads={WEB_THREADS}"]
    with subprocess.Popen([*command, "bench.rates:yardsticks"]) as server:
        try:
            wait_for_port(port)
            yield port
        finally:
            server.terminate()


def rate(port: int, path: str, *headers: str) -> float:
    command = ["wrk", "--threads=1", "--connections=32", "--duration=2s"]
    command += [f"--header={each}" for each in ("Accept-Encoding: gzip", *headers)]
    report = subprocess.check_output([*command, f"http://127.0.0.1:{port}{path}"], text=True)
    assert not re.search("Non-2xx|Socket errors", report), report
    return float(re.findall(r"Requests/sec: +([\d.]+)", report)[0])


async def one_round(port: int, bare_port: int) -> dict[str, float]:
    """In a room of one player and the house."""
    browser = Crowd(port).browser()
    lobby = await browser.press(await browser.visit("/rooms/new"), "Create room", is_htmx=False)
    poll, cookie = lobby.find(POLL) or "", f"Cookie: {browser.cookie}"

    async def page_rate(path: str, button: str) -> float:
        found = rate(port, path, cookie)
        assert (await browser.visit(path)).form(button), f"{path} was not the page to measure"
        return found

    rates = {
        "No Flask": rate(bare_port, "/", cookie),
        "Bare route": rate(bare_port, "/flask", cookie),
        "Unchanged poll": rate(port, poll, cookie, "HX-Request: true"),
    }
    assert (await browser.ask("poll", poll)).status == 204
    rates["Lobby"] = await page_rate(poll.partition("/poll")[0], "Launch")
    ready = await browser.ask("page", "/rooms/solo", {"csrf_token": lobby.find(_TOKEN) or ""})
    turn = ready.find(r'action="(/turns/\d+)/ready') or ""
    rates["Ready page"] = await page_rate(turn, "Ready")
    await browser.press(ready, "Ready")
    return rates | {"Editor": await page_rate(turn, "Send")}


def main() -> None:
    if not shutil.which("wrk"):
        raise SystemExit("wrk was not found. Install it from the system's packages.")
    with serving() as server, serving_yardsticks(server.settings.web_processes) as bare_port:
        _, *rounds = (asyncio.run(one_round(server.port, bare_port)) for _ in range(ROUNDS + 1))
    print(f"{'':16}{'a second':>10}{'of bare':>10}{'of lobby':>10}")
    for name in rounds[0]:
        median = statistics.median(each[name] for each in rounds)
        of_bare, of_lobby = (
            statistics.median(each[name] / each[other] for each in rounds)
            for other in ("Bare route", "Lobby")
        )
        print(f"{name:16}{median:10.0f}{of_bare:10.3f}{of_lobby:10.1f}")


if __name__ == "__main__":
    main()
