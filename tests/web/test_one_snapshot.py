"""The polls of one lobby that are answered together, from one reading of it."""

import asyncio

import pytest
from werkzeug.test import EnvironBuilder

from mnemosaic.blueprints import lobby_pages
from mnemosaic.models import driver, spare_connections
from mnemosaic.models.base import db
from mnemosaic.models.database import shared_lease
from mnemosaic.web import streams
from mnemosaic.web.gateway import Gateway
from mnemosaic.web.polls import HAS_CHANGED
from tests.kit.locks import engine_of
from tests.kit.party import Party
from tests.kit.people import COOKIE, HTMX, forgetting
from tests.kit.sabotage import without_tokens
from tests.web.test_statements import statements


def together(site):
    return shared_lease(engine_of(site))


def pages(party, readers):
    return [without_tokens(each.peeks(party.url, headers=HTMX)) for each in readers]


def answers_to(site, people):
    def poll(person):
        url = person.page.soup.select_one("[data-poll]")["hx-get"]
        cookie = f"{COOKIE}={person.client.get_cookie(COOKIE).value}"
        return EnvironBuilder(url, headers={"Cookie": cookie, **HTMX}).get_environ() | {
            HAS_CHANGED: True
        }

    async def ask():
        return await Gateway(site.app)._changed_polls([poll(each) for each in people])

    return [(head["status"], body.decode()) for head, body in asyncio.run(ask())]


@pytest.fixture
def party(site):
    party = Party(site, 3)
    for person in party.people:
        person.visits(party.url)
    site.guest().joins(party.url, "Zoë")
    return party


def test_each_reader_gets_what_they_would_have_got_alone(site):
    party = Party(site, 4)
    readers = [*party.people, site.guest()]
    readers[1].client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "fr"

    def compare():
        alone = pages(party, readers)
        with together(site):
            assert pages(party, readers) == alone
        with together(site):
            assert pages(party, readers[::-1]) == alone[::-1]
        assert len(set(alone)) > 2

    compare()
    del readers[1].client.environ_base["HTTP_ACCEPT_LANGUAGE"]
    party.launch().play_round(party.people[:3])
    compare()
    party.play_round(party.people[3:])
    party.play_out(3, changes=dict.fromkeys(party.people, forgetting))
    compare()
    party.skip_show()
    compare()


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_further_reader_costs_only_the_statement_that_says_who_they_are(site):
    party = Party(site, 4).launch()

    party.play_out()
    for person in party.people:
        person.visits(party.url)
    party.host.presses("Next")
    with statements(site) as one:
        answers_to(site, party.people[1:2])
    with statements(site) as three:
        answers = answers_to(site, party.people[1:])
    assert all('data-show-step="1"' in html for _, html in answers)
    assert len(three) == len(one) + 2


def test_the_next_batch_reads_the_lobby_again(site, party):
    assert all("Zoë" in html and "Yan" not in html for _, html in answers_to(site, party.people))
    site.guest().joins(party.url, "Yan")
    assert all("Yan" in html for _, html in answers_to(site, party.people))
    spare_connections.close_all(engine_of(site))
    assert engine_of(site).pool.checkedout() == 0


def test_a_poll_whose_statement_fails_spoils_no_other(site, party, monkeypatch):
    changed_view, faults = lobby_pages.changed_view, ["SELECT nothing FROM nowhere"]

    def failing_once(*arguments):
        if faults:
            driver.run(db.lease.connection, faults.pop())
        return changed_view(*arguments)

    monkeypatch.setattr(lobby_pages, "changed_view", failing_once)
    monkeypatch.setitem(site.app.config, "PROPAGATE_EXCEPTIONS", False)
    assert [status for status, _ in answers_to(site, party.people)] == [500, 200, 200]


def test_polls_that_come_at_once_are_gathered_by_lobby_and_up_to_a_limit(monkeypatch):
    monkeypatch.setattr(streams, "MOST_TOGETHER", 2)
    batches = []

    async def answer(polls):
        batches.append([poll["who"] for poll in polls])
        return batches[-1]

    async def ask(gatherer, lobby, who):
        answers, place = gatherer.add({"PATH_INFO": f"/r/{lobby}/poll", "who": who})
        return (await answers)[place]

    async def two_looks():
        gatherer = streams.Gatherer(answer)
        first = [
            ask(gatherer, *each) for each in [("A", "ann"), ("B", "bo"), ("A", "cy"), ("A", "ed")]
        ]
        return [*await asyncio.gather(*first), await ask(gatherer, "A", "di")]

    assert asyncio.run(two_looks()) == ["ann", "bo", "cy", "ed", "di"]
    assert batches == [["ann", "cy"], ["bo"], ["ed"], ["di"]]
