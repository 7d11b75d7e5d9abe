"""One `mnemosaic serve`, as deploy/ sets it up."""

import re
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from bench.kit.server import MNEMOSAIC, free_port
from tests.kit.commands import fails, mnemosaic, succeeds
from tests.kit.party import Party, standings
from tests.kit.people import HTMX
from tests.kit.programs import eventually, redis_program
from tests.kit.proxies import make_certificate, running_nginx
from tests.kit.remote import RemoteSite
from tests.kit.server import serving

FORGED = {
    "X-Forwarded-Proto": "http",
    "X-Forwarded-Host": "forged.example",
    "X-Forwarded-Prefix": "/forged",
    "X_Forwarded_Prefix": "/forged",
    "X-Forwarded-Port": "1",
}
ADDRESS = re.compile(r'(?:href|src|action|hx-get|hx-post|data-[\w-]+|content)="((?:/|http)[^"]*)"')


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    redis_program()
    with serving(tmp_path_factory.mktemp("server"), MNEMOSAIC_TRUSTED_PROXIES=1) as server:
        yield server


@contextmanager
def behind_nginx(server, example, prefix, folder):
    port, tls = free_port(), ssl.create_default_context(cafile=make_certificate(folder))
    url = f"https://example.org:{port}{prefix}"
    with running_nginx(example, folder, port, server.port), server.stopped_clock():
        yield RemoteSite(server.settings, server, url, [port], tls)


def test_a_room_over_https_at_a_sub_path_keeps_the_prefix_and_the_scheme(server, tmp_path):
    with behind_nginx(server, "sub-path.conf", "/games", tmp_path) as site:
        party = Party(site, 3)
        lobby = party.host.visits(party.url)
        assert f"{site.url}/r/{lobby.figure('code')}" in lobby.html
        assert party.host.polls().status == 204
        preview = site.guest().visits(party.url).soup.select_one("[property='og:image']")["content"]
        assert preview.startswith(f"{site.url}/static/")
        assets = {url for url in ADDRESS.findall(lobby.html) if "/static/" in url} | {preview}
        assert [party.host.client.get(url).status_code for url in assets] == [200] * 3

        party.launch()
        assert party.people[1].polls().buttons == ["Ready"]
        assert [row[2] for row in standings(party.play_out())] == [1000] * 3

        stranger = site.guest()
        assert stranger.visits("/games").url == "/games/"
        assert stranger.client.get("/games/duels", headers=HTMX).status_code == 204
        stranger.visits("/games/duels")
        stranger.visits(stranger.page.soup.select_one("main a[href*=signup]")["href"])
        assert stranger.presses("Sign up", login="ada", password="12345678").url == "/games/duels"

    answers = [response for _, _, response in site.exchanges]
    pages = [each.get_data(as_text=True) for each in answers if each.mimetype == "text/html"]
    addresses = {url for page in pages for url in ADDRESS.findall(page)}
    for name in ("Location", "HX-Redirect"):
        addresses |= {each.headers[name] for each in answers if name in each.headers}
    assert len(addresses) > 20
    assert {url for url in addresses if not url.startswith(("/games/", f"{site.url}/"))} == set()
    cookies = [cookie for each in answers for cookie in each.headers.getlist("Set-Cookie")]
    assert {cookie[cookie.index("GMT; ") + 5 :] for cookie in cookies} == {
        "Secure; HttpOnly; Path=/games; SameSite=Lax"
    }


@pytest.mark.parametrize(("example", "prefix"), [("root.conf", ""), ("sub-path.conf", "/games")])
def test_nginx_passes_on_no_forwarded_header_from_a_visitor(server, tmp_path, example, prefix):
    with behind_nginx(server, example, prefix, tmp_path) as site:
        page = site.guest().peeks(f"{prefix}/", headers=FORGED | {"Host": "forged.example"})
    assert f'content="{site.url}/static/preview.png' in page.html


def test_a_running_site_is_well_and_is_backed_up_from_any_folder_but_not_restored(server, tmp_path):
    def report():
        return mnemosaic(server.settings, "doctor").output

    eventually(lambda: "Each queue has a worker" in report())
    assert "The private Redis answers" in succeeds(server.settings, "doctor")
    command = [MNEMOSAIC, "backup", "backup", "--data-dir", server.data_dir]
    subprocess.run(command, cwd=tmp_path, env=server.env, check=True)
    assert "is running" in fails(server.settings, "restore", tmp_path / "backup", "--force")

    socket = Path(re.search(r"lifeline (/\S+)", "\n".join(server.descendants().values()))[1])
    (socket / "redis.sock").rename(socket / "away")
    try:
        assert "The private Redis does not answer" in fails(server.settings, "doctor")
    finally:
        (socket / "away").rename(socket / "redis.sock")
