"""What one player can keep going at once."""

from dataclasses import replace
from datetime import timedelta

import pytest

from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.timers import Timer, TimerKind
from mnemosaic.services.lobbies import quota
from mnemosaic.web import limits
from tests.kit.matches import Table
from tests.kit.site import all_at_once


@pytest.fixture
def two_at_once(monkeypatch):
    monkeypatch.setattr(quota, "MOST_AT_ONCE", 2)


def solo(person, **fields):
    return person.posts("/matches/solo", **{"game": "pathcat", "offered": "pathcat", **fields})


def ways_back(page):
    return [link["href"] for link in page.soup.select("[aria-label='Your games'] a")][::-1]


@pytest.mark.sqlite_by_default
def test_the_21st_game_is_refused_and_both_that_page_and_the_home_page_lead_back(site):
    ann = site.guest("Ann")
    urls = [solo(ann, nonce=number).url for number in range(20)]
    for page in (solo(ann, pace="original"), ann.posts("/rooms/solo")):
        assert (page.status, "20 games in play" in page.refusal) == (422, True)
        assert ways_back(page) == urls
    assert len(site.rows(Lobby)) == 20
    assert [link["href"] for link in ann.visits("/").soup.select(".flash a")][::-1] == urls
    assert solo(ann, nonce=19).url == urls[19]
    assert solo(site.guest()).status == 200


@pytest.mark.sqlite_by_default
def test_a_launch_waits_until_another_game_has_ended(site, two_at_once):
    ann = site.guest("Ann")
    table = Table(site, host=ann)
    urls = [solo(ann).url, solo(ann).url]
    assert ways_back(ann.posts(f"{table.url}/launch")) == urls
    site.advance(hours=1)
    table.launch()


@pytest.mark.sqlite_by_default
def test_leaving_makes_room_but_not_without_end(site, two_at_once):
    ann = site.guest("Ann")
    urls = [solo(ann).url, solo(ann).url]
    ann.posts(f"{urls[0]}/leave")
    ann.posts(f"{solo(ann).url}/leave")
    assert "games that you left" in solo(ann).refusal


@pytest.mark.sqlite_by_default
def test_waiting_lobbies_are_capped_until_one_is_left(site, two_at_once):
    ann = site.guest("Ann")
    urls = [ann.creates_room().url, ann.posts("/matches/new", game="soul").url]
    page = ann.creates_room()
    assert ("already waiting" in page.refusal, ways_back(page)) == (True, urls)
    ann.posts(f"{urls[0]}/leave")
    assert ann.creates_room().status == 200


def test_launches_at_the_same_instant_keep_to_the_cap(site, two_at_once):
    ann = site.guest("Ann")
    solo(ann)
    urls = [ann.posts("/matches/new", game="pathcat").url for _ in range(2)]
    pages = all_at_once(lambda url=url: ann.posts(f"{url}/launch") for url in urls)
    assert sorted(page.status for page in pages) == [200, 422]


def test_one_players_matches_take_turns_at_the_house_and_nobody_else_waits(site):
    ann = site.guest("Ann")
    for _ in range(3):
        solo(ann)
    solo(site.guest("Eve"))
    Table(site, "pathcat", host=ann).launch()
    timers = site.rows(Timer, Timer.kind == TimerKind.BOTS)
    waits = [(timer.due_at - site.now) // timedelta(milliseconds=1) for timer in timers]
    assert waits == [0, 200, 400, 0, 0]


@pytest.mark.sqlite_by_default
def test_every_way_to_start_a_game_counts_towards_one_limit(site, monkeypatch):
    monkeypatch.setattr(limits, "STARTS_BY_PLAYER", replace(limits.STARTS_BY_PLAYER, most=1))
    ada = site.member("ada")
    url = ada.creates_room().url
    starts = "/train /rooms/new /rooms/solo /matches/new /matches/solo /duels /loops /relays"
    assert {ada.posts(each).status for each in [*starts.split(), f"{url}/launch"]} == {429}
    assert site.guest("Eve").trains().status == 200
