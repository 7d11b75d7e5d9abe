import asyncio
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from mnemosaic.web import gateway, turnstile
from mnemosaic.web.arrivals import Arrivals
from mnemosaic.web.threads import Threads

SCOPE = {
    "method": "POST",
    "raw_path": b"/caf%C3%A9",
    "query_string": b"a=%20",
    "http_version": "1.1",
    "scheme": "http",
    "server": ("0.0.0.0", 8000),
    "client": ("127.0.0.1", 5),
    "headers": [],
}
HALF = {"type": "http.request", "body": b"a=", "more_body": True}
REST = {"type": "http.request", "body": b"b"}
NO_SHORTCUT = SimpleNamespace(never_waits=False)


def exchange(*messages, shortcut=NO_SHORTCUT, **scope):
    """The status, the body, and what the site was given. After its messages, the phone stalls."""
    waiting, sent, given = list(messages), [], {}

    def site(environ, start_response):
        given.update(environ)
        start_response("200 OK", [])
        yield from (b"got ", environ["wsgi.input"].read())

    async def receive():
        return waiting.pop(0) if waiting else await asyncio.Future()

    async def send(message):
        sent.append(message)

    site.extensions = {"shortcut": shortcut}
    asyncio.run(asyncio.wait_for(gateway.Gateway(site)(SCOPE | scope, receive, send), 30))
    return sent[0]["status"], sent[1]["body"], given


def test_a_form_reaches_the_site_whole():
    assert exchange(HALF, REST)[:2] == (200, b"got a=b")


@pytest.mark.parametrize("then", [[], [{"type": "http.disconnect"}]], ids=["stalls", "is cut"])
def test_half_a_form_never_reaches_the_site_and_is_asked_for_again(monkeypatch, then):
    monkeypatch.setattr(gateway, "FORM_SECONDS", 0.01)
    status, _, given = exchange(HALF, *then)
    assert (status, given) == (503, {})


def test_each_stalled_form_gets_its_own_time_and_a_cancelled_one_ends_as_such():
    async def stall():
        arrivals, loop = Arrivals(0.05), asyncio.get_running_loop()

        async def time_given(after):
            await asyncio.sleep(after)
            began = loop.time()
            return await arrivals.whole_form(asyncio.Future), loop.time() - began > 0.04

        cancelled = asyncio.create_task(arrivals.whole_form(asyncio.Future))
        await asyncio.sleep(0)
        cancelled.cancel()
        return await asyncio.gather(*map(time_given, (0, 0.03, 0.2))), cancelled.cancelled()

    assert asyncio.run(asyncio.wait_for(stall(), 30)) == ([(None, True)] * 3, True)


def test_a_page_that_has_queued_for_too_long_is_put_off_and_a_form_never_is(monkeypatch):
    monkeypatch.setattr(gateway, "LONGEST_QUEUE_SECONDS", -1)
    status, body, given = exchange(method="GET")
    assert (status, b"too busy" in body, given) == (503, True, {})
    assert exchange(HALF, REST)[0] == 200


def test_the_end_of_a_form_that_is_too_large_is_not_waited_for():
    assert exchange(HALF | {"body": b"x" * 16_385})[1] == b"got " + b"x" * 16_385


def test_the_site_gets_the_address_and_the_headers_byte_for_byte():
    headers = [(b"cookie", b"city=Z\xfcrich"), (b"cookie", b"a=b"), (b"x_forwarded_for", b"1")]
    given = exchange(method="GET", headers=headers)[2]
    assert (given["PATH_INFO"], given["QUERY_STRING"]) == ("/caf\xc3\xa9", "a=%20")
    assert {k: v for k, v in given.items() if "HTTP_" in k} == {"HTTP_COOKIE": "city=Zürich; a=b"}


@pytest.mark.parametrize(("never_waits", "status"), [(True, 204), (False, 200)])
def test_a_poll_goes_to_a_thread_only_if_its_database_could_make_it_wait(never_waits, status):
    shortcut = SimpleNamespace(never_waits=never_waits, takes=lambda environ: True)
    assert exchange(method="GET", shortcut=shortcut)[0] == status


def test_work_waits_in_order_and_is_dropped_if_it_is_given_up(monkeypatch):
    monkeypatch.setattr(turnstile, "PATIENCE_SECONDS", 600)
    unstuck, done = threading.Event(), []

    async def queue_up():
        threads = Threads(at_once=1)
        stuck, gone = threads.run(unstuck.wait), threads.run(lambda: done.append("gone"))
        others = [threads.run(lambda n=n: done.append(n)) for n in range(3)]
        failing = threads.run(lambda: 1 / 0)
        gone.cancel()
        await asyncio.sleep(0.01)
        assert threads.longest_wait() > 0
        unstuck.set()
        await asyncio.gather(stuck, *others)
        with pytest.raises(ZeroDivisionError):
            await failing
        assert threads.longest_wait() == 0

    asyncio.run(queue_up())
    assert done == [0, 1, 2]


@pytest.mark.parametrize(("seconds", "order"), [(600, ["tap", "news"]), (0, ["news", "tap"])])
def test_a_streams_poll_gives_way_to_later_taps_but_only_for_a_while(monkeypatch, seconds, order):
    monkeypatch.setattr(turnstile, "PATIENCE_SECONDS", 600)
    monkeypatch.setattr("mnemosaic.web.threads.GIVING_WAY_SECONDS", seconds)
    unstuck, done = threading.Event(), []

    async def queue_up():
        threads = Threads(at_once=1)
        stuck = threads.run(unstuck.wait)
        news = threads.run(lambda: done.append("news"), gives_way=True)
        await asyncio.sleep(0.01)
        assert (threads.longest_wait() > 0) == (seconds == 0)
        tap = threads.run(lambda: done.append("tap"), is_form=True)
        unstuck.set()
        await asyncio.wait_for(asyncio.gather(stuck, news, tap), 30)

    asyncio.run(queue_up())
    assert done == order


@pytest.mark.parametrize("form_threads", [12, 1])
@pytest.mark.parametrize(("long_queue", "is_done"), [(600, True), (1e-9, False)])
def test_a_form_whose_phone_has_gone_is_dropped_only_behind_a_long_queue(
    monkeypatch, long_queue, is_done, form_threads
):
    monkeypatch.setattr("mnemosaic.web.threads.FORM_THREADS", form_threads)
    monkeypatch.setattr(gateway, "LONG_QUEUE_SECONDS", long_queue)
    monkeypatch.setattr(turnstile, "PATIENCE_SECONDS", 600)
    unstuck, given = threading.Event(), []

    def site(environ, start_response):
        unstuck.wait(30)
        given.append(environ["QUERY_STRING"])
        start_response("200 OK", [])
        return []

    def phone(serve, name, *messages):
        line = asyncio.Queue()
        for message in messages:
            line.put_nowait(message)
        return serve(SCOPE | {"query_string": name}, line.get, asyncio.Queue().put)

    async def burst(serve):
        gone = phone(serve, b"gone", REST, {"type": "http.disconnect"})
        forms = asyncio.gather(phone(serve, b"first", REST), gone, phone(serve, b"last", REST))
        for _ in range(20):
            await asyncio.sleep(0)
        unstuck.set()
        await forms

    site.extensions = {"shortcut": SimpleNamespace(never_waits=True, takes=lambda environ: False)}
    asyncio.run(burst(gateway.Gateway(site)))
    assert given == ["first", *["gone"] * is_done, "last"]


def test_forms_that_are_stuck_leave_threads_for_pages_and_all_count_as_waiting():
    unstuck, waiting, given = threading.Event(), [], []

    def site(environ, start_response):
        if environ["REQUEST_METHOD"] == "POST":
            unstuck.wait(30)
        given.append(environ["REQUEST_METHOD"])
        start_response("200 OK", [])
        return []

    @contextmanager
    def awaiting():
        waiting.append("form")
        yield
        waiting.pop()

    async def line(message=None):
        return REST

    async def burst(serve):
        forms = asyncio.gather(*(serve(SCOPE, line, line) for _ in range(40)))
        await asyncio.create_task(serve(SCOPE | {"method": "GET"}, line, line))
        meanwhile = given.copy(), len(waiting)
        unstuck.set()
        await forms
        return meanwhile

    site.extensions = {"shortcut": NO_SHORTCUT}
    assert asyncio.run(burst(gateway.Gateway(site, awaiting))) == (["GET"], 40)
    assert (len(given), waiting) == (41, [])
