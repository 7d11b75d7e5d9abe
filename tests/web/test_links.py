"""Every address of the site, damaged in every way that we know of."""

import logging
import re
from dataclasses import replace
from urllib.parse import parse_qsl, quote, urlsplit

import pytest
from flask import url_for
from jinja2 import nodes

from mnemosaic.app import create_migrated_app
from mnemosaic.models.lobbies import Seat
from mnemosaic.models.mail import Purpose
from mnemosaic.models.players import Player
from mnemosaic.services.mail import tokens
from mnemosaic.web import links
from tests.kit.party import Party
from tests.web.test_resume import resume_link

ENDINGS = [
    *"/.,)]!>\"'*_~:;…。，、）」！？\u200b\u2060\ufeff\u00a0 \n",
    *("...", ").", "/.", "**", " come and play", "，快来", ".Come", "&utm_source=chat"),
    "](https://example.org/r/KWTPZH)",
]
DAMAGES = [
    *(lambda link, end=end: link + quote(end, safe="/.,)!*&=(:;'") for end in ENDINGS),
    lambda link: f"{link}%2520",
    lambda link: f"{link}{'&' if '?' in link else '?'}fbclid=Ab1",
    lambda link: f"{link}?utm_source=chat&amp;utm_medium=app",
    lambda link: re.sub("^[^?]*", lambda path: path[0].upper(), link),
    lambda link: re.sub("^[^?]*", lambda path: f"{path[0]}/", link),
    lambda link: re.sub("(?<=.)[^?]*", lambda path: path[0].replace("/", "//"), link, count=1),
    lambda link: f"{link[:-1]}%E2%80%8B{link[-1]}",
    lambda link: link.replace("&", "&amp;"),
    lambda link: link.replace("?", "?fbclid=Ab1&amp;"),
    lambda link: link.replace("?", "%3F").replace("=", "%3D"),
]
ARGUMENTS = {"door": "r", "code": "KWTPZH", "login": "ada-l", "game": "soul", "kind": "gif"}
ARGUMENTS |= {"name": "site.css", "ticket": "0a1b2c" * 4, "baton": "7-0123456789abcdef0123"}
PROXY = {"X-Forwarded-Host": "example.org", "X-Forwarded-Prefix": "/games"}


@pytest.fixture
def database():
    """The mending reads none."""
    return "sqlite"


@pytest.fixture
def reached(new_settings):
    """Where a link ends up, on a site behind a proxy whose views only say what they were asked."""
    app = create_migrated_app(replace(new_settings(), trusted_proxies=1))
    checks = app.before_request_funcs[None]
    checks[checks.index(links._send_on) + 1 :] = [lambda: "here"]
    client = app.test_client()

    def follow(link):
        response = client.get(link, headers=PROXY)
        if response.location:
            assert re.match("/games/(?!/)", response.location)
            response = client.get(response.location.removeprefix("/games"), headers=PROXY)
        assert response.text == "here", "one redirect is enough"
        fields = {k: v for k, v in response.request.args.items() if k in links.IN_A_QUERY}
        return re.sub("kwtpzh", "KWTPZH", response.request.path), fields

    follow.app = app
    return follow


def survives(reached, link):
    meant = urlsplit(link).path, dict(parse_qsl(urlsplit(link).query))
    for damaged in {damage(link) for damage in DAMAGES}:
        # A login may itself end in an underscore.
        if not re.search(r"(/players/|opponent=|next=)[\w/-]+_$", damaged):
            assert reached(damaged) == meant, damaged


def test_every_route_is_reached_through_any_damage(reached):
    rules = [rule for rule in reached.app.url_map.iter_rules() if "GET" in rule.methods]
    for rule in rules:
        values = {name: 7 if name.endswith("_id") else ARGUMENTS[name] for name in rule.arguments}
        with reached.app.test_request_context():
            link = url_for(rule.endpoint, **values)
        if link != "/":
            survives(reached, link)
    assert {reached(f"/{quote(end)}")[0] for end in ".)。\u200b"} == {"/"}


@pytest.mark.parametrize(
    "link",
    [
        "/r/KWTPZH/resume?key=aB3_-aB3_-aB3_-_",
        f"/reset?token={'aB3_' * 7}aB3-",
        "/m/KWTPZH/replay?launch=2&step=14",
        "/login?next=/duels/7",
        "/matches/new?game=advent",
    ],
)
def test_a_query_is_read_through_any_damage(reached, link):
    survives(reached, link)


def test_every_field_that_a_template_puts_in_a_link_has_a_shape(site):
    jinja, names = site.app.jinja_env, set()
    for template in jinja.list_templates():
        for call in jinja.parse(jinja.loader.get_source(jinja, template)[0]).find_all(nodes.Call):
            if getattr(call.node, "name", "") in ("url_for", "at", "pager"):
                names |= {each.key for each in call.kwargs if not each.key.startswith("_")}
    in_paths = {name for rule in site.app.url_map.iter_rules() for name in rule.arguments}
    assert "key" in names
    # Only a page itself follows these.
    never_shared = {"since", "playing", "used", "round", "showing", "tint", "symbol"}
    never_shared |= {"by_the_house", "v"}
    assert names - in_paths - never_shared <= set(links.IN_A_QUERY)


@pytest.mark.parametrize(
    "link",
    [
        "/.env",
        "/r/KWTPZH/nothing",
        "/chains/-1",
        "/galleryx",
        "/日本語",
        "/%2Fevil.example",
    ],
)
def test_another_address_is_not_taken_for_a_damaged_one(site, link):
    assert site.guest().client.get(link).status_code == 404


@pytest.mark.parametrize("link", ["/%5Cevil.example/", "/%09/evil.example", "/%255Cevil.example"])
def test_no_damage_leads_off_the_site(site, link):
    assert site.guest().client.get(link).location in (None, "/")


def test_a_damaged_invitation_opens_the_door_and_takes_no_seat(site):
    party = Party(site, 1)
    assert site.guest().visits(f"{party.url.upper()}/).").buttons == ["Join"]
    assert (len(site.rows(Seat)), len(site.rows(Player))) == (1, 1)


def test_a_damaged_code_is_no_free_guess(site):
    url, guesser = Party(site, 1).url, site.guest("Guesser")
    answers = [guesser.client.get(f"{each}/").status_code for each in (url, "/r/AAAAAA")]
    assert answers == [303, 303]
    assert {guesser.visits("/R/AAAAAA/.").status for _ in range(15)} == {404}
    assert guesser.visits(f"{url}/").status == 429


def test_a_damaged_resume_or_reset_link_works_and_is_not_logged(site, caplog):
    caplog.set_level(logging.INFO, "mnemosaic")
    party, phone = Party(site, 1), site.guest()
    link = resume_link(party.host, party.url)
    phone.visits(f"{link}_).")
    assert phone.presses("Move my seat").texts(".seats li bdi") == ["Ann"]

    site.member("ada")
    with site.app.app_context():
        secret = tokens.issue(site.rows(Player)[-1], Purpose.RESET)
    assert phone.visits(f"/RESET/?token={secret}%E3%80%82").url == f"/reset?token={secret}"
    assert phone.page.status == 200
    assert "mail.reset_form 200" in caplog.text
    assert secret not in caplog.text
    assert link.partition("=")[2] not in caplog.text


def test_the_code_box_takes_any_link_of_this_site(site):
    party, phone = Party(site, 1), site.guest()

    def pastes(text):
        phone.visits("/")
        return phone.presses("Go", code=text)

    assert pastes(f"Join us (http://localhost{party.url.lower()}/)!").url == party.url
    assert pastes(f"<{resume_link(party.host, party.url)}>.").buttons == ["Move my seat"]
    assert pastes("see LOCALHOST/Gallery, it is good").url == "/gallery"
    assert "holds no code" in pastes("https://elsewhere.example/gallery").refusal
    assert "holds no code" in pastes("http://localhost//evil.example").refusal
    assert "No game has the code" in pastes("http://localhost/r/AAAAAA.").refusal


def test_the_code_box_knows_the_prefix(reached):
    pasted = quote("https://example.org/games/relays/7).")
    assert reached(f"/go?code={pasted}") == ("/relays/7", {})


def test_a_word_is_not_cut_at_an_accent(site):
    site.member("jos")
    assert site.guest().visits("/players/josé").status == 404
