import re
from base64 import b64encode
from dataclasses import replace
from hashlib import sha256

import pytest
from sqlalchemy.exc import OperationalError

from mnemosaic.app import create_migrated_app
from mnemosaic.services import timers
from mnemosaic.web.access import audience_of
from tests.kit.people import HTMX
from tests.kit.site import Site


def test_every_route_says_who_may_call_it(site):
    assert [name for name, view in site.app.view_functions.items() if not audience_of(view)] == []


def test_a_route_that_does_not_say_is_refused(site, monkeypatch):
    monkeypatch.setitem(site.app.view_functions, "home.index", lambda: "open")
    assert site.guest().visits("/").status == 403


def test_every_post_needs_its_csrf_token(site):
    person = site.member("ada")
    rules = [rule.rule for rule in site.app.url_map.iter_rules() if "POST" in rule.methods]
    assert len(rules) > 10
    rules.remove("/unsubscribe")  # A mail program posts there, with the mail's own token.
    for rule in rules:
        response = person.client.post(
            re.sub(r"<[^>]+>", "1", rule.replace("<any(r, m):door>", "r"))
        )
        assert (response.status_code, "safety token" in response.text) == (400, True), rule


def test_the_csp_allows_only_our_own_scripts_and_styles(site):
    page = site.guest().visits("/")
    css, own = re.findall(r"<style>(.*?)</style>", page.html)
    policy = page.response.headers["Content-Security-Policy"]
    js = re.search(r"<script>(.*?)</script>", page.html, re.S)[1]
    of_css, of_own, of_js = (
        b64encode(sha256(t.encode()).digest()).decode() for t in (css, own, js)
    )
    assert f"style-src 'self' 'sha256-{of_css}' 'sha256-{of_own}';" in policy
    assert f"default-src 'none'; script-src 'self' 'sha256-{of_js}';" in policy
    assert "unsafe" not in policy


def test_the_cookie_is_secure_under_https_and_still_works_over_http(site):
    plain = site.guest().client.get("/").headers["Set-Cookie"]
    secure = site.guest().client.get("https://localhost/").headers["Set-Cookie"]
    assert "HttpOnly" in plain
    assert "SameSite=Lax" in plain
    assert ("Secure" in plain, "Secure" in secure) == (False, True)


@pytest.mark.parametrize(
    ("proxies", "expected"),
    [(0, "http://localhost/static"), (1, "https://example.org/games/static")],
)
def test_forwarded_headers_are_trusted_only_when_configured(new_settings, proxies, expected):
    site = Site(create_migrated_app(replace(new_settings(), trusted_proxies=proxies)))
    forwarded = {"Proto": "https", "Host": "example.org", "Prefix": "/games"}
    page = site.guest().peeks("/", headers={f"X-Forwarded-{k}": v for k, v in forwarded.items()})
    assert page.soup.select_one("[property='og:image']")["content"].startswith(expected)


@pytest.mark.parametrize(
    ("status", "request_it", "cause"),
    [
        (400, lambda person: person.visits("/gallery?after=x"), "whole number"),
        (403, lambda person: person.visits("/turns/1"), "not signed in"),
        (404, lambda person: person.visits("/rules/chess"), "No page"),
        (404, lambda person: person.visits("/chains/99999999999999999999"), "No page"),
        (413, lambda person: person.posts("/me", name="x" * 17_000), "16 kB"),
    ],
)
def test_an_error_has_a_designed_page_that_names_its_cause(site, status, request_it, cause):
    page = request_it(site.guest())
    assert page.status == status
    assert cause in page.text
    assert page.link("Back to the game") == "/"


def test_a_broken_database_gives_the_500_page_and_an_unhealthy_report(site, monkeypatch):
    def broken(*args):
        raise OperationalError("SELECT secret", None, OSError())

    person = site.guest("Jo")
    monkeypatch.setattr(site.app, "testing", False)
    monkeypatch.setattr("mnemosaic.services.players.signed_in_as", broken)
    monkeypatch.setattr(timers, "lateness", broken)
    page = person.visits("/gallery")
    assert (page.status, page.heading) == (500, "Our mistake")
    assert "secret" not in page.html
    health = person.client.get("/healthz")
    assert (health.status_code, health.json["database"]) == (503, "unreachable")


def test_htmx_gets_an_error_as_plain_words(site):
    response = site.guest().peeks("/nowhere", headers=HTMX).response
    assert (response.status_code, response.mimetype) == (404, "text/plain")


def test_healthz_fails_while_timers_are_late(site):
    person = site.guest()
    person.opens_chain()
    assert person.client.get("/healthz").json["ok"]
    site.advance(hours=48, seconds=-1)
    site.advance(seconds=61, workers=False)
    late = person.client.get("/healthz")
    assert (late.status_code, late.json["timers_late_seconds"]) == (503, 60)
    site.work()
    assert person.client.get("/healthz").status_code == 200
