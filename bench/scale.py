"""Pages at 1,000,000 links against 100,000, and closing a month of a million.

Both sites run in this process, on SQLite, and take turns, so that noise falls on both alike.
"""

import re
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

from sqlalchemy import func, select, update
from werkzeug.test import TestResponse

from bench.kit.history import LINKS_EACH, History
from mnemosaic import clock
from mnemosaic.app import create_migrated_app
from mnemosaic.config import load_settings
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain
from mnemosaic.models.honours import MonthScore
from mnemosaic.models.players import Device
from mnemosaic.rules.mosaic.month import month_of, start_of
from mnemosaic.services import uptime
from mnemosaic.services.honours import month
from mnemosaic.services.transaction import transaction

SIZES = (100_000, 1_000_000)
REPEATS = 60
THIS_MONTH = month_of(clock.now())
LAST_MONTH = month_of(start_of(THIS_MONTH) - timedelta(days=1))


class Site:
    def __init__(self, folder: Path, links: int) -> None:
        self.app = create_migrated_app(load_settings(folder, {}))
        self._client = self.app.test_client()
        with self.app.app_context():
            history = History(links // LINKS_EACH)
            history.add_chains(links // 6)
            self.middle_chain = (db.session.scalar(select(func.max(Chain.id))) or 0) - links // 12
            history.add_chains(links // 600, links=2, due_at=clock.now() + timedelta(days=1))
            history.count_for(THIS_MONTH)
            history.count_for(LAST_MONTH)
            # The visitors stand in the middle of the ranking, whose place costs most on average.
            ranked = select(MonthScore.player_id).where(
                MonthScore.month == THIS_MONTH,
                MonthScore.links == LINKS_EACH,
                MonthScore.player_id % 2 == 1,
            )
            players = db.session.scalars(
                ranked.order_by(func.abs(MonthScore.average - 650)).limit(REPEATS + 1)
            )
            self._players = list(players)
        self._token = re.findall(r'csrf_token" value="([^"]+)', self._client.get("/").text)[0]
        self._client.post("/train", data={"csrf_token": self._token})

    def become(self, number: int) -> None:
        self.player = self._players[number]
        with self.app.app_context():
            transaction(db.session.execute)(update(Device).values(player_id=self.player))

    def get(self, url: str) -> TestResponse:
        return self._client.get(url)

    def play_a_link(self) -> TestResponse:
        return self._client.post("/play", data={"csrf_token": self._token}, follow_redirects=True)


PAGES: dict[str, Callable[[Site], TestResponse]] = {
    "Home": lambda site: site.get("/"),
    "Play a link": Site.play_a_link,
    "My chains, waiting": lambda site: site.get("/chains"),
    "My chains, revealed": lambda site: site.get("/chains?tab=revealed"),
    "Gallery": lambda site: site.get("/gallery"),
    "Gallery, half-way down": lambda site: site.get(f"/gallery?after={site.middle_chain}"),
    "Gallery, filtered to nothing": lambda site: site.get("/gallery?variant=mirror"),
    "Leaderboards": lambda site: site.get("/leaderboards"),
    "Profile": lambda site: site.get(f"/players/player{site.player}"),
    "Me": lambda site: site.get("/me"),
}


def compare(sites: list[Site]) -> None:
    seconds: dict[str, list[list[float]]] = {name: [[] for _ in sites] for name in PAGES}
    for number in range(REPEATS + 1):
        for index, site in enumerate(sites):
            site.become(number)
            for name, fetch in PAGES.items():
                began = time.perf_counter()
                assert fetch(site).status_code == 200, name
                seconds[name][index].append(time.perf_counter() - began)
    for name, (small, large) in seconds.items():
        few, many = (1000 * statistics.median(each[1:]) for each in (small, large))
        print(f"{name:30}{few:6.1f} ms{many:7.1f} ms   {many / few:.2f} times (target 1.5)")


def close_the_month(site: Site) -> None:
    """Meanwhile another thread keeps writing, as play would."""

    def close() -> None:
        with site.app.app_context():
            transaction(month.close_if_due)(LAST_MONTH)

    closing, began, longest_wait = threading.Thread(target=close), time.perf_counter(), 0.0
    closing.start()
    with site.app.app_context():
        while closing.is_alive():
            asked = time.perf_counter()
            uptime.beat()
            longest_wait = max(longest_wait, time.perf_counter() - asked)
            time.sleep(0.01)
    took = time.perf_counter() - began
    print(f"Closing the month: {took:.2f} s (target 10), and a write waited {longest_wait:.2f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        sites = [Site(Path(folder, str(links)), links) for links in SIZES]
        compare(sites)
        close_the_month(sites[-1])


if __name__ == "__main__":
    main()
