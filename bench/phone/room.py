"""A room or a party, and its show: the bytes of one player, and how soon a step is on a screen."""

import asyncio
import time

from playwright.async_api import Browser

from bench.kit import browser as plain
from bench.kit.handset import LATENCY_MS, handset
from bench.kit.players import PARTY, Crowd, Pace
from bench.phone.figures import figures, note_bytes
from bench.phone.turn import TAPS, paint

STEP_SECONDS = (2.5, 3.5)
"""From one Next to another."""
TIMED_STEPS = 15
HURRIED = Pace(reacting=(0, 0.1), looking=0, painting=(0, 0.1))


class Company(Crowd):
    """A room's players, who may keep a seat for the phone. Their host leads the whole show."""

    def __init__(self, port: int, seed: int, pace: Pace, phones_seat: int | None = None) -> None:
        super().__init__(port, pace)
        self.rng.seed(seed)
        self._phones_seat = phones_seat
        self.invitation: asyncio.Future[str] = asyncio.Future()
        self.show_is_on = asyncio.Event()
        self.asked_at: dict[str, float] = {}
        """When the host asked for each step, by its sighting's name."""

    async def _join(self, url: str, number: int, source: str = "127.0.0.1") -> None:
        if number == 1:
            self.invitation.set_result(url)
        if number != self._phones_seat:
            await super()._join(url, number, source)

    async def _step(
        self, browser: plain.Browser, page: plain.Answer, url: str, launches_at: int | None
    ) -> plain.Answer:
        if "data-show-step" not in page.html:
            return await super()._step(browser, page, url, launches_at)
        self.show_is_on.set()
        while launches_at and (form := page.form("Next")):
            await asyncio.sleep(self.rng.uniform(*STEP_SECONDS))
            self.asked_at[f"step {int(form[1]['step']) + 1}"] = time.time()
            page = await browser.press(page, "Next")
        return await asyncio.Future()  # There is no rematch.


async def room(browser: Browser, port: int, seed: int, size: int = 8) -> None:
    """From the invite link to the end of reading the reveal, after its show.

    The processor is not slowed: that changes no byte, and would take a core for each room.
    """
    company = Company(port, seed, pace := Pace(), phones_seat=1)
    what, rounds, settings = ("A room of 8", 8, {}) if size == 8 else ("A party of 40", 5, PARTY)
    others = asyncio.create_task(company.play_in_a_room(size, settings=settings))
    async with handset(browser, port, slowdown=1) as phone:
        await phone.open(await company.invitation)
        await phone.page.wait_for_load_state()
        await phone.taps("join")
        while (sight := await phone.sees("ready", "editor", "onward", "show")) != "show":
            if sight == "editor":
                await paint(phone, company.rng.uniform(*pace.painting))
            else:
                await asyncio.sleep(company.rng.uniform(*pace.reacting))
            await phone.taps(sight)
        note_bytes(f"{what}, until its show", phone)
        await phone.sees("show gone", patience=600)
        await asyncio.sleep(pace.reading_the_reveal)
        note_bytes(f"{what}, with its show", phone)
    others.cancel()
    assert len(phone.seen["painted"]) == rounds * TAPS, "The phone missed a round."
    figures[f"{what}, s to its show"].append(phone.seconds_to("show"))
    figures[f"{what}, s to its end"].append(phone.seconds_to("show gone"))
    figures[f"{what}, steps seen"].append(sum("step" in name for name in phone.seen))


async def steps(browser: Browser, port: int) -> None:
    """One screen at a time, since each slowed processor takes a core.

    Chromium delays only the start of an answer. So a whole round trip is added, for the way up
    from the host and the way down a stream.
    """
    company = Company(port, 1, HURRIED)
    others = asyncio.create_task(company.play_in_a_room())
    await company.show_is_on.wait()
    for what, path in (("a phone", ""), ("the TV", "/screen")):
        async with handset(browser, port, is_tv=bool(path)) as screen:
            await screen.open(company.invitation.result() + path)
            if not path:
                await screen.has_seen("join")
                await screen.taps("join")
            await screen.has_seen("show", "loaded")
            timed = [f"step {len(company.asked_at) + 2 + each}" for each in range(TIMED_STEPS)]
            await screen.sees(timed[-1])
        figures[f"The host's Next until it is on {what}, s"] += [
            (screen.seen[step][0] + LATENCY_MS) / 1000 - company.asked_at[step] for step in timed
        ]
    others.cancel()
