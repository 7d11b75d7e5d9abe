"""The kinds of request, from the routes, the templates and the pages, and a stop for each.

A stop is a page, its player's cookie, the database at that moment, and what the player does there.
They are taken down while the tours are walked.
"""

import re
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from html import unescape
from pathlib import Path
from random import Random
from unittest.mock import patch
from urllib.parse import parse_qsl, urlsplit

from mnemosaic.config import Settings
from mnemosaic.rules.games import GAMES
from mnemosaic.services.chance import rng
from mnemosaic.web import assets, limits
from tests.kit.pages import Page
from tests.kit.people import HTMX, Person
from tests.kit.tours import TOURS

from .errands import ERRANDS

ONLY_WITHOUT_SCRIPT = {"POST turns.paint"}
TRIGGERS = {
    "hx-get": ("GET", {"[data-poll]": "wait", "a": "follow"}),  # A form goes by its button.
    "hx-post": ("POST", {"details": "choose"}),
    "data-hidden": ("POST", {".look": "wait"}),
    "data-save": ("POST", {".editor > form": "edit"}),
    "data-lost": ("POST", {".editor > *": "reload"}),
    "data-offers": ("GET", {"*": "spell"}),
    "data-url": ("GET", {".ready": "wake"}),
}
"""How a page makes a request without a button: by the attribute that holds its address, the method,
and for each element that sets it off, the gesture (in replay.js)."""
NOT_TRIGGERS = {
    "value",
    "href",
    "src",
    "action",
    "formaction",
    "content",
    "data-worker",
    "data-css",
    "data-js",
}


@dataclass
class Stop:
    page: Page
    cookie: str
    database: sqlite3.Connection
    now: datetime
    settings: Settings
    gesture: list

    @property
    def game(self):
        return game_of(self.page)


def game_of(page):
    return next((game for game in GAMES if f"/static/{game}.js" in page.html), None)


def kind_of(app, method, url, fields, game):
    """Its method and view, and for a move or a lobby's poll, which one it is."""
    address = urlsplit(url)
    endpoint, _ = app.url_map.bind("").match(address.path, method)
    kind = f"{method} {endpoint}"
    if endpoint == "matches.act":
        return f"{kind} {game} {fields['do']}"
    if endpoint == "lobbies.poll":
        return f"{kind} {dict(parse_qsl(address.query))['showing'].partition('-')[0]}"
    return kind


def kinds_of_post(app):
    """Every route that takes one, and every move that a template offers."""
    rules = [rule for rule in app.url_map.iter_rules() if "POST" in rule.methods]
    kinds = {f"POST {rule.endpoint}" for rule in rules} - {"POST matches.act"} - ONLY_WITHOUT_SCRIPT
    for game in GAMES:
        for template in (assets.STATIC.parent / "templates/matches" / game).iterdir():
            for move in re.findall(r'(?:"do": |name="do" value=)(.*?)[,}]', template.read_text()):
                names = re.findall(r"""["'](\w+)["']""", move)
                kinds |= {f"POST matches.act {game} {name}" for name in names}
    return sorted(kinds)


@contextmanager
def database_of(settings):
    with closing(sqlite3.connect(Path(settings.data_dir) / "mnemosaic.sqlite3")) as database:
        yield database


class Survey:
    def __init__(self, site):
        self.site, self.stops = site, {}
        self.named, self.strays = set(), set()
        self._polls = {}
        press, visit = Person.presses, Person.visits
        with (
            patch.object(Person, "presses", lambda *a, **k: self._press(press, *a, **k)),
            patch.object(Person, "visits", lambda *a: self._look_over(a[0], visit(*a))),
        ):
            for tour in [*TOURS, *ERRANDS]:
                chance = Random(tour.__name__)
                with patch.multiple(rng, random=chance.random, getrandbits=chance.getrandbits):
                    limits.forget_counts(site.app)
                    for _ in tour(site):
                        self._look_for_news()
                self._look_for_news()
                self._polls.clear()

    def _stop(self, person, page, *gesture):
        settings, copy = self.site.app.config["SETTINGS"], sqlite3.connect(":memory:")
        with database_of(settings) as database:
            database.backup(copy)
        cookie = person.client.get_cookie("mnemosaic")
        return Stop(
            page, cookie.value if cookie else "", copy, self.site.now, settings, list(gesture)
        )

    def _press(self, press, person, label, on=None, headers=None, **typed):
        page = on or person.page
        method, url, fields = page.form(label)
        kind = kind_of(self.site.app, method.upper(), url, fields, game_of(page))
        is_scripted = method == "post" or page.soup.select_one(f"form[hx-get='{url}']")
        is_wanted = is_scripted and kind not in {*self.stops, *ONLY_WITHOUT_SCRIPT}
        texts = {name: str(value) for name, value in typed.items()}
        stop = is_wanted and self._stop(person, page, "press", label, texts)
        answer = press(person, label, on, headers, **typed)
        if stop and answer.status == 200:
            self.stops[kind] = stop
        return self._look_over(person, answer)

    def _look_over(self, person, page):
        for attribute, escaped in re.findall(r'([\w-]+)="(/[^"]*)"', page.html):
            if attribute in TRIGGERS:
                self._note(person, page, attribute, unescape(escaped))
            elif attribute not in NOT_TRIGGERS:
                self.strays.add(attribute)
        return page

    def _note(self, person, page, attribute, url):
        method, gestures = TRIGGERS[attribute]
        kind = kind_of(self.site.app, method, url, {}, None)
        if attribute != "data-url":  # Every page has one, and only Ready asks for its own.
            self.named.add(kind)
        for selector, gesture in gestures.items() if kind not in self.stops else ():
            holder = "" if selector == ".look" else f"[{attribute}='{url}']"
            if page.soup.select_one(selector + holder):
                self.stops[kind] = self._stop(person, page, gesture, url)
                if selector == "[data-poll]":
                    self._polls[kind] = person, page, url

    def _look_for_news(self):
        """A poll is best tried once it has something to bring."""
        for kind, (person, page, url) in list(self._polls.items()):
            answer = person.client.get(url, headers=HTMX)
            if answer.status_code == 200 or "HX-Redirect" in answer.headers:
                self.stops[kind] = self._stop(person, page, "wait", url)
                del self._polls[kind]
