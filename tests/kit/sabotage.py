"""A Saboteur chain whose secret place the test chooses."""

import re

from mnemosaic.services.chance import rng

from .party import NAMES
from .people import forgetting


class Plot:
    def __init__(self, site, monkeypatch, place, links=0):
        monkeypatch.setattr(rng, "randint", lambda low, high: place)
        self.site, self.people = site, []
        self.url = None
        for _ in range(links):
            self.play()

    def next_player(self):
        """At the Ready screen of the next link."""
        person = self.site.guest(NAMES[len(self.people)])
        self.people.append(person)
        person.asks_for_a_link(variant="saboteur")
        return person

    def play(self, person=None, change=forgetting):
        page = (person or self.next_player()).plays(change)
        self.url = self.url or page.link("Follow it")
        self.site.work()

    def vote(self, voter, position):
        return self.people[voter].posts(f"{self.url}/vote", suspect=position)


def is_offered(page):
    return "You are the saboteur" in page.text


def without_tokens(page):
    return re.sub(r'name="(csrf_token|nonce|name)" value="[^"]*"', "", page.html)
