from dataclasses import replace

import pytest

from mnemosaic.web import limits

pytestmark = pytest.mark.sqlite_by_default


def test_wrong_codes_are_limited_by_player_and_then_even_a_right_one_waits(site):
    url = site.guest().opens_chain(visibility="private")
    guesser, neighbour = site.guest("Guesser"), site.guest("Neighbour")
    assert {guesser.visits("/c/AAAAAA").status for _ in range(15)} == {404}
    page = guesser.visits(url)
    assert (page.status, page.heading) == (429, "Slow down a little")
    assert "Too many wrong codes" in page.text
    assert int(page.response.headers["Retry-After"]) > 0
    assert neighbour.visits(url).status == 200


def test_the_limit_on_codes_never_keeps_a_player_from_their_own_chain_or_room(site):
    person = site.guest()
    own = [person.opens_chain(visibility="private"), person.creates_room().url]
    for _ in range(15):
        person.visits("/c/AAAAAA")
    assert [person.visits(url).status for url in [*own, "/r/AAAAAA"]] == [200, 200, 429]


def test_dropping_the_cookie_does_not_escape_the_limit_on_codes(site, monkeypatch):
    lower = replace(limits.CODES_BY_ADDRESS, most=3)
    monkeypatch.setattr(limits, "CODES_BY_ADDRESS", lower)
    assert [site.guest().visits("/go?code=AAAAAA").status for _ in range(4)] == [422] * 3 + [429]
    assert site.guest(address="127.0.0.2").visits("/go?code=AAAAAA").status == 422


def test_wrong_passwords_are_limited_without_locking_the_owner_out_elsewhere(site):
    site.member("ada")
    statuses = [site.guest().logs_in("ada", "a wrong guess").status for _ in range(11)]
    assert statuses == [422] * 10 + [429]
    assert site.guest(address="127.0.0.2").logs_in("ada").status == 200


def test_posts_are_limited_by_player(site, monkeypatch):
    lower = replace(limits.POSTS_BY_PLAYER, most=3)
    monkeypatch.setattr(limits, "POSTS_BY_PLAYER", lower)
    flooder = site.guest("Flooder")
    assert [flooder.trains().status for _ in range(4)] == [200] * 3 + [429]
    assert site.guest().trains().status == 200


def test_60_phones_behind_one_address_all_get_in_despite_a_typo_each(site):
    for person in [site.guest() for _ in range(60)]:
        assert person.visits("/go?code=AAAAAA").status == 422
        assert person.presses("Play a link").heading == "Get ready"
