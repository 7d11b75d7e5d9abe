"""The site's name, its announcement, its pages about itself, and what crawlers may read."""

import json
import re
from dataclasses import replace
from unittest.mock import patch
from urllib.robotparser import RobotFileParser

import pytest

from mnemosaic.blueprints import crawlers
from mnemosaic.config import load_settings
from mnemosaic.models.players import Player
from tests.kit.admins import make_admin, saves
from tests.kit.mailbox import receiving
from tests.kit.people import HTMX, PASSWORD

HOSTILE = '<i>Zoë</i>, "4B" {x} =?utf-8?q?=0ABcc:?='


@pytest.fixture
def database():
    """What a page says does not depend on it."""
    return "sqlite"


def previewed(page, name):
    return page.soup.select_one(f"[property='og:{name}']")["content"]


def test_the_name_is_text_in_pages_previews_the_tv_and_what_a_phone_keeps(site):
    person = site.guest()
    worker = person.visits("/worker.js").html
    site.chooses(site_name=HOSTILE)
    for path in ("/", "/rules/mnemosaic", "/rules/soul"):
        page = person.visits(path)
        assert page.texts(".brand") == [HOSTILE] == [previewed(page, "site_name")]
        assert previewed(page, "title") == page.soup.title.text
        assert page.soup.title.text.endswith(HOSTILE)
        assert person.client.get(previewed(page, "image")).mimetype == "image/png"
    manifest = person.visits(page.soup.select_one("[rel=manifest]")["href"])
    assert json.loads(manifest.html)["short_name"] == HOSTILE
    assert person.visits("/worker.js").html != worker
    for path in ("/offline", "/nowhere", "/about", f"{person.creates_room().url}/screen"):
        assert HOSTILE in person.visits(path).text
        assert "Mnemosaic" not in person.page.soup.title.text


@pytest.mark.parametrize("sender", ["Mnemosaic", "Mrs Lee"])
def test_mail_bears_the_name_which_adds_no_header_and_the_privacy_page_knows_of_mail(site, sender):
    site.chooses(site_name=HOSTILE)
    person = site.member("ada")
    assert "sends no mail" in person.visits("/privacy").text
    with receiving() as mailbox:
        settings = load_settings(site.app.config["SETTINGS"].data_dir, mailbox.env)
        mail = replace(settings.mail, sender=f"{sender} <games@games.example>")
        with patch.dict(site.app.config, SETTINGS=replace(settings, mail=mail)):
            assert "sends no mail" not in person.visits("/privacy").text
            assert "not confirm is dropped after 48 hours" in person.page.text
            person.visits("/me/mail")
            person.presses("Send me a link to confirm it", email="a@example.org", password=PASSWORD)
            site.work()
    (letter,), name = mailbox.letters, HOSTILE.replace("=?", "= ?")
    assert (letter["Subject"], letter["Bcc"]) == (f"Confirm your address for {name}", None)
    assert [(each.display_name, each.addr_spec) for each in letter["From"].addresses] == [
        (name if sender == "Mnemosaic" else sender, "games@games.example")
    ]
    assert f"The {HOSTILE} account ada" in letter.get_content()


def test_a_contact_is_a_link_only_if_it_is_an_address_for_mail_or_the_web(site):
    for contact, links in {
        "lee@school.example": ["mailto:lee@school.example"],
        "https://school.example/a?b=c": ["https://school.example/a?b=c"],
        "javascript:alert(1)": [],
        "<a href=x>Mrs Lee</a>": [],
    }.items():
        site.chooses(contact=contact)
        page = site.guest().visits("/privacy")
        assert contact in page.text
        assert page.values("href", of="bdi/a") == links


def test_a_closed_announcement_stays_closed_until_there_is_a_new_one(site):
    admin, reader = make_admin(site.member("ada")), site.guest()
    saves(admin, announcement="Back at <b>8</b>")
    first = reader.visits("/gallery?level=2")
    assert first.texts("#announcement bdi") == ["Back at <b>8</b>"]
    assert reader.presses("Close").url == "/gallery?level=2"
    saves(admin, site_name="Class 4B")
    assert "Back at" not in reader.visits("/").text
    saves(admin, announcement="Back at 9")
    assert "Back at 9" in reader.presses("Close", on=first).text
    assert reader.presses("Close", headers=HTMX).response.headers["HX-Retarget"] == "#announcement"
    assert "Back at" not in reader.visits("/").text
    for back in ("/elsewhere.example", "\\elsewhere.example", "https://elsewhere.example", "a\n"):
        assert reader.presses("Close", on=first, back=back).url == "/"
    assert len(site.rows(Player)) == 1


def test_crawlers_are_kept_off_every_route_but_the_open_ones_and_previews_off_none(site):
    person, rules = site.guest(), RobotFileParser()
    answer = person.client.get("/games/robots.txt", environ_overrides=under("/games"))
    assert answer.mimetype == "text/plain"
    rules.parse(answer.text.splitlines())
    for rule in site.app.url_map.iter_rules():
        for door in "rm" if "GET" in rule.methods else "":
            path = "/games" + re.sub("<.*?>", "7", re.sub("<[^<]*:door>", door, rule.rule))
            assert rules.can_fetch("Googlebot", path) == (rule.endpoint in crawlers.OPEN), path
            assert rules.can_fetch("Twitterbot/1.0", path)
        assert rule.endpoint not in crawlers.OPEN or rule.arguments <= {"game", "name"}
    assert person.creates_room().response.headers["X-Robots-Tag"] == "noindex"
    assert "X-Robots-Tag" not in person.visits("/").response.headers


def under(prefix):
    return {"SCRIPT_NAME": prefix, "PATH_INFO": "/robots.txt"}
