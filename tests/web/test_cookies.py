from datetime import timedelta

import pytest
from flask.sessions import SecureCookieSessionInterface


def name_of(person, **options):
    return person.peeks("/gallery", **options).soup.select_one("header .pill").text.strip()


def cookie_of(person):
    return person.client.get_cookie("mnemosaic").value


def asks(site, cookies, method="GET", path="/signup"):
    return site.app.test_client(use_cookies=False).open(
        path, method=method, headers={"Cookie": cookies}
    )


@pytest.fixture
def jo(site):
    return site.guest("Jo")


@pytest.mark.parametrize(
    "cookies",
    [
        "city=Z\xc3\xbcrich; mnemosaic={}",
        "city=Z\xfcrich; mnemosaic={}",
        'size="5; mnemosaic={}; inches=7"',
        "mnemosaic=of-another-site; mnemosaic={}",
    ],
)
def test_other_cookies_do_not_hide_a_guest(site, jo, cookies):
    answer = asks(site, cookies.format(cookie_of(jo)))
    assert (">Jo<" in answer.text, answer.headers.get("Set-Cookie")) == (True, None)


@pytest.mark.parametrize(("method", "status"), [("GET", 200), ("POST", 400)])
def test_cookies_that_the_server_withheld_are_left_alone_and_explained(site, method, status):
    answer = asks(site, "", method)
    assert (answer.status_code, answer.headers.get("Set-Cookie")) == (status, None)
    assert "another program" in answer.text


def test_a_guest_outlasts_a_spell_with_the_wrong_key_and_can_play_during_it(site, jo, monkeypatch):
    before = cookie_of(jo)
    with monkeypatch.context() as spell:
        spell.setitem(site.app.config, "SECRET_KEY", "the wrong key, by mistake")
        assert name_of(jo.renames("Other")) == "Other"
    assert (cookie_of(jo), name_of(jo)) == (before, "Jo")


@pytest.mark.parametrize("seconds", [3, 500 * 86400])
def test_a_guest_and_their_open_form_outlast_a_clock_that_is_put_back(
    site, jo, seconds, monkeypatch
):
    def set_clock(moment):
        site.now = moment
        monkeypatch.setattr("itsdangerous.timed.time.time", moment.timestamp)

    set_clock(site.now)
    jo.renames("Jo").visits("/train")
    set_clock(site.now - timedelta(seconds=seconds))
    assert jo.presses("Start training").buttons[-1] == "Ready"
    assert name_of(jo) == "Jo"


def test_a_cookie_is_renewed_for_400_days_once_a_day(site, jo):
    def renewal(path="/gallery"):
        return jo.client.get(path).headers.get("Set-Cookie", "")

    site.advance(hours=23)
    assert not renewal()
    site.advance(hours=1)
    assert not renewal("/static/icon-192.png")
    assert "Max-Age=34560000" in renewal()
    assert (renewal(), name_of(jo)) == ("", "Jo")


def test_a_cookie_in_flasks_own_format_is_read(site, jo):
    flasks = SecureCookieSessionInterface().get_signing_serializer(site.app)
    cookie = flasks.dumps(flasks.loads(cookie_of(jo)))
    assert ">Jo<" in asks(site, f"mnemosaic={cookie}").text


def test_a_slow_renewal_does_not_undo_a_login(site, jo):
    site.member("ada")
    site.advance(days=1)
    slow = asks(site, f"mnemosaic={cookie_of(jo)}").headers["Set-Cookie"]
    jo.logs_in("ada")
    name = name_of(jo)
    assert name not in ("Jo", "My account")
    jo.client.set_cookie("mnemosaic", slow.partition(";")[0].partition("=")[2])
    assert name_of(jo) == name
    assert f">{name}<" in asks(site, f"mnemosaic={cookie_of(jo)}").text
    jo.visits("/me")
    jo.presses("Log out")
    assert name_of(jo) == "My account"
