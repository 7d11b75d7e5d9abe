from dataclasses import replace
from types import SimpleNamespace

import pytest

from mnemosaic.app import create_migrated_app
from mnemosaic.web.templating import qr_code
from tests.kit.pages import Page
from tests.kit.site import Site

BASE = "https://example.org/games"
PROXIED = {"HTTP_X_FORWARDED_FOR": "192.0.2.1"}
FROM_HERE = {"HTTP_SEC_FETCH_SITE": "same-origin", "HTTP_REFERER": "https://example.org/games/"}
EVERYWHERE = {"SERVER_NAME": "0.0.0.0"}


@pytest.mark.parametrize(
    ("host", "environ", "base_url", "shared"),
    [
        ("127.0.0.1:8000", EVERYWHERE, None, "http://192.168.1.5:8000"),
        ("localhost:8000", EVERYWHERE, None, "http://192.168.1.5:8000"),
        ("0.0.0.0:8000", EVERYWHERE, None, "http://192.168.1.5:8000"),
        ("[::1]:8000", {"SERVER_NAME": "::"}, None, "http://192.168.1.5:8000"),
        ("localhost:8000", EVERYWHERE, BASE, BASE),
        ("example.org", PROXIED, BASE, BASE),
        ("example.org", FROM_HERE, BASE, BASE),
        ("laptop.local:8000", EVERYWHERE, BASE, "http://laptop.local:8000"),
        ("127.0.0.1:8000", {}, None, "http://127.0.0.1:8000"),
    ],
)
def test_an_invite_has_an_address_that_a_phone_can_open_or_says_that_it_has_none(
    site, monkeypatch, tmp_path, host, environ, base_url, shared
):
    wifi = SimpleNamespace(name="wlan0", ips=[SimpleNamespace(ip="192.168.1.5")])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [wifi])
    settings = replace(site.app.config["SETTINGS"], base_url=base_url, data_dir=tmp_path)
    monkeypatch.setitem(site.app.config, "SETTINGS", settings)
    person = site.guest()
    person.creates_room()
    path, cookie = person.page.url, person.client.get_cookie("mnemosaic").value
    environ = {"HTTP_HOST": host, "SERVER_NAME": "127.0.0.1", "SERVER_PORT": "8000"} | environ
    environ |= {"HTTP_COOKIE": f"mnemosaic={cookie}"}
    client = site.app.test_client(use_cookies=False)
    lobby, screen = (
        Page(client.get(each, environ_overrides=environ)) for each in (path, f"{path}/screen")
    )
    assert lobby.soup.select_one(".share input")["value"] == shared + path
    assert ("only on this computer" in lobby.text) == ("127." in shared)
    for page in (lobby, screen):
        assert qr_code(shared + path) in page.html
        assert ("Phones cannot join" in page.text) == ("127." in shared)


@pytest.mark.parametrize(
    ("proxies", "peer", "signs", "warnings"),
    [
        (0, "127.0.0.1", PROXIED, 1),
        (1, "127.0.0.1", PROXIED, 0),
        (0, "8.8.8.8", PROXIED, 0),
        (0, "127.0.0.1", FROM_HERE, 1),
        (0, "127.0.0.1", FROM_HERE | {"HTTP_REFERER": "http://localhost/rooms/new"}, 0),
        (0, "127.0.0.1", FROM_HERE | {"HTTP_SEC_FETCH_SITE": "cross-site"}, 0),
        (0, "127.0.0.1", {"HTTP_SEC_FETCH_SITE": "same-origin"}, 0),
    ],
)
def test_an_undeclared_proxy_is_told_once_in_the_log_and_noted_for_the_doctor(
    new_settings, monkeypatch, proxies, peer, signs, warnings
):
    settings, logged = replace(new_settings(), trusted_proxies=proxies), []
    monkeypatch.setattr("mnemosaic.web.sharing.log.warning", lambda *words: logged.append(words))
    person = Site(create_migrated_app(settings)).guest(address=peer)
    person.peeks("/about")
    assert logged == []
    for _ in range(2):
        person.peeks("/about", environ_overrides=signs)
    assert len(logged) == warnings
    assert (settings.data_dir / "undeclared_proxy").exists() == bool(warnings)
