import pytest
from flask import request_started

from tests.kit.party import Party, seats
from tests.kit.people import HTMX


@pytest.fixture
def flask_requests(site):
    seen = []
    with request_started.connected_to(lambda app: seen.append(1), site.app):
        yield seen


def poll_url(page):
    return page.soup.select_one("[data-poll]")["hx-get"]


def test_an_unchanged_poll_is_a_204_that_never_enters_flask(site, flask_requests):
    party, tv = Party(site, 2), site.guest()
    tv.visits(f"{party.url}/screen")
    Party(site, 2)
    flask_requests.clear()
    assert party.people[1].polls().status == tv.polls().status == 204
    assert flask_requests == []


def test_a_change_brings_only_the_panel_whose_poll_is_then_unchanged(site):
    party = Party(site, 2)
    panel = party.host.polls()
    assert [tag.get("id") for tag in panel.soup.find_all(recursive=False)] == ["panel"]
    assert seats(panel) == ["Ann (you) host", "Bo"]
    assert not panel.soup.select("input:not([type=hidden])")
    assert party.host.polls(on=panel).status == 204


def test_polls_keep_a_player_present_and_bring_them_back(site):
    party = Party(site, 2)
    ann, bo = party.people
    for _ in range(3):
        assert bo.polls().status == 204
        site.advance(seconds=7)
    assert seats(bo.visits(party.url)) == ["Ann away host", "Bo (you)"]
    ann.polls()
    assert seats(bo.polls()) == ["Ann host", "Bo (you)"]


def test_polls_come_each_second_while_waiting_and_in_the_show_and_more_slowly_after_it(site):
    party = Party(site, 3)
    pages = [party.host.visits(party.url), party.launch().play_out(), party.skip_show()]
    triggers = [page.soup.select_one("[data-poll]")["hx-trigger"] for page in pages]
    assert triggers == ["every 1s, refresh", "every 1s, refresh", "every 2s, refresh"]


def test_a_polls_address_opened_by_itself_gives_a_whole_page(site):
    party = Party(site, 1)
    assert party.host.visits(poll_url(party.host.page)).html.lstrip().startswith("<!doctype")


def test_logging_out_in_another_tab_revokes_the_token_and_redirects_the_whole_page(site):
    member = site.member("ada")
    lobby = member.creates_room()
    member.visits("/me")
    member.presses("Log out")
    answer = member.polls(on=lobby)
    assert (answer.html, answer.response.headers["HX-Redirect"]) == ("", lobby.url)


def test_a_token_shows_nothing_to_another_browser_and_cannot_be_made_up(site, flask_requests):
    party, other = Party(site, 2), site.guest()
    assert other.polls(on=party.host.page).response.headers["HX-Redirect"] == party.url
    url = poll_url(party.people[1].page)
    assert "HX-Redirect" not in other.peeks(url, headers=HTMX).response.headers
    assert (
        "HX-Redirect"
        in other.peeks(url.replace("&stamp", "x&stamp"), headers=HTMX).response.headers
    )
