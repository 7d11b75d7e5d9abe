"""A stop, played in a browser from its own database: what the server and the screen end with."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import Error

from mnemosaic.services import policy, uptime
from mnemosaic.web import limits

from .stops import database_of

OF_NO_MEANING = {"key", "password_hash", "resume_key", "poll_epoch", "stamp", "revision"}
"""Columns of secrets, which are never the same twice, and of hints to look again."""
LATE_BY_SECONDS = 6
MOST_SECONDS = 60
IS_BUSY = "Boolean(window.network?.acts.length || document.querySelector('.look'))"


@dataclass
class Outcome:
    rows: set
    screen: str


class Replayer:
    def __init__(self, context, line):
        self._line, self._context, self.errors = line, context, []
        context.add_init_script(path=Path(__file__).with_suffix(".js"))
        context.on("weberror", lambda error: self.errors.append(error.error))
        self._page = context.new_page()

    def play(self, site, stop, kind, faults=()):
        with patch.dict(site.app.config, SETTINGS=stop.settings):
            self._go_back_to(site, stop, kind, faults)
            self._page.goto(self._line.url + stop.page.url)
            self._rest()
            self._run("([name, ...args]) => { gestures[name](...args) }", stop.gesture, once=True)
            self._wait_for_the_answer()
            return Outcome(_rows(stop), self._run("onScreen()"))

    def _go_back_to(self, site, stop, kind, faults):
        with self._line.lock, database_of(stop.settings) as database:
            stop.database.backup(database)
            self._line.expect(stop, kind, faults)
        site.now = stop.now
        uptime.forget_heartbeats()
        policy.forget()
        limits.forget_counts(site.app)
        cookie = {"name": "mnemosaic", "value": stop.cookie, "url": self._line.url}
        self._context.add_cookies([cookie])
        if not self._page.url.startswith(self._line.url):
            self._page.goto(self._line.url + stop.page.url)
            self._line.expect(stop, kind, faults)
        kept = {}
        if stop.gesture[0] == "reload":  # As the page before it left things, waiting for a mosaic.
            turn = "SELECT nonce FROM turns WHERE id = ?", [stop.gesture[1].split("/")[2]]
            kept["nonce"] = stop.database.execute(*turn).fetchone()[0]
        self._run("kept => localStorage.setItem('mnemosaic-draft', kept)", json.dumps(kept))

    def _wait_for_the_answer(self):
        line, stalled_for = self._line, 0
        for _ in range(MOST_SECONDS):
            self._rest()
            stalled_for += bool(line.stalled)
            if line.stalled and stalled_for > LATE_BY_SECONDS:
                line.release()
                self._rest()
            if line.answered and not (line.stalled or self._run(IS_BUSY)):
                self._run("pass(3000)")  # For whatever else the page may have in mind.
                self._rest()
                assert not line.faults
                return
            self._run("pass(1000)")
        raise AssertionError(f"The page did not get it through: {self._run('onScreen()')}")

    def _rest(self):
        give_up_at = time.monotonic() + 30
        while not self._run("isAtRest", self._line.stalled):
            assert time.monotonic() < give_up_at, "The page does not come to rest."

    def _run(self, script, argument=None, once=False):
        for _ in range(0 if once else 5):
            with suppress(Error):  # Another page is loading.
                return self._page.evaluate(script, argument)
        return self._page.evaluate(script, argument)


def _rows(stop):
    rows = set()
    with database_of(stop.settings) as database:
        for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            found = database.execute(f"SELECT * FROM {table}")
            names = [column[0] for column in found.description]
            for row in found:
                cells = zip(names, row, strict=True)
                rows.add((table, *(cell for cell in cells if cell[0] not in OF_NO_MEANING)))
    return rows
