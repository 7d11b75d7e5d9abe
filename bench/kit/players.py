"""People in rooms. They send what the site's script would send, when it would."""

import asyncio
import re
import time
from dataclasses import dataclass, field
from random import Random

from bench.kit.browser import Answer, Browser, Tally

DRAFT_SECONDS = 5
STEP_SECONDS = 3
PARTY = {"size": "party"}
_CODE = r'class="code" value="([A-Z]+)"'
_STEP = r'data-show-step="(\d+)"'
POLL = r'data-poll hx-get="([^"]+)"'


@dataclass(frozen=True)
class Pace:
    """In seconds. The slowest of eight ends a round, which makes one last about 25 s."""

    reacting: tuple[float, float] = (0.3, 1.5)
    looking: float = 5
    painting: tuple[float, float] = (9, 19)
    reading_the_reveal: float = 20
    """The host taps through the show for this long, and then skips the rest."""
    watches_the_whole_show: bool = False


@dataclass
class Crowd:
    port: int
    pace: Pace = field(default_factory=Pace)
    tally: Tally = field(default_factory=Tally)
    rng: Random = field(default_factory=lambda: Random(1))
    acknowledged: dict[int, str] = field(default_factory=dict)
    """The copies that the site said it had, by turn."""
    missed_turns: int = 0
    """Those that were over before their copy came."""
    streams: bool = False
    """Whether phones ask for a stream where the page offers one, as its script does."""
    rooms: int = 0
    steps_late: list[float] = field(default_factory=list)
    """Seconds from a host's Next until its step is on another phone."""
    _nexts: dict[tuple[str, str], float] = field(default_factory=dict)
    _has_shows: bool = False

    def browser(self) -> Browser:
        return Browser(self.port, self.tally)

    async def play_in_a_room(
        self, size: int = 8, delay: float = 0, settings: dict[str, str] | None = None
    ) -> None:
        """Game after game, until it is cancelled."""
        await asyncio.sleep(delay)
        host, self.rooms = self.browser(), self.rooms + 1
        host.source = f"127.1.{self.rooms // 250}.{self.rooms % 250 + 1}"  # Each has its own line.
        form = await host.visit("/rooms/new")
        lobby = await host.press(form, "Create room", is_htmx=False, **settings or {})
        url = f"/r/{lobby.find(_CODE)}"
        guests = (self._join(url, number, host.source) for number in range(1, size))
        await asyncio.gather(self._sit(host, lobby, url, size), *guests)

    async def play_a_turn(self, browser: Browser, ready: Answer) -> Answer:
        """From Ready to the result."""
        await asyncio.sleep(self.rng.uniform(*self.pace.reacting))
        page = await browser.press(ready, "Ready")
        if (form := page.form("Send")) is None:
            self.missed_turns += 1
            return page
        turn, fields = form[0].removesuffix("/send"), form[1]
        mosaic = page.find(r'data-grid="([^"]+)" data-role="mosaic"')
        # A mosaic that was lost with its answer is not shown again, and the player must guess.
        fields["grid"] = mosaic or "b" + fields["grid"][1:]
        await asyncio.sleep(self.pace.looking)
        await browser.ask("hidden", f"{turn}/hidden", fields)
        left = self.rng.uniform(*self.pace.painting)
        pause = min(1.0, left / 2)  # Until the first tap.
        while left > pause:
            await asyncio.sleep(pause)
            await browser.ask(
                "draft", f"{turn}/draft", fields | {"grid": self._begun(fields["grid"])}
            )
            left, pause = left - pause, DRAFT_SECONDS
        await asyncio.sleep(left)
        result = await browser.ask("Send", form[0], fields)
        if result.find(r'data-grid="([^"]+)" data-role="copy"') == fields["grid"]:
            self.acknowledged[int(turn.rpartition("/")[2])] = fields["grid"]
        else:
            self.missed_turns += 1
        return result

    def _begun(self, grid: str) -> str:
        """Never the finished copy, so that a draft cannot pass for a copy that was lost."""
        cells = list(re.finditer(r"[byrg][ox]?", grid))
        cell = self.rng.choice(cells)
        return f"{grid[: cell.start()]}.{grid[cell.end() :]}"

    async def _join(self, url: str, number: int, source: str = "127.0.0.1") -> None:
        browser = self.browser()
        browser.source = source
        await asyncio.sleep(self.rng.uniform(0, 2))
        lobby = await browser.press(await browser.visit(url), "Join", name=f"Guest {number}")
        await self._sit(browser, lobby, url, None)

    async def _sit(self, browser: Browser, page: Answer, url: str, launches_at: int | None) -> None:
        try:
            while True:
                step, page = page.find(_STEP), await self._step(browser, page, url, launches_at)
                if step and page.find(_STEP) != step and (tapped := self._nexts.get((url, step))):
                    self.steps_late += [] if launches_at else [time.perf_counter() - tapped]
        finally:
            browser.close()

    async def _lead_the_show(self, browser: Browser, show: Answer, url: str) -> Answer:
        page, left, self._has_shows = show, self.pace.reading_the_reveal, True
        while page.form("Next") and (left > STEP_SECONDS or self.pace.watches_the_whole_show):
            await asyncio.sleep(STEP_SECONDS)
            self._nexts[url, page.find(_STEP) or ""] = time.perf_counter()
            page, left = await browser.press(page, "Next"), left - STEP_SECONDS
        await asyncio.sleep(left)
        return await browser.press(show, "Skip")

    async def _read_the_reveal(self, browser: Browser, page: Answer) -> None:
        """On a release that has no show. The page polls meanwhile, or its host would be away."""
        poll, left = page.find(POLL), self.pace.reading_the_reveal
        while poll and left >= (seconds := _poll_seconds(page)):
            await asyncio.sleep(seconds)
            poll, left = (await browser.ask("poll", poll)).find(POLL) or poll, left - seconds
        await asyncio.sleep(left)

    async def _step(
        self, browser: Browser, page: Answer, url: str, launches_at: int | None
    ) -> Answer:
        if page.form("Ready"):
            return await self.play_a_turn(browser, page)
        if launches_at and f">{launches_at} of " in page.html:
            self._nexts = {key: at for key, at in self._nexts.items() if key[0] != url}
            return await browser.press(await browser.visit(url), "Launch")
        if launches_at and page.form("Skip"):
            return await self._lead_the_show(browser, page, url)
        if launches_at and page.form("Rematch"):
            if not self._has_shows:
                await self._read_the_reveal(browser, page)
            await asyncio.sleep(self.rng.uniform(*self.pace.reacting))
            return await browser.press(page, "Rematch")
        poll = page.find(POLL)
        if poll is None or "See the reveal" in page.html or "Go to the lobby" in page.html:
            await asyncio.sleep(self.rng.uniform(*self.pace.reacting))
            return await browser.visit(url)
        if self.streams and "data-stream" in page.html and (news := await browser.listen(poll)):
            return news
        while True:
            await asyncio.sleep(_poll_seconds(page))
            if (answer := await browser.ask("poll", poll)).status != 204:
                return answer


def _poll_seconds(page: Answer) -> int:
    return int(page.find(r'"every (\d+)s') or 1)
