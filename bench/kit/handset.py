"""A cheap phone on a bad network: Chromium, throttled, with nothing in its cache."""

import asyncio
import json
import os
import shutil
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import Browser, ConsoleMessage, Page, async_playwright

from bench.kit.wire import Wire, wire_to

BYTES_A_SECOND = 400_000 / 8
LATENCY_MS = 400
SLOWDOWN = 6
PATIENCE_SECONDS = 120
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
"""The first draws no window round a page, and so takes a third less CPU."""
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Handset:
    def __init__(self, page: Page, wire: Wire) -> None:
        self.page, self.wire = page, wire
        self.seen: defaultdict[str, list[float]] = defaultdict(list)
        """What sightings.js has reported, in milliseconds."""
        self._news: asyncio.Queue[str] = asyncio.Queue()
        page.on("console", self._note)

    def _note(self, message: ConsoleMessage) -> None:
        if message.type == "debug":
            sighting = json.loads(message.text)
            self.seen[sighting["name"]].append(sighting["ms"])
            self._news.put_nowait(sighting["name"])

    async def open(self, path: str) -> None:
        await self.page.goto(f"http://127.0.0.1:{self.wire.port}{path}", wait_until="commit")

    async def sees(self, *names: str, patience: float = PATIENCE_SECONDS) -> str:
        """Waits for the next of these sightings, and passes over any other."""
        async with asyncio.timeout(patience):
            while (name := await self._news.get()) not in names:
                pass
        return name

    async def has_seen(self, *names: str) -> None:
        """Waits until there has been each of these sightings."""
        while missing := set(names) - set(self.seen):
            await self.sees(*missing)

    async def taps(self, target: str) -> None:
        """A sighting's name, or a selector."""
        await self.page.touchscreen.tap(*await self.page.evaluate("at => middleOf(at)", target))

    def seconds_to(self, name: str) -> float:
        return (self.seen[name][0] - self.seen["began"][0]) / 1000


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    names = (os.environ.get("CHROMIUM", ""), *BROWSERS)
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        raise SystemExit("Chromium was not found. Install it, or name it in CHROMIUM.")
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=program, args=QUIET)


@asynccontextmanager
async def handset(
    browser: Browser,
    port: int,
    slowdown: int = SLOWDOWN,
    *,
    is_tv: bool = False,
    takes_brotli: bool = True,
    language: str = "en-GB",
) -> AsyncIterator[Handset]:
    width, height = (1280, 720) if is_tv else (360, 640)
    async with (
        wire_to(port) as wire,
        await browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=True,
            is_mobile=not is_tv,
            locale=language,
        ) as context,
    ):
        await context.add_init_script(path=Path(__file__).with_name("sightings.js"))
        page = await context.new_page()
        devtools = await context.new_cdp_session(page)
        await devtools.send("Network.enable")
        if not takes_brotli:
            await page.set_extra_http_headers({"Accept-Encoding": "gzip, deflate"})
        rates = dict.fromkeys(("downloadThroughput", "uploadThroughput"), BYTES_A_SECOND)
        await devtools.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": LATENCY_MS, **rates}
        )
        await asyncio.sleep(1)  # A new window is still starting, which no page should pay for.
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        yield Handset(page, wire)
