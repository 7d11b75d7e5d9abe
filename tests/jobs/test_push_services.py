"""Which push services are trusted, and what is made of their answers."""

import threading
from contextlib import suppress
from dataclasses import replace
from unittest.mock import patch

import pytest

from mnemosaic import push_origins, webpush
from mnemosaic.config import SetupError, load_settings
from mnemosaic.models.push import Push, Subscription
from tests.kit.pushing import pushing

pytestmark = pytest.mark.sqlite_by_default


@pytest.mark.parametrize(
    ("endpoint", "origin"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:B_c-1", "https://fcm.googleapis.com"),
        ("HTTPS://FCM.googleapis.com:443/wp/a", "https://fcm.googleapis.com"),
        (
            "https://updates.push.services.mozilla.com/a",
            "https://updates.push.services.mozilla.com",
        ),
        ("https://web.push.apple.com/QA", "https://web.push.apple.com"),
        ("https://wns2-a.notify.windows.com/w/?token=a%2b", "https://wns2-a.notify.windows.com"),
    ],
)
def test_the_parser_takes_the_browsers_services(endpoint, origin):
    assert push_origins.split(endpoint, push_origins.KNOWN)[0] == origin


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example/a",
        "https://fcm.googleapis.com@push.example/a",
        "https://push.example\\@fcm.googleapis.com/a",
        "https://push.example/.push.apple.com/a",
        "https://push.example#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcmXgoogleapis.com/a",
        "https://web.puſh.apple.com/a",
        "https://fcm.googleapis.com/a b",
        "https://fcm.googleapis.com/a\r\nHost: push.example",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/" + "a" * 2000,
        "https://127.0.0.1/a",
        "",
    ],
)
def test_the_parser_refuses_any_other(endpoint):
    with pytest.raises(ValueError, match="not a"):
        push_origins.split(endpoint, push_origins.KNOWN)


def test_the_setting_replaces_the_list(tmp_path):
    typed = {"MNEMOSAIC_PUSH_ORIGINS": " HTTPS://Push.example/, https://*.b.example:8443\r"}
    allowed = load_settings(tmp_path, typed).push_origins
    assert allowed == ("https://push.example", "https://*.b.example:8443")
    assert push_origins.split("https://a.b.example:8443/c", allowed)[1] == "/c"
    with pytest.raises(ValueError, match="not a push service"):
        push_origins.split("https://fcm.googleapis.com/a", allowed)
    for wrong in ("push.example", "https://push.example/path", "https://push.example:99999"):
        with pytest.raises(SetupError, match="MNEMOSAIC_PUSH_ORIGINS"):
            load_settings(tmp_path, {"MNEMOSAIC_PUSH_ORIGINS": wrong})


def test_a_sites_key_goes_with_its_secret_key(tmp_path):
    first, other = (load_settings(tmp_path / name, {}) for name in "ab")
    second_machine = load_settings(tmp_path / "c", {"MNEMOSAIC_SECRET_KEY": first.secret_key})
    keys = [webpush.public_key(each) for each in (first, other, second_machine)]
    assert keys[0] == keys[2] != keys[1]


@pytest.fixture
def service(site):
    with pushing(site) as service:
        yield service


@pytest.fixture
def phone(site, service):
    """Its push is due in 35 s."""
    ann = site.guest("Ann")
    ann.opens_chain(variant="words")
    phone = service.subscribes(ann)
    site.advance(hours=48)
    return phone


@pytest.mark.parametrize(
    ("status", "subscriptions"), [(404, 0), (410, 0), (400, 1), (403, 1), (413, 1), (307, 1)]
)
def test_a_refusal_is_final_and_no_redirect_is_followed(
    site, service, phone, status, subscriptions
):
    elsewhere = service.browser(phone.site_key)
    phone.answer = status, {"Location": elsewhere.endpoint}
    site.advance(seconds=35)
    site.advance(hours=2)
    assert (len(phone.tries), elsewhere.tries, site.rows(Push)) == (1, [], [])
    assert len(site.rows(Subscription)) == subscriptions


@pytest.mark.parametrize(
    ("answer", "pauses"),
    [
        ((503, {}), [30, 60, 120]),
        ((429, {"Retry-After": "100"}), [100, 100, 120]),
        ((429, {"Retry-After": "Wed, 06 Mar 2030 09:10:41 GMT"}), [600, 60]),
        ((500, {"Retry-After": "9" * 30}), [30]),
        (lambda line: line.write(b"nonsense\r\n"), [30]),
    ],
)
def test_a_busy_service_is_tried_later_and_the_site_stays_healthy(
    site, phone, caplog, answer, pauses
):
    phone.answer = answer
    site.advance(seconds=35)
    for tries, seconds in enumerate(pauses, 1):
        site.advance(seconds=seconds - 1)
        assert len(phone.tries) == tries
        site.advance(seconds=1)
        assert len(phone.tries) == tries + 1
    site.advance(hours=1, workers=False)
    assert site.guest().visits("/healthz").status == 200
    phone.answer = 201, {}
    site.work()
    site.advance(hours=2)
    assert phone.titles == ["Your chain is revealed"]
    assert "Push" in caplog.text
    assert "/push/" not in caplog.text


def test_a_service_that_asks_for_a_rest_gets_no_other_message_meanwhile(site, service):
    ann = site.guest("Ann")
    phone = service.subscribes(ann)
    phone.answer = 429, {"Retry-After": "3600"}
    for _ in range(3):
        ann.opens_chain(variant="words")
    site.advance(hours=48)
    site.advance(seconds=35)
    phone.answer = 201, {}
    site.advance(seconds=3599)
    assert len(phone.tries) == 1
    site.advance(seconds=1)
    assert len(phone.titles) == 3


def test_a_push_is_given_up_after_a_day(site, phone):
    phone.answer = 503, {}
    site.advance(seconds=35)
    site.advance(hours=24)
    assert (len(phone.tries), site.rows(Push)) == (1, [])


def test_an_answer_that_trickles_without_end_is_cut_off(site, phone, monkeypatch):
    monkeypatch.setattr(webpush, "LONGEST_WAIT_SECONDS", 1)
    was_cut = threading.Event()

    def trickle(line):
        with suppress(OSError):
            for _ in range(1200):
                line.write(b"H")
                was_cut.wait(0.05)
            return
        was_cut.set()

    phone.answer = trickle
    site.advance(seconds=35)
    assert was_cut.wait(30)
    assert [push.tries for push in site.rows(Push)] == [1]


def test_a_service_that_is_no_longer_allowed_is_sent_nothing(site, phone):
    with patch.dict(
        site.app.config, SETTINGS=replace(site.app.config["SETTINGS"], push_origins=())
    ):
        site.advance(seconds=35)
    assert (phone.tries, site.rows(Subscription)) == ([], [])
