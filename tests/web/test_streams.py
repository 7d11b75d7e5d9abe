"""Polls as streams, through the gateway and with no socket."""

import asyncio
import json
import threading
import zlib
from datetime import timedelta
from queue import Queue

import pytest
from bs4 import BeautifulSoup
from flask import request_started

from mnemosaic.web import streams
from mnemosaic.web.gateway import Gateway
from tests.kit.party import Party, seats
from tests.kit.people import COOKIE, forgetting

ENDED = "ended"
AGAIN = {"again": True}


class Stream:
    def __init__(self, gateway, loop, person, url, encoding):
        path, _, query = url.encode().partition(b"?")
        cookie = person.client.get_cookie(COOKIE)
        headers = {"accept": "text/event-stream", "accept-encoding": encoding, "host": "localhost"}
        headers["cookie"] = f"{COOKIE}={cookie.value}" if cookie else ""
        scope = {"method": "GET", "raw_path": path, "query_string": query, "scheme": "http"}
        scope |= {"http_version": "1.1", "server": ("localhost", 80), "client": ("127.0.0.1", 5)}
        scope["headers"] = [(name.encode(), value.encode()) for name, value in headers.items()]
        self._loop, self._parts, self._said = loop, Queue(), asyncio.Queue()
        self._unpack = zlib.decompressobj(31).decompress if encoding else bytes
        self.served = asyncio.run_coroutine_threadsafe(
            gateway(scope, self._said.get, self._send), loop
        )

    async def _send(self, message):
        if "body" in message:
            self._parts.put(message["body"])

    def event(self):
        part = self._parts.get(timeout=30)
        self.last_size, text = len(part), self._unpack(part).decode()
        return json.loads(text.removeprefix("data:")) if text else ENDED

    def news(self):
        return next(filter(None, iter(self.event, None)))

    def unread(self):
        return self._parts.qsize()

    def keep_up(self):
        """Until the stamps have been read again."""
        for _ in range(0 if self.served.done() else self.unread() + 2):
            self.event()

    def hang_up(self):
        self._loop.call_soon_threadsafe(self._said.put_nowait, {"type": "http.disconnect"})
        self.served.result(30)


@pytest.fixture
def listen(site, monkeypatch):
    """Opens a stream for the poll on someone's page."""
    for name in ("LOOK_SECONDS", "SIGN_OF_LIFE_SECONDS", "REST_SECONDS"):
        monkeypatch.setattr(streams, name, 0.01)
    monkeypatch.setattr(streams, "LONGEST_SECONDS", 60)
    loop, gateway, opened = asyncio.new_event_loop(), Gateway(site.app), []
    (thread := threading.Thread(target=loop.run_forever)).start()

    def open_one(person, url=None, encoding="gzip"):
        opened.append(Stream(gateway, loop, person, url or poll_url(person), encoding))
        return opened[-1]

    yield open_one
    for stream in opened:
        stream.hang_up()
    asyncio.run_coroutine_threadsafe(asyncio.sleep(0.05), loop).result()
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.run_until_complete(loop.shutdown_default_executor())
    loop.close()


def poll_url(person):
    return person.page.soup.select_one("[data-poll]")["hx-get"]


def found(news, selector):
    return BeautifulSoup(news["html"], "html.parser").select(selector)


@pytest.mark.parametrize("encoding", ["gzip", ""])
def test_one_stream_brings_each_panel_and_then_the_next_page(site, listen, encoding):
    party = Party(site, 2)
    stream = listen(party.people[1], encoding=encoding)
    for name, names in (("Zoë", ["Ann", "Bo", "Zoë"]), ("Di", ["Ann", "Bo", "Zoë", "Di"])):
        site.guest().joins(party.url, name)
        news = stream.news()
        assert (news["target"], len(found(news, "[data-stream]"))) == ("#panel", 1)
        assert [each.text for each in found(news, ".seats bdi")] == names
    party.launch()
    news = stream.news()
    assert (news["target"], len(found(news, "[data-ready]"))) == ("#page", 1)
    assert stream.news() == ENDED


def test_a_plain_wsgi_server_offers_no_stream_and_answers_one_as_a_poll(site):
    host = Party(site, 1).host
    assert "data-stream" not in host.page.html
    asking = {"Accept": "text/event-stream", "HX-Request": "true"}
    assert host.peeks(poll_url(host), headers=asking).status == 204


def test_quiet_streams_never_enter_flask_and_are_read_together(site, listen, monkeypatch):
    party, shortcut, entered, reads = Party(site, 3), site.app.extensions["shortcut"], [], []
    for person in party.people:
        person.visits(party.url)
    read = shortcut.unchanged
    monkeypatch.setattr(shortcut, "unchanged", lambda all: reads.append(len(all)) or read(all))
    with request_started.connected_to(lambda app: entered.append(1), site.app):
        quiet = [listen(person) for person in party.people]
        assert [stream.event() for stream in quiet for _ in range(5)] == [{}] * 15
    assert (entered, max(reads)) == ([], 3)


def test_a_stream_keeps_its_player_present_until_they_hang_up(site, listen):
    party = Party(site, 2)
    stream = listen(party.people[1])

    def is_away_after_28_seconds():
        for _ in range(4):
            party.host.peeks(party.url)
            site.advance(seconds=7)
            stream.keep_up()
        return "away" in seats(party.host.peeks(party.url))[1]

    assert not is_away_after_28_seconds()
    stream.hang_up()
    assert is_away_after_28_seconds()


def test_a_stream_gives_one_more_sign_of_life_while_its_poll_waits(site, listen):
    party, asked, may_go = Party(site, 2), threading.Event(), threading.Event()
    with request_started.connected_to(lambda app: asked.set() or may_go.wait(30), site.app):
        stream = listen(party.host)
        assert [stream.event(), stream.event(), asked.wait(30)] == [{}, {}, True]
        may_go.set()
        assert "html" in stream.event()


@pytest.mark.parametrize("database", ["sqlite"])
def test_the_queued_poll_of_a_stream_that_has_hung_up_is_not_made(site, listen, monkeypatch):
    monkeypatch.setattr("mnemosaic.web.turnstile.PATIENCE_SECONDS", 600)
    party, entered, may_go = Party(site, 3), Queue(), threading.Event()
    first, second = party.people[:2]
    with request_started.connected_to(lambda app: entered.put(1) or may_go.wait(30), site.app):
        listen(first)
        entered.get(timeout=30)
        gone = listen(second)
        assert [gone.event(), gone.event()] == [{}, {}]
        gone.hang_up()
        last = listen(second)
        assert last.event() == {}
        may_go.set()
        assert "html" in last.news()
    assert entered.qsize() == 1


def test_a_stream_that_rests_gives_signs_of_life_and_holds_its_news(site, listen, monkeypatch):
    monkeypatch.setattr(streams, "REST_SECONDS", 600)
    party = Party(site, 2)
    stream = listen(party.people[1])
    site.guest().joins(party.url, "Zoë")
    assert "Zoë" in stream.news()["html"]
    site.guest().joins(party.url, "Di")
    assert not any(stream.event() for _ in range(stream.unread() + 20))


def test_a_stream_ends_in_time_and_asks_to_be_opened_again(site, listen, monkeypatch):
    monkeypatch.setattr(streams, "LONGEST_SECONDS", 1)
    stream = listen(Party(site, 1).host)
    assert [stream.news(), stream.news()] == [AGAIN, ENDED]


def test_a_stream_shows_nothing_more_after_logging_out(site, listen):
    member = site.member("ada")
    member.creates_room()
    stream = listen(member)
    assert stream.event() == {}
    member.visits("/me")
    member.presses("Log out")
    assert stream.news() == ENDED


def test_a_token_streams_nothing_to_another_browser_and_cannot_be_made_up(site, listen):
    party = Party(site, 2)
    assert listen(site.guest(), poll_url(party.host)).news() == ENDED
    assert listen(party.host, poll_url(party.host).replace("&stamp", "x&stamp")).event() == ENDED


def test_an_answer_that_sets_a_cookie_is_left_to_a_plain_poll(site, listen):
    party = Party(site, 2)
    site.now += timedelta(days=1)
    assert listen(party.host).news() == ENDED
    assert "Set-Cookie" in party.host.polls().response.headers


def test_only_so_many_streams_are_open_at_once(site, listen, monkeypatch):
    monkeypatch.setattr(streams, "MOST_STREAMS", 1)
    host = Party(site, 1).host
    first = listen(host)
    assert first.event() == {}
    second = listen(host)
    assert second.event() == ENDED
    first.hang_up(), second.hang_up()
    assert listen(host).event() == {}


def test_a_step_of_the_show_costs_at_most_300_bytes_on_average(site, listen):
    party = Party(site, 3, level=3).launch()
    party.play_out(changes=dict.fromkeys(party.people, forgetting))
    party.people[1].visits(party.url)
    stream, sizes = listen(party.people[1]), []
    for step in range(1, 11):
        party.host.presses("Next")
        assert found(stream.news(), "[data-show-step]")[0]["data-show-step"] == str(step)
        sizes.append(stream.last_size)
    print(sizes)
    assert sum(sizes) <= 3000
