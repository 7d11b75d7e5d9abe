"""`See one drift now`."""

from itertools import pairwise

import pytest

from mnemosaic.models.base import db
from mnemosaic.rules.mosaic.grid import Grid
from tests.kit.crawl import pages_showing
from tests.kit.people import forgetting
from tests.kit.sabotage import Plot, without_tokens

pytestmark = pytest.mark.sqlite_by_default

OFFER = "See one drift now"
OWN = Grid.parse("bb..y/b...y/...../..yy./b....")


def trail(page):
    return [Grid.parse(tag["data-grid"]) for tag in page.soup.select(".trail .grid")]


def everything(site):
    with site.app.app_context():
        return [db.session.execute(table.select()).all() for table in db.metadata.sorted_tables]


def test_a_first_link_leads_to_five_copies_of_it_by_the_house_marked_as_practice(site):
    person = site.guest()
    assert person.plays_a_link(lambda seen: OWN).texts(".primary") == [OFFER]
    page = person.follows(OFFER)
    assert (trail(page)[0], len(trail(page))) == (OWN, 6)
    assert all(before != after for before, after in pairwise(trail(page)))
    assert page.texts(".badge") == ["practice", *["bot"] * 5]
    assert "It is not your real chain, and counts for nothing." in page.text
    assert trail(person.follows("Watch again")) == trail(page)


def test_a_later_link_leads_to_the_next_and_still_offers_it(site):
    person = site.guest()
    person.plays_a_link()
    assert person.plays_a_link(lambda seen: OWN).texts(".primary") == ["Play a link"]
    assert trail(person.follows(OFFER))[0] == OWN


def test_it_counts_for_nothing(site):
    person = site.guest()
    person.plays_a_link()
    before = everything(site)
    assert person.follows(OFFER).status == 200
    assert everything(site) == before


def test_it_shows_no_other_grid_of_the_real_chain(site):
    opener, second, third = site.guest(), site.guest(), site.guest()
    opener.plays_a_link(forgetting)
    result = second.plays_a_link(lambda seen: OWN)
    third.plays_a_link(lambda seen: Grid.parse("yyyyy/yyyyy/...../bbbbb/bbbbb"))
    html = second.visits(result.link(OFFER)).html
    assert str(OWN) in html
    assert not any(str(real) in html for real in (opener.seen, second.seen, "yyyyy/yyyyy"))


def test_it_opens_for_its_player_alone_and_only_once_the_link_is_sent(site):
    person = site.guest()
    url = f"{person.asks_for_a_link().url}/drift"
    assert person.peeks(url).status == 404
    assert person.plays().link(OFFER) == url
    assert [each.peeks(url).status for each in (site.guest("Eve"), site.guest())] == [404, 403]
    person.trains()
    assert person.peeks(f"{person.plays().url}/drift").status == 404


def test_after_10_minutes_it_is_no_help_with_a_recall(site):
    one, other = site.guest(), site.guest()
    url = one.plays_a_link(lambda seen: OWN).link(OFFER)
    site.advance(seconds=599)
    early = trail(one.visits(url))
    assert early[0] == OWN
    site.advance(seconds=1)
    assert "A made-up mosaic" in one.visits(url).text
    assert set(trail(one.page)).isdisjoint(early)
    assert pages_showing(OWN, one) == pages_showing(OWN, other) == []


def test_a_describer_gets_no_second_look(site):
    site.guest().opens_chain(variant="words")
    person = site.guest()
    person.asks_for_a_link()
    seen = person.looks()
    person.writes("blue corners")
    assert "A made-up mosaic" in person.follows(OFFER).text
    assert seen not in trail(person.page)


def test_in_mirror_it_starts_from_the_copy_as_it_was_painted(site):
    person = site.guest()
    person.plays_a_link(lambda seen: OWN, variant="mirror")
    assert trail(person.follows(OFFER))[0] == OWN


def test_it_says_nothing_of_a_saboteurs_role_or_points(site, monkeypatch):
    (saboteur,) = Plot(site, monkeypatch, place=1, links=1).people
    html = without_tokens(saboteur.follows(OFFER)).lower()
    assert ("saboteur" in html, 'class="points"' in html) == (False, False)


def test_it_leads_no_player_of_a_private_chain_into_a_public_one(site):
    person = site.guest()
    person.opens_chain(visibility="private")
    assert person.follows(OFFER).buttons == []
    assert person.page.texts(".primary") == ["Send it to a friend"]
