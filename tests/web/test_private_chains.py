import pytest

from mnemosaic.models.chains import Chain
from mnemosaic.models.players import Player
from mnemosaic.models.turns import Turn
from tests.kit.people import HTMX


@pytest.fixture
def opener(site):
    person = site.guest()
    person.chain = person.opens_chain(visibility="private")
    person.code = person.page.figure("code")
    return person


def test_the_code_is_on_every_screen_of_your_link_and_in_the_waiting_tab(site):
    person = site.guest()
    code = person.creates_chain(visibility="private").figure("code")
    mosaic = person.presses("Ready").grid("mosaic")
    assert person.page.figure("code") == code
    assert person.presses("Done looking").figure("code") == code
    assert person.sends(mosaic).figure("code") == code
    assert person.page.texts(".primary") == ["Send it to a friend"]
    waiting = person.visits("/chains")
    assert waiting.figure("code") == code
    assert waiting.soup.select_one(".share input")["value"] == f"http://localhost/c/{code}"


def test_a_private_chain_goes_only_to_those_who_have_its_code(site, opener):
    assert "link 1 of 6" in site.guest().asks_for_a_link().text
    friend = site.guest()
    friend.visits("/")
    friend.presses("Go", code=f" {opener.code[:3].lower()}-{opener.code[3:]} ")
    assert "link 2 of 6" in friend.presses("Play a link").text
    assert friend.looks() == opener.seen


def test_a_wrong_code_comes_back_with_its_cause_and_what_was_typed(site):
    person = site.guest()
    person.visits("/")
    assert "No game has the code AAAAAA" in person.presses("Go", code="aaa aaa").refusal
    assert person.page.form("Go")[2]["code"] == "aaa aaa"
    assert person.visits("/c/AAAAAA").status == 404


def test_a_second_player_is_told_to_wait_and_the_page_moves_on_by_itself(site, opener):
    first, second = site.guest(), site.guest()
    first.asks_for_a_link(opener.chain)
    waiting = second.visits(opener.chain)
    assert waiting.heading == "Someone is playing"
    assert waiting.soup.select_one("noscript meta[http-equiv=refresh]")
    poll = waiting.soup.select_one("[data-poll]")["hx-get"]
    assert "HX-Redirect" not in second.peeks(poll, headers=HTMX).response.headers
    first.plays()
    assert (
        second.peeks(poll, headers=HTMX).response.headers["HX-Redirect"] == poll.partition("?")[0]
    )
    assert second.visits(poll).buttons == ["Play a link"]


def test_the_code_gives_no_second_turn(site, opener):
    assert opener.posts(opener.chain).heading == "Your link is on its way"
    quitter = site.guest()
    quitter.asks_for_a_link(opener.chain)
    quitter.looks()
    site.advance(seconds=93)
    assert quitter.posts(opener.chain).heading == "The chain goes on without you"


def test_it_is_revealed_to_whoever_has_the_code_and_stays_out_of_the_gallery(site, opener):
    site.advance(hours=48)
    stranger = site.guest()
    assert stranger.visits(opener.chain).grid("original") == opener.seen
    assert stranger.visits("/gallery").grids("original") == []
    assert stranger.visits(f"/chains/{site.rows(Chain)[0].id}").status == 404
    assert opener.visits("/chains?tab=revealed").grid("original") == opener.seen


def test_a_chat_app_fetching_the_link_takes_nothing_and_gets_a_preview(site, opener):
    chat_app = site.guest()
    assert chat_app.client.head(opener.chain).status_code == 200
    page = chat_app.visits(opener.chain)
    assert (len(site.rows(Player)), len(site.rows(Turn))) == (1, 1)
    assert "data-grid=" not in page.html
    preview = {tag["property"]: tag["content"] for tag in page.soup.select("meta[property]")}
    assert "private chain" in preview["og:title"]
    assert "5 seconds" in preview["og:description"]
    assert chat_app.client.get(preview["og:image"]).mimetype == "image/png"


def test_after_a_missed_ready_the_main_button_leads_to_the_same_chain(site):
    url, bo = site.guest().opens_chain(visibility="private"), site.guest()
    turn = bo.asks_for_a_link(url)
    site.advance(seconds=30)
    bo.visits(turn.url)
    assert bo.presses("Play a link").figure("code") == turn.figure("code")


def test_after_a_missed_first_ready_the_main_button_opens_another_like_it(site):
    ann = site.guest()
    turn = ann.creates_chain(visibility="private", level=2, variant="flash")
    site.advance(seconds=30)
    assert ann.visits(turn.url).buttons == ["Create a chain"]
    again = ann.presses("Create a chain")
    assert again.figure("code") != turn.figure("code")
    assert again.texts(".caption")[0].split("·")[:-1] == turn.texts(".caption")[0].split("·")[:-1]
