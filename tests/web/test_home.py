"""What the home page puts first."""

import pytest

from mnemosaic.models.lobbies import Lobby
from tests.kit.pages import words
from tests.kit.people import HTMX

pytestmark = pytest.mark.sqlite_by_default


def test_a_newcomer_sees_a_wordless_drift_and_then_three_choices(site):
    main = site.guest().visits("/").soup.main
    main.select_one("details:not([open])").decompose()
    picture, heading = main.select(".strip, h1")
    assert (words(picture), len(picture.select(".grid")), heading.name) == ("", 4, "h1")
    choices = [words(each) for each in main.select("a, button")]
    assert choices == ["Play a link", "Play with friends", "Go"]
    assert words(main.select_one(".field")) == "Play now. A link is one quick turn."


def test_everything_else_is_one_tap_further_and_in_sight_for_a_player(site):
    more = site.guest().visits("/").soup.select_one("details")
    assert {link["href"] for link in more.select("a")} == {
        *("/daily", "/train", "/chains/new", "/rooms/new", "/matches/new"),
        *("/duels", "/loops", "/relays", "/rules/mnemosaic"),
    }
    assert [form["action"] for form in more.select("form")] == ["/rooms/solo", "/lobbies", "/play"]
    assert more.select("details") == []
    assert site.guest("Ann").visits("/").soup.select_one("details").has_attr("open")


def test_a_level_and_a_variant_can_still_be_chosen(site):
    person = site.guest()
    person.visits("/")
    page = person.presses("Play one turn of this kind", level=2, variant="mirror")
    assert "Level 2 · Mirror" in page.text


def test_play_with_friends_gives_one_code_for_a_double_tap(site):
    person = site.guest()
    home = person.visits("/")
    codes = {person.presses("Play with friends", on=home).figure("code") for _ in range(2)}
    assert [(lobby.code, lobby.game) for lobby in site.rows(Lobby)] == [(*codes, "room")]


def test_a_refusal_that_brings_the_page_into_another_document_brings_its_styles(site):
    person = site.guest()
    (url,) = person.posts("/play", headers=HTMX, level=9).values("href", "link")
    assert ".strip{" in person.client.get(url).text
