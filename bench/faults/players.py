"""Hasty people in rooms, duels and matches, who remember all that the site has acknowledged."""

import asyncio
import re
import time
from dataclasses import dataclass, field
from html import unescape
from itertools import cycle
from typing import NamedTuple

from bench.kit.browser import Answer, Browser
from bench.kit.players import PARTY, Crowd, Pace

ROOM_SIZE, PARTY_SIZE = 3, 5
"""Five is the smallest party whose last player is hurried."""
PACE = Pace(reacting=(0.2, 0.8), looking=0.5, painting=(0.5, 1.5), reading_the_reveal=1.5)
GAMES = ("soul", "pathcat", "advent")
STAKE = 10
_MOSAIC = r'data-grid="([^"]+)" data-role="mosaic"'
_MOVE = re.compile(r'<form[^>]* data-move [^>]*action="([^"]+)"(.*?)</form>', re.S)
_HIDDEN = re.compile(r'type="hidden" name="(\w+)" value="([^"]*)"')


@dataclass(frozen=True)
class Move:
    """Its times are monotonic seconds. The site made it between the two."""

    nonce: str
    sent_at: float
    answered_at: float
    url: str = ""
    """The same for all moves of one match."""


class Exchange(NamedTuple):
    """One try of one request. Its times are monotonic seconds."""

    sent_at: float
    ended_at: float
    request: str
    outcome: str


class Phone(Browser):
    def __init__(self, company: "Company") -> None:
        super().__init__(company.port, company.tally)
        self._company = company
        self.exchanges: list[Exchange] = []
        company.phones.append(self)

    async def ask(
        self, kind: str, url: str, form: dict[str, str] | None = None, *, is_htmx: bool = True
    ) -> Answer:
        began = time.monotonic()
        self._company.waiting_since.append(began)
        try:
            answer = await super().ask(kind, url, form, is_htmx=is_htmx)
        finally:
            self._company.waiting_since.remove(began)
        if kind == "Ready" and answer.form("Send") and not answer.find(_MOSAIC):
            self._company.unseen_mosaics += 1
        return answer

    async def _exchange(self, url: str, form: dict[str, str] | None, is_htmx: bool) -> Answer:
        sent_at, outcome = time.monotonic(), "no answer"
        try:
            answer = await super()._exchange(url, form, is_htmx)
            outcome = str(answer.status)
            if offered := answer.form("Ready"):
                outcome += f", offers {offered[0]}"
            return answer
        finally:
            request = f"{'GET' if form is None else 'POST'} {url.partition('?')[0]}"
            self.exchanges.append(Exchange(sent_at, time.monotonic(), request, outcome))


@dataclass
class Company(Crowd):
    pace: Pace = PACE
    moves: list[Move] = field(default_factory=list)
    challenges: int = 0
    """Begun, though the last may not have reached the site."""
    results: dict[int, str] = field(default_factory=dict)
    """What the challenger was told, by duel."""
    unseen_mosaics: int = 0
    waiting_since: list[float] = field(default_factory=list)
    """When each request began that has no answer yet."""
    phones: list[Phone] = field(default_factory=list)
    seated: set[Browser] = field(default_factory=set)
    holds_ready: bool = False
    """While it is set, people in rooms let the clock of Ready run."""
    held: int = 0

    @property
    def is_under_way(self) -> bool:
        """Everyone has their cookie. Someone who lost that answer would come back a stranger."""
        return len(self.seated) == ROOM_SIZE + PARTY_SIZE + len(GAMES) + 2

    def browser(self) -> Browser:
        return Phone(self)

    async def play(self) -> None:
        await asyncio.gather(
            self.play_in_a_room(ROOM_SIZE),
            self.play_in_a_room(PARTY_SIZE, settings=PARTY | {"length": "3"}),
            *(self._play_matches(game) for game in GAMES),
            self._play_duels(),
        )

    async def play_a_turn(self, browser: Browser, ready: Answer) -> Answer:
        self.seated.add(browser)
        self.held += 1
        while self.holds_ready:
            await asyncio.sleep(0.05)
        self.held -= 1
        return await super().play_a_turn(browser, ready)

    async def _play_matches(self, game: str) -> None:
        """Against the house, whose bots keep the slow queue busy."""
        phone = self.browser()
        while True:
            form = (await phone.visit("/matches/new")).form("Play the house")
            assert form
            choices = {"game": game, "pace": "quick", "side": "heaven", "offered": game}
            page = await phone.ask("new match", "/matches/solo", form[1] | choices)
            url = page.find(r'data-url="([^"]+)"')
            assert url
            self.seated.add(phone)
            while "match-score" not in page.html:
                await asyncio.sleep(self.rng.uniform(0.5, 1.5))
                page = await self._move(phone, page) or await phone.visit(url)

    async def _move(self, phone: Browser, page: Answer) -> Answer | None:
        """Press any button that is a whole move. The rules may refuse it."""
        forms = [
            (url, {name: unescape(value) for name, value in _HIDDEN.findall(inside)})
            for url, inside in _MOVE.findall(page.html)
        ]
        if not (offered := [form for form in forms if "do" in form[1]]):
            return None
        url, fields = self.rng.choice(offered)
        sent_at = time.monotonic()
        answer = await phone.ask("move", url, fields)
        if answer.status == 200:
            self.moves.append(Move(fields["nonce"], sent_at, time.monotonic(), url))
        return answer

    async def _play_duels(self) -> None:
        """Each wins in turn and then they draw, so that neither runs out of credits."""
        ada, bob = await self._sign_up("ada"), await self._sign_up("bob")
        for slips in cycle([ada, bob, None]):
            self.challenges += 1
            terms = {"opponent": "bob", "level": "1", "stake": str(STAKE)}
            page = await ada.press(await ada.visit("/duels"), "Challenge", is_htmx=False, **terms)
            url = page.find(r'action="(/duels/\d+)/call-off"')
            assert url
            await bob.press(await bob.visit(url), "Accept", is_htmx=False)
            await asyncio.gather(*(self._duel(each, url, each is slips) for each in (ada, bob)))
            result = (await ada.visit(url)).find(r'class="result">([\w ]+):')
            self.results[int(url.rpartition("/")[2])] = result or "nothing"

    async def _sign_up(self, login: str) -> Browser:
        phone = self.browser()
        form = await phone.visit("/signup")
        await phone.press(form, "Sign up", is_htmx=False, login=login, password="a long password")
        self.seated.add(phone)
        return phone

    async def _duel(self, phone: Browser, url: str, slips: bool) -> None:
        page = await phone.visit(url)
        while page.form("Play"):
            look = await phone.press(await phone.press(page, "Play", is_htmx=False), "Ready")
            await asyncio.sleep(self.rng.uniform(*self.pace.painting))
            form = look.form("Send")
            assert form, "a duel's turn was over at Ready"
            grid = look.find(_MOSAIC) or form[1]["grid"]
            grid = re.sub(r"[byrg][ox]?", ".", grid, count=1) if slips else grid
            page = await phone.press(look, "Send", grid=grid)
            if page.find(r'data-grid="([^"]+)" data-role="copy"') == grid:
                self.acknowledged[int(form[0].split("/")[2])] = grid
            else:
                self.missed_turns += 1
