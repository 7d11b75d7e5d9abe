"""The site on a slow phone: `python -m bench.phone [invite] [turn] [room]`. About 7 minutes."""

import argparse
import asyncio
from collections import defaultdict
from statistics import median

from playwright.async_api import Browser

from bench.kit.handset import Handset, chromium, handset
from bench.kit.players import Crowd
from bench.kit.server import serving

ONE_LINE = b'<!doctype html><p class="pinned"><button class="primary">Join</button>'
TAPS = 12
SHORTEST_TIMED_MS = 16
"""The browser does not report a tap that is faster."""
ROOMS = 3
INVITATIONS: list[tuple[str, str, str, dict[str, str], bool]] = [
    ("Room", "/rooms/new", "Create room", {}, False),
    ("Room, waiting for the scripts", "/rooms/new", "Create room", {}, True),
    ("Advent", "/matches/new", "Create match", {"game": "advent"}, False),
]
"""The last field: whether Join waits until the page has loaded. Advent is the heaviest game."""

figures: defaultdict[str, list[float]] = defaultdict(list)


class Company(Crowd):
    """A room's players, who keep one seat for the phone."""

    def __init__(self, port: int, seed: int = 1) -> None:
        super().__init__(port)
        self.rng.seed(seed)
        self.invitation: asyncio.Future[str] = asyncio.Future()

    async def _join(self, url: str, number: int) -> None:
        if number == 1:
            self.invitation.set_result(url)
        else:
            await super()._join(url, number)


async def answer_one_line(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    await reader.read(65536)
    writer.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + ONE_LINE)
    writer.close()


def note_bytes(what: str, phone: Handset) -> None:
    figures[f"{what}, kB both ways"].append(phone.wire.moved.total() / 1000)
    figures[f"{what}, kB received"].append(phone.wire.moved["down"] / 1000)


async def invite(browser: Browser, port: int) -> None:
    async with (
        await asyncio.start_server(answer_one_line, "127.0.0.1", 0) as static,
        handset(browser, static.sockets[0].getsockname()[1]) as phone,
    ):
        await phone.open("/")
        await phone.sees("join")
    figures["A one-line static page, s"].append(static_seconds := phone.seconds_to("join"))

    for what, form, button, choices, is_patient in INVITATIONS:
        host = Crowd(port).browser()
        lobby = await host.press(await host.visit(form), button, is_htmx=False, **choices)
        host.close()
        async with handset(browser, port) as phone:
            await phone.open(lobby.find(r'readonly value="http://[^/]+([^"]+)"') or "")
            await phone.sees("join")
            if is_patient:
                await phone.page.wait_for_load_state()
            await phone.taps("join")
            await phone.sees("seated")
            await phone.page.wait_for_load_state()
            await asyncio.sleep(0.3)  # The icon is asked for last, and the first poll after 1 s.
            note_bytes(f"{what}: seated", phone)
        figures[f"{what}: seated, s"].append(phone.seconds_to("seated"))
        figures[f"{what}: Join button, s"].append(join := phone.seconds_to("join"))
        figures[f"{what}: Join button over the static page"].append(join / static_seconds)


async def paint(phone: Handset, seconds: float) -> None:
    for spot in range(TAPS):
        await asyncio.sleep(seconds / TAPS)
        await phone.taps(f"[name=cell][value='{2 * spot}']")
        await phone.sees("painted")


async def turn(browser: Browser, port: int) -> None:
    """At level 3, whose grid is the largest."""
    for variant, seconds in (("standard", 5), ("flash", 2)):
        async with handset(browser, port) as phone:
            await phone.open("/train")
            await phone.page.wait_for_load_state()
            for choice in ("[name=level][value='3']", f"[value={variant}]", ".actions .primary"):
                await phone.taps(choice)
            await phone.sees("ready")
            await phone.page.wait_for_load_state()
            await phone.taps("ready")
            await phone.sees("editor")
            await paint(phone, seconds=6)
            await asyncio.sleep(0.5)  # For the report of the last tap.
        shown_ms = phone.seen["mosaic gone"][0] - phone.seen["mosaic"][0]
        figures[f"A {seconds} s mosaic is on screen, ms"].append(shown_ms)
        taps = phone.seen["slow tap"]
        figures["Tap to painted cell, ms"] += taps + [SHORTEST_TIMED_MS] * (TAPS - len(taps))


async def room(browser: Browser, port: int, seed: int) -> None:
    """From the invite link to the end of reading the reveal.

    The processor is not slowed: that changes no byte, and would take a core for each room.
    """
    company = Company(port, seed)
    pace, rng = company.pace, company.rng
    others = asyncio.create_task(company.play_in_a_room())
    async with handset(browser, port, slowdown=1) as phone:
        await phone.open(await company.invitation)
        await phone.page.wait_for_load_state()
        await phone.taps("join")
        while (sight := await phone.sees("ready", "editor", "onward", "reveal")) != "reveal":
            if sight == "editor":
                await paint(phone, rng.uniform(*pace.painting))
            else:
                await asyncio.sleep(rng.uniform(*pace.reacting))
            await phone.taps(sight)
        await asyncio.sleep(pace.reading_the_reveal)
        note_bytes("A room of 8", phone)
    others.cancel()
    assert len(phone.seen["painted"]) == 8 * TAPS, "The phone missed a round."
    figures["A room of 8, s to the reveal"].append(phone.seconds_to("reveal"))


async def measure(port: int, parts: list[str], runs: int) -> None:
    async with chromium() as browser:
        for part in (invite, turn):
            if part.__name__ in parts:
                before = dict(figures)
                await part(browser, port)  # The server compiles its templates.
                figures.clear()
                figures.update(before)
                for _ in range(runs):
                    await part(browser, port)
        if "room" in parts:
            await asyncio.gather(*(room(browser, port, seed) for seed in range(ROOMS)))


def main() -> None:
    parts = ["invite", "turn", "room"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=parts)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part named {unknown.pop()}")
    with serving() as server:
        asyncio.run(measure(server.port, options.parts, options.runs))
    print(f"{'':64}{'median':>9}{'least':>9}{'most':>9}{'of':>5}")
    for what, values in figures.items():
        print(f"{what:64}{median(values):9.2f}{min(values):9.2f}{max(values):9.2f}{len(values):5}")


if __name__ == "__main__":
    main()
