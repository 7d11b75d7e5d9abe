"""Random people press random buttons while time jumps, and every job runs twice."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from mnemosaic.jobs.timers import JOBS
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.honours import MonthScore, Movement
from mnemosaic.models.invitations import Duel, Loop
from mnemosaic.models.players import Player
from mnemosaic.models.relays import Relay
from mnemosaic.models.rooms import Room
from mnemosaic.models.timers import Timer
from mnemosaic.models.turns import Turn
from mnemosaic.services.chance import rng as site_rng
from tests.kit.months import earn
from tests.kit.people import forgetting

STEPS = 130
VARIANTS = ["standard", "flash", "mirror", "words", "saboteur"]


class Crowd:
    def __init__(self, site, rng):
        self.site, self.rng = site, rng
        self.people = [earn(site.member(), 8, 4000) for _ in range(4)]
        self.showings = Counter()

    def step(self):
        rng = self.rng
        person, other = rng.sample(self.people, 2)
        variant = rng.choice(VARIANTS)
        moves = [
            (1, lambda: person.challenges(other, stake=rng.choice([0, 25, 50, 50]))),
            (1, lambda: person.invites(other, variant=variant, length=4 + (variant == "words"))),
            (0.5, lambda: self.fill(person.creates_relay(variant=variant).url)),
            (0.5, lambda: self.gather(variant)),
            (2, lambda: self.take_turn(person, person.asks_for_a_link(variant=variant))),
            (7, lambda: self.answer_the_inbox(person)),
            (1.5, lambda: self.site.advance(seconds=rng.choice([20, 100, 9e4, 9e4, 8e5]))),
            (0.3, lambda: self.site.go_down(hours=rng.choice([1, 30]))),
        ]
        rng.choices([move for _, move in moves], [weight for weight, _ in moves])[0]()

    def fill(self, url):
        for person in self.people:
            for team in (0, 1):
                if person.posts(f"{url}/join", team=team).status == 200:
                    break

    def gather(self, variant):
        host, *guests = self.people
        url = host.creates_room(variant=variant).url
        for guest in guests:
            guest.posts(url)
        host.posts(f"{url}/launch")
        for person in self.people:
            self.take_turn(person, person.visits(url))

    def answer_the_inbox(self, person):
        links = person.visits("/inbox").soup.select("a.card.new")
        if links:
            page = person.visits(self.rng.choice(links)["href"])
            for _ in range(self.rng.choice([1, 6])):
                wanted = {"Accept", "Play", "Recall my copy"}.intersection(page.buttons)
                page = self.take_turn(person, person.presses(min(wanted)) if wanted else page)

    def take_turn(self, person, page):
        if "Ready" not in page.buttons:
            return page
        seen = person.presses("Ready", on=page).grids("mosaic")
        self.site.advance(seconds=6)
        again = [person.presses("Ready", on=page), person.visits(page.url)]
        self.showings[page.form("Ready")[1]] += len(seen) + sum(
            len(each.grids("mosaic"))
            for each in again
            if "Send" in each.buttons or each.soup.select(".look")
        )
        if "Send" in person.page.buttons and self.rng.random() < 0.9:
            grid = forgetting(seen[0], self.rng.randrange(3)) if seen else "b" * 5 + "/....." * 4
            self.site.advance(seconds=3)
            return person.presses("Send", grid=grid, description="some words")
        return person.page


def check_credits(site):
    balances = {player.id: player.credits for player in site.rows(Player)}
    lines = site.rows(Movement)
    held = {"invited": 1, "playing": 2}
    staked = sum(duel.stake * held.get(duel.state, 0) for duel in site.rows(Duel))
    created = sum(line.amount for line in lines if not line.key.startswith("duel"))
    assert sum(balances.values()) + staked == created
    assert all(line.balance >= 0 for line in lines)
    assert balances == {p: sum(k.amount for k in lines if k.player_id == p) for p in balances}


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.sqlite_by_default)])
def test_credits_are_conserved_everything_ends_and_no_turn_is_shown_twice(site, seed, monkeypatch):
    seeded = Random(seed)
    monkeypatch.setattr(site_rng, "random", seeded.random)
    monkeypatch.setattr(site_rng, "getrandbits", seeded.getrandbits)
    for kind, job in JOBS.items():
        twice = replace(
            job, run=lambda *args, run=job.run, **plan: [run(*args, **plan) for _ in range(2)]
        )
        monkeypatch.setitem(JOBS, kind, twice)

    crowd = Crowd(site, Random(seed))
    for _ in range(STEPS):
        crowd.step()
        check_credits(site)
    for _ in range(20):
        site.advance(days=4)
    check_credits(site)

    assert site.rows(Timer) == []
    assert {turn.mode for turn in site.rows(Turn)} == {"chain", "duel", "loop", "relay", "room"}
    assert site.rows(Movement, Movement.key.startswith("month"))
    assert not any(turn.is_open for turn in site.rows(Turn))
    games = [game for table in (Chain, Duel, Loop, Relay) for game in site.rows(table)]
    assert not {game.state for game in games} & {"waiting", "invited", "playing", "filling"}
    assert all(room.stage == "over" for room in site.rows(Room))
    assert set(crowd.showings.values()) <= {0, 1}
    counted = site.rows(Link, Link.is_counted)
    head_start = 4 * (4000 - 1000)
    assert sum(score.points for score in site.rows(MonthScore)) == head_start + sum(
        k.points for k in counted
    )
