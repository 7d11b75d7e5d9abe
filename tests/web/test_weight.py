"""Byte budgets, in gzipped bytes as sent. `pytest -s` prints the figures."""

import gzip
import re

import brotli
import pytest

from mnemosaic.rules.games import GAMES
from tests.kit.matches import Table
from tests.kit.party import Party
from tests.kit.people import HTMX, forgetting
from tests.kit.tours.first_minute import friend_link

GZIP = {"Accept-Encoding": "gzip"}


@pytest.fixture
def database():
    """Bytes do not depend on it."""
    return "sqlite"


def sent(person, url):
    response = person.client.get(url, headers=GZIP)
    assert response.content_encoding == "gzip"
    return len(response.data)


def within(budget, what, size):
    print(f"{what}: {size} of {budget}")
    return size <= budget


def weight(page):
    return len(gzip.compress(re.sub(r"<style>.*</style>", "", page.html).encode(), 6))


def test_a_first_visit_costs_at_most_40_kb(site):
    person, opener = site.guest(), site.guest()
    for url in ("/", opener.opens_chain(visibility="private"), friend_link(opener.page), "/train"):
        tags = person.visits(url).soup.select("script[src], link")
        assets = [tag.get("src") or tag["href"] for tag in tags]
        assert any("htmx:" in person.client.get(asset).text for asset in assets)
        assert within(40_000, url, sum(sent(person, each) for each in [url, *assets]))
        assert all("immutable" in person.client.get(a).headers["Cache-Control"] for a in assets)


def test_a_script_stays_in_the_cache_when_the_cookie_changes(site):
    assert site.member("ada").client.get("/static/site.js").headers["Vary"] == "Accept-Encoding"


def test_a_browser_that_takes_brotli_gets_the_same_script_in_fewer_bytes(site):
    person, url = site.guest(), "/static/site.js"
    answer = person.client.get(url, headers={"Accept-Encoding": "gzip, br"})
    assert answer.content_encoding == "br"
    assert brotli.decompress(answer.data) == person.client.get(url).data
    assert len(answer.data) < sent(person, url)


def test_a_later_page_or_fragment_costs_at_most_6_kb(site):
    person = site.guest()
    pages = [person.creates_chain(level=3, variant="mirror", visibility="private")]
    pages += [person.presses("Ready", on=pages[0], headers=HTMX), person.presses("Ready", pages[0])]
    pages += [person.presses("Done looking"), person.sends(pages[1].grid("mosaic"))]
    url = person.page.link("Follow it")
    pages.append(person.follows("See one drift now"))
    pages += [person.visits(url), person.visits("/chains")]
    for _ in range(5):
        site.guest().plays_a_link(forgetting, at=url)
    site.work()
    others = [url, "/", "/me", "/train", "/chains/new", "/signup", "/login", "/rules/mnemosaic"]
    pages += [person.visits(path) for path in others]
    assert {page.status for page in pages} == {200}
    for page in pages:
        assert within(6000, page.url, weight(page))


def test_a_full_page_of_chains_costs_at_most_6_kb_and_the_gallery_14(site):
    people = [site.guest() for _ in range(6)]
    for number in range(8):
        people[number % 6].opens_chain(level=3)
        for person in people[number % 6 + 1 :] + people[: number % 6]:
            person.plays_a_link(forgetting)
    site.work()
    assert len(people[0].visits("/gallery").grids("copy")) == 48
    assert within(14_000, "/gallery", sent(people[0], "/gallery"))
    assert within(6000, "revealed tab", sent(people[0], "/chains?tab=revealed"))


def test_each_page_of_a_room_of_8_costs_at_most_6_kb(site):
    party = Party(site, 8, level=3)
    pages = [site.guest().visits(party.url), party.host.visits(party.url)]
    party.launch().play_round(party.people[:1])
    pages += [party.host.page, party.host.visits(party.url)]
    party.play_round(party.people[1:])
    pages.append(party.play_out(7, changes=dict.fromkeys(party.people, forgetting)))
    for page in pages:
        assert within(6000, page.heading, weight(page))


@pytest.mark.parametrize("game", GAMES)
def test_each_page_of_a_match_costs_at_most_6_kb(site, game):
    table = Table(site, game, people=1, pace="original").launch()
    pages = [table.host.visits(f"/rules/{game}")]
    for _ in range(3):
        site.advance(milliseconds=table.match.deadline_ms - table.match.state_at_ms)
        pages += table.look()
    table.run_out(seconds=table.match.deadline_ms // 1000)
    pages += [*table.look(), table.host.follows("Replay")]
    for page in pages:
        assert within(6000, page.heading, weight(page))
