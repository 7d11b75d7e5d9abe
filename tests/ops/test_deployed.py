"""One `mnemosaic serve`, as deploy/ sets it up."""

import re
import socket
import ssl
import subprocess
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPResponse, HTTPSConnection
from pathlib import Path

import pytest

from bench.kit.proxies import DEPLOY, make_certificate, running_nginx
from bench.kit.server import MNEMOSAIC, free_port
from tests.kit.commands import fails, mnemosaic, succeeds
from tests.kit.party import Party, standings
from tests.kit.people import HTMX
from tests.kit.programs import eventually, redis_program, require
from tests.kit.remote import RemoteSite
from tests.kit.server import serving

FORGED = {
    "X-Forwarded-Proto": "http",
    "X-Forwarded-Host": "forged.example",
    "X-Forwarded-Prefix": "/forged",
    "X_Forwarded_Prefix": "/forged",
    "X-Forwarded-Port": "1",
}
FORM = "Content-Type: application/x-www-form-urlencoded"
ADDRESS = re.compile(r'(?:href|src|action|hx-get|hx-post|data-[\w-]+|content)="((?:/|http)[^"]*)"')


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    redis_program()
    with serving(tmp_path_factory.mktemp("server"), MNEMOSAIC_TRUSTED_PROXIES=1) as server:
        yield server


@contextmanager
def behind_nginx(server, example, prefix, folder):
    nginx, openssl = require("nginx", "nginx", "/usr/sbin/nginx"), require("OpenSSL", "openssl")
    port, tls = free_port(), ssl.create_default_context(cafile=make_certificate(openssl, folder))
    url = f"https://example.org:{port}{prefix}"
    with running_nginx(nginx, example, folder, port, server.port), server.stopped_clock():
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
        assert [party.host.client.get(url).status_code for url in assets] == [200] * 5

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
        "Max-Age=34560000; Secure; HttpOnly; Path=/games; SameSite=Lax"
    }


@pytest.mark.parametrize(("example", "prefix"), [("root.conf", ""), ("sub-path.conf", "/games")])
def test_nginx_passes_on_no_forwarded_header_from_a_visitor(server, tmp_path, example, prefix):
    with behind_nginx(server, example, prefix, tmp_path) as site:
        page = site.guest().peeks(f"{prefix}/", headers=FORGED | {"Host": "forged.example"})
    assert f'content="{site.url}/static/preview.png' in page.html


def test_nginx_passes_on_each_event_of_a_stream_as_it_comes(server, tmp_path):
    with behind_nginx(server, "sub-path.conf", "/games", tmp_path) as site:
        party = Party(site, 1)
        url = party.host.page.soup.select_one("[data-stream]")["hx-get"]
        cookie = party.host.client.get_cookie("mnemosaic", "example.org", "/games").value
        tls = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        with closing(HTTPSConnection("127.0.0.1", *site.ports, context=tls, timeout=30)) as line:
            asked = {"Accept": "text/event-stream", "Cookie": f"mnemosaic={cookie}"}
            line.request("GET", url, headers=asked)
            events = line.getresponse()
            assert events.readline() == b"data:{}\n"
            site.guest().joins(party.url, "Bo")
            news = next((event for event in events if b"html" in event), b"")
    assert b">Bo<" in news
    assert b'hx-get=\\"/games/r/' in news


@pytest.mark.parametrize("example", ["root", "sub-path"])
def test_caddys_files_end_a_stalled_form_and_hold_no_word_that_some_versions_refuse(example):
    text = (DEPLOY / "caddy" / f"{example}.Caddyfile").read_text()
    words = " ".join(line.partition("#")[0] for line in text.splitlines()).split()
    assert "timeouts { write 30s read_body 31s }" in " ".join(words)
    assert not {"buffer_requests", "max_buffer_size", "request_buffers"} & {*words}


def sending(port, request):
    line = socket.create_connection(("127.0.0.1", port), timeout=30)
    line.sendall(request)
    return line


def answer_on(line):
    with line:
        answer = HTTPResponse(line)
        answer.begin()
        return answer.status, answer.headers, answer.read().decode()


def asking(server, line, *headers, body=""):
    head = "\r\n".join([f"{line} HTTP/1.1", "Host: localhost", *headers])
    return sending(server.port, f"{head}\r\n\r\n{body}".encode())


@pytest.mark.parametrize("login", ["stated", "chunked"])
def test_a_sign_up_that_is_cut_short_makes_no_account_and_is_asked_for_again(server, login):
    _, headers, page = answer_on(asking(server, "GET /signup"))
    token = re.search(r'csrf_token" value="([^"]+)', page)[1]
    form = f"csrf_token={token}&login={login}&password=0123456789abcdef"
    headers = [f"Cookie: {headers['Set-Cookie'].partition(';')[0]}", FORM]
    if login == "stated":
        headers.append(f"Content-Length: {len(form)}")
        cut, rest = form[:-8], form[-8:]
    else:
        headers.append("Transfer-Encoding: chunked")
        cut, rest = f"{len(form) - 8:x}\r\n{form[:-8]}\r\n", f"8\r\n{form[-8:]}\r\n0\r\n\r\n"
    line = asking(server, "POST /signup", *headers, body=cut)
    line.shutdown(socket.SHUT_WR)
    assert answer_on(line)[0] == 503
    assert answer_on(asking(server, "POST /signup", *headers, body=cut + rest))[0] == 303


def test_200_stalled_forms_keep_nobody_out(server):
    with ExitStack() as stalled:
        for _ in range(200):
            stalled.enter_context(asking(server, "POST /me", FORM, "Content-Length: 9", body="a="))
        assert answer_on(asking(server, "GET /"))[0] == 200


def test_another_programs_cookie_does_not_hide_ours(server):
    def token_in(page):
        return re.search(r'csrf_token" value="([^".]+)', page)[1]

    _, headers, first = answer_on(asking(server, "GET /signup"))
    cookies = f"Cookie: city=Zürich; {headers['Set-Cookie'].partition(';')[0]}"
    _, headers, second = answer_on(asking(server, "GET /signup", cookies))
    assert (token_in(second), headers["Set-Cookie"]) == (token_in(first), None)


def test_a_running_site_is_well_and_is_backed_up_from_any_folder_but_not_restored(server, tmp_path):
    def report():
        return mnemosaic(server.settings, "doctor").output

    eventually(lambda: "Each queue has a worker" in report())
    assert "The private Redis answers" in succeeds(server.settings, "doctor")
    command = [MNEMOSAIC, "backup", "backup", "--data-dir", server.data_dir]
    subprocess.run(command, cwd=tmp_path, env=server.env, check=True)
    assert "is running" in fails(server.settings, "restore", tmp_path / "backup", "--force")

    folder = Path(re.search(r"lifeline (/\S+)", "\n".join(server.descendants().values()))[1])
    (folder / "redis.sock").rename(folder / "away")
    try:
        assert "The private Redis does not answer" in fails(server.settings, "doctor")
    finally:
        (folder / "away").rename(folder / "redis.sock")
