"""Three phones play a room and its rematch on a bad network: `python -m bench.shaky`.

At real speed, in about 4 minutes. Each phone's line is cut, loses answers or stalls at random, a
phone is locked now and then, and the server is killed once a game. It fails unless every copy in
the reveals is one that its player chose to send, and every such copy is there.
"""

import argparse
import asyncio
import signal
from collections import Counter
from contextlib import AsyncExitStack, suppress
from random import Random

from playwright.async_api import Browser, Error, Page

from bench.kit.handset import chromium
from bench.kit.postgresql import running_postgresql
from bench.kit.server import Server, serving

NAMES = ("Ann", "Bo", "Cy")
GAMES = 2
MOST_SECONDS = 600
LOCKED_SECONDS = 8
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
COPIES = """() => [...document.querySelectorAll(".drift > li:has(b bdi)")].map((link) => {
  const made = link.firstElementChild;
  const heading = link.closest("div").querySelectorAll("h2 > bdi");
  const title = made.dataset.role === "original" ? heading[1]?.textContent ?? "" : "";
  return [link.querySelector("b bdi").textContent, (made.dataset.grid ?? made.textContent) + title];
})"""

events: Counter[str] = Counter()


class Line:
    """A relay on loopback, whose state is "up", "cut", "deaf" or "stalled"."""

    def __init__(self, server_port: int) -> None:
        self._server_port, self.state = server_port, "up"

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            answers, requests = await asyncio.open_connection("127.0.0.1", self._server_port)
            up, down = ("cut",), ("cut", "deaf")
            await asyncio.gather(
                self._pump(reader, requests, up), self._pump(answers, writer, down)
            )
        writer.close()

    async def _pump(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, broken: tuple[str, ...]
    ) -> None:
        with suppress(OSError):
            while (chunk := await source.read(65536)) and self.state not in broken:
                while self.state == "stalled":
                    await asyncio.sleep(0.1)
                sink.write(chunk)
        sink.close()

    async def shake(self, rng: Random) -> None:
        while True:
            await asyncio.sleep(rng.uniform(1, 8))
            self.state = rng.choice(["cut", "deaf", "stalled"])
            events[f"line {self.state}"] += 1
            await asyncio.sleep(rng.uniform(0.5, 6))
            self.state = "up"


class Player:
    def __init__(self, name: str, page: Page, rng: Random) -> None:
        self.name, self.page, self.rng = name, page, rng
        self.sent: list[str] = []
        self.reveals: list[list[list[str]]] = []
        self.company: list[Player] = []

    async def play(self) -> None:
        """Looks at the screen, and does what it asks, once."""
        while len(self.reveals) < GAMES:
            await asyncio.sleep(self.rng.uniform(0.3, 1))
            with suppress(Error):  # The screen changed under the finger.
                await self._answer()

    async def _answer(self) -> None:
        page = self.page
        if await page.locator(".held").count():
            return
        if await self._taps("Skip this turn"):
            events["looks lost"] += 1
        elif await page.locator(".editor").count():
            await self._paint_and_send()
        elif await page.locator(".room-reveal").count():
            if (copies := await page.evaluate(COPIES)) not in self.reveals:
                self.reveals.append(copies)
            for label in ("Skip", "Rematch", "Go to the lobby") * (len(self.reveals) < GAMES):
                await self._taps(label)
        else:
            for label in ("Ready", "See the reveal", "Skip", "I am back"):
                await self._taps(label)
            have_read = all(len(each.reveals) >= len(self.reveals) for each in self.company)
            if have_read and await page.locator(".seats li").count() == len(NAMES):
                await self._taps("Launch")

    async def _taps(self, label: str) -> bool:
        target = self.page.locator(f"#page :is(a, button):text-is('{label}'):visible")
        if found := bool(await target.count()):
            await target.tap()
        return found

    async def _paint_and_send(self) -> None:
        is_painted = await self.page.locator("[name=grid]").count()
        for spot in self.rng.sample(range(25), 6 if is_painted else 0):
            await self.page.locator(f"[name=cell][value='{spot}']").tap()
            await asyncio.sleep(self.rng.uniform(0.3, 2))
            if self.rng.random() < 0.05:
                await self._lock()
        for words in await self.page.locator("[name=title], [name=guess]").all():
            await words.fill(f"Thing {self.rng.randrange(1000)}")
            await asyncio.sleep(self.rng.uniform(0.3, 6))
        fields = await self.page.locator("[data-answer]").all()
        copy = "".join([await field.input_value() for field in fields])
        if await self._taps("Send"):
            self.sent.append(copy)

    async def _lock(self) -> None:
        events["phones locked"] += 1
        devtools = await self.page.context.new_cdp_session(self.page)
        await self.page.evaluate(SET_HIDDEN, True)
        await devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
        await asyncio.sleep(LOCKED_SECONDS)
        await devtools.send("Page.setWebLifecycleState", {"state": "active"})
        await self.page.evaluate(SET_HIDDEN, False)


async def restart_in_each_game(server: Server, players: list[Player], rng: Random) -> None:
    for game in range(GAMES):
        while len(players[0].reveals) < game:
            await asyncio.sleep(1)
        await asyncio.sleep(rng.uniform(15, 45))
        await asyncio.to_thread(server.stop, signal.SIGKILL)
        await asyncio.sleep(rng.uniform(1, 10))
        await asyncio.to_thread(server.start)
        events["restarts"] += 1


async def seat(
    stack: AsyncExitStack, browser: Browser, line: Line, name: str, path: str, draws: bool = False
) -> tuple[Page, str]:
    relay = await stack.enter_async_context(await asyncio.start_server(line.carry, "127.0.0.1", 0))
    context = await browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True)
    page = await (await stack.enter_async_context(context)).new_page()
    page.on("dialog", lambda dialog: dialog.accept())
    page.on("pageerror", lambda error: events.update(["script errors"]))
    await page.goto(f"http://127.0.0.1:{relay.sockets[0].getsockname()[1]}{path}")
    await page.fill("[name=name]", name)
    for choice in ("draw", "party") * (draws and path == "/rooms/new"):
        await page.check(f"[value={choice}]")
    await page.tap(".actions .primary")
    code = await page.locator("data.code").get_attribute("value")
    page.set_default_timeout(3000)
    return page, f"/r/{code}"


async def play(server: Server, seed: int, draws: bool = False) -> list[Player]:
    rng, path, players = Random(seed), "/rooms/new", []
    async with chromium() as browser, AsyncExitStack() as stack:
        lines = [Line(server.port) for _ in NAMES]
        for name, line in zip(NAMES, lines, strict=True):
            page, path = await seat(stack, browser, line, name, path, draws)
            players.append(Player(name, page, Random(rng.random())))
            players[-1].company = players
        shaking = [asyncio.create_task(line.shake(Random(rng.random()))) for line in lines]
        try:
            async with asyncio.timeout(MOST_SECONDS):
                restarts = restart_in_each_game(server, players, rng)
                await asyncio.gather(restarts, *(player.play() for player in players))
        except TimeoutError:
            screens = [await player.page.inner_text("body") for player in players]
            raise SystemExit(f"The games did not end: {screens}") from None
        for task in shaking:
            task.cancel()
    return players


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--draw", action="store_true", help="play Draw, as a party")
    options = parser.parse_args()
    async with AsyncExitStack() as stack:
        database = stack.enter_context(running_postgresql()) if options.postgresql else None
        settings = {"MNEMOSAIC_DATABASE_URL": database.new_database()} if database else {}
        server = stack.enter_context(serving(None, **settings))
        players = await play(server, options.seed, options.draw)
    links = [(name, grid) for reveal in players[0].reveals for name, grid in reveal]
    shown = Counter(link for link in links if link[0] in NAMES)
    chosen = Counter((player.name, grid) for player in players for grid in player.sent)
    events.update({"copies sent": chosen.total(), "by the house": len(links) - shown.total()})
    print(", ".join(f"{what}: {count}" for what, count in sorted(events.items())))
    if shown != chosen or events["script errors"]:
        raise SystemExit(f"Not chosen: {list(shown - chosen)}. Lost: {list(chosen - shown)}.")


if __name__ == "__main__":
    asyncio.run(main())
