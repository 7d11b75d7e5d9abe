"""However soon the host calls a rematch, the others get the result first."""

import pytest

from mnemosaic.rules.games import GAMES
from tests.kit.matches import Table
from tests.kit.party import Party
from tests.kit.people import HTMX
from tests.kit.positions import played_once

pytestmark = pytest.mark.sqlite_by_default


@pytest.fixture
@played_once
def party(site):
    """Ann has yet to send the last copy of the game."""
    party = Party(site, 2, houses=1).launch()
    party.play_out(2)
    party.play_round(party.people[1:])
    return party


def rematch(party):
    party.play_round([party.host])
    assert party.host.posts(f"{party.url}/rematch").heading == "Next game"


@pytest.mark.parametrize("where", ["result", "", "/options"])
def test_a_page_that_last_polled_during_the_game_turns_into_the_reveal(party, where):
    bo = party.people[1]
    if where != "result":
        bo.visits(party.url + where)
    rematch(party)
    bo.page = bo.polls()
    assert (bo.page.heading, "A rematch is gathering" in bo.page.text) == ("The reveal", True)
    assert bo.peeks(bo.page.soup.select_one("#page")["data-url"]).heading == "The reveal"
    assert bo.peeks(bo.page.link("Go to the lobby")).heading == "Next game"
    party.launch()
    assert "round 1 of 3" in bo.polls().text


@pytest.mark.parametrize("reloads", [False, True])
def test_a_results_link_leads_to_the_reveal_in_the_same_document(site, reloads):
    party = Party(site, 2, houses=1).launch()
    bo = party.people[1]
    party.play_out(3)
    party.host.presses("Rematch")
    page = bo.visits(bo.page.url) if reloads else bo.page
    link = page.soup.select_one("#panel a")
    assert (link.text, link["hx-get"]) == ("See the reveal", link["href"])
    answer = bo.peeks(link["href"], headers=HTMX)
    assert (answer.heading, answer.response.headers["HX-Retarget"]) == ("The reveal", "#page")
    assert answer.soup.select_one("#page")["data-url"] == link["href"]


def test_a_phone_that_wakes_in_the_next_game_plays_it_and_can_go_back_to_the_reveal(party):
    bo = party.people[1]
    rematch(party)
    party.launch()
    assert "round 1 of 3" in bo.polls().text
    party.play_round([bo])
    first = bo.peeks(bo.visits(party.url).link("The last game")).grids("original")
    party.play_round([party.host])
    party.play_out(2)
    assert bo.peeks(bo.visits(party.url).link("The game before")).grids("original") == first


@pytest.mark.parametrize("game", GAMES)
def test_a_matchs_page_or_a_late_move_leads_to_its_result(site, game):
    table = Table(site, game).launch()
    _, bo = table.people
    bo.visits(table.url)
    table.run_out(seconds=600)
    table.host.visits(table.url)
    table.host.presses("Rematch")
    for page in (bo.polls(), bo.posts(f"{table.url}/act", do="anything")):
        assert page.soup.select(".standings")
        assert "A rematch is gathering" in page.text


@pytest.mark.parametrize("picks", [["room"], ["soul", "room"]])
@pytest.mark.parametrize("calls_a_rematch_first", [False, True])
def test_everyone_follows_a_host_who_picks_the_same_game(party, picks, calls_a_rematch_first):
    bo = party.people[1]
    party.play_round([party.host])
    party.skip_show()
    if calls_a_rematch_first:
        party.host.presses("Rematch")
    assert bo.visits(f"{party.url}?showing=finished-1-room").heading == "The reveal"
    for game in picks:
        party.host.posts(f"{party.url}/game", game=game)
    assert bo.polls().heading == "Next game"


def test_whoever_becomes_the_host_at_a_result_gets_the_cards(party):
    bo = party.people[1]
    party.play_round([party.host])
    party.skip_show()
    assert not bo.visits(party.url).soup.select("button.game")
    party.host.posts(f"{party.url}/leave")
    assert len(bo.polls().soup.select("button.game")) == 4
