"""Choosing a language, and what every page does about the one that it is in."""

import re
from unittest.mock import patch

import pytest

from mnemosaic import languages
from mnemosaic.models.players import Player
from mnemosaic.rules.chat import parse_line
from mnemosaic.web import turnstile
from mnemosaic.web.forms import number
from tests.kit.admins import make_admin, saves
from tests.kit.languages import PSEUDO
from tests.kit.people import HTMX

pytestmark = pytest.mark.parametrize("database", ["sqlite"])
PICKER = "🌐"


def language_of(page):
    return page.soup.html["lang"], page.soup.html.get("dir")


def test_a_choice_overrides_the_browser_leads_back_and_makes_no_guest(site):
    person = site.guest()
    person.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en-US"
    person.visits("/login?next=/duels")
    buttons = person.follows(PICKER).soup.select("button[lang]")
    assert {each["lang"]: each.text for each in buttons} == languages.NAMES
    assert person.page.response.headers["X-Robots-Tag"] == "noindex"

    page = person.presses("العربية")
    assert page.response.request.full_path == "/login?next=/duels"
    assert language_of(page) == language_of(person.visits("/offline")) == ("ar", "rtl")
    assert person.peeks("/", headers=HTMX).response.headers["Content-Language"] == "ar"
    assert site.rows(Player) == []
    assert person.posts("/language", language="xx").status == 400


def test_the_way_back_is_always_a_page_of_this_site(site):
    person = site.guest()
    for back in ("//example.org", "https://example.org/", "/\\example.org", "/logout", "/a\n", ""):
        assert person.posts("/language", language="en", back=back).url == "/"
    for referrer, back in [("http://localhost/train?level=2", "/train?level=2"), ("http://a/", "")]:
        form = person.peeks("/language", headers={"Referer": referrer}).form("English")
        assert form[2]["back"] == back

    person.renames("Eve")
    answer = person.posts("/me/move", headers={"Referer": "http://localhost/me"})
    assert answer.link(PICKER) == "/language?back=/me"
    assert person.posts("/me/move").link(PICKER) == "/language?back=/"


def test_a_tv_has_a_choice_of_its_own(site):
    person = site.guest()
    screen = f"{person.creates_room().url}/screen"
    person.visits(screen)
    person.follows(PICKER)
    assert person.presses("Deutsch").url == screen
    with person.client.session_transaction() as session:
        assert (session["tv_language"], session.get("language")) == ("de", None)


def test_the_operator_sets_the_default_and_their_own_pages_stay_english(site):
    admin = make_admin(site.member("ada"))
    assert language_of(saves(admin, language="ar")) == ("en", None)
    assert "changed the default language" in admin.visits("/admin/log").html
    assert language_of(admin.visits("/")) == ("ar", "rtl")
    assert language_of(admin.peeks("/", headers={"Accept-Language": "fr-CA"})) == ("fr", None)
    assert saves(admin, language="xx").status == 422


def test_an_error_in_plain_text_is_translated_too(site):
    with patch.object(languages, "get", lambda code: PSEUDO):
        notice = site.guest().client.get("/nowhere", headers=HTMX).text
        busy = b"".join(turnstile.put_off({"REQUEST_METHOD": "GET"}, lambda *head: None)).decode()
    for text in (notice, busy):
        assert re.fullmatch("[^A-Za-z]{20,}", text)


def test_a_number_may_be_typed_in_any_digits(site):
    for typed in ("٤٢", "۴۲", "४२"):
        with site.app.test_request_context(query_string={"stake": typed}):
            assert number("stake") == 42


def test_a_members_choice_outlasts_logging_in_on_another_browser(site):
    ada = site.member("ada")
    ada.posts("/language", language="fr")
    assert site.guest().logs_in("ada").status == 200
    assert [player.language for player in site.rows(Player)] == ["fr"]


def test_what_is_shared_or_copied_from_an_arabic_page_can_be_said_in_chat(site):
    person = site.guest()
    person.visits("/daily")
    person.plays()
    page = person.peeks("/daily", headers={"Accept-Language": "ar"})
    assert "\u2068" in page.text
    assert not {"\u2068", "\u2069"} & set(page.soup.select_one(".share textarea").text)
    assert parse_line("دور \u2068Ann\u2069") == "دور Ann"
