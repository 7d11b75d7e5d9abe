"""A poll's stream in a browser: what it spares, and what happens when it fails."""

import signal

import pytest
from playwright.sync_api import expect

from bench.shaky import SET_HIDDEN
from tests.kit.phones import gather
from tests.kit.server import serving

NOTE_STREAMS = """window.streams = [];
window.EventSource = class extends EventSource {
  constructor(url) {
    super(url);
    streams.push(this);
  }
}"""
IS_OPEN = "() => streams.some((each) => each.readyState === 1)"


def listening(phone):
    phone.context.add_init_script(NOTE_STREAMS)
    url = gather([phone])
    phone.page.wait_for_function(IS_OPEN)
    return url


def joins(phone, url, name):
    phone.visits(url)
    phone.page.fill("[name=name]", name)
    phone.presses("Join")
    phone.sees("(you)")


def test_changes_come_down_a_stream_with_no_plain_poll(new_phone):
    ann, asked = new_phone(), []
    url = listening(ann)
    ann.page.on("request", lambda request: asked.append((request.resource_type, request.url)))
    for name in ("Bo", "Cy"):
        joins(new_phone(), url, name)
        ann.sees(name)
    assert {kind for kind, url in asked if "/poll" in url} <= {"eventsource"}


def test_a_hidden_tab_closes_its_stream_and_catches_up_when_shown(new_phone):
    ann = new_phone()
    url = listening(ann)
    ann.page.evaluate(SET_HIDDEN, True)
    assert not ann.page.evaluate(IS_OPEN)
    joins(new_phone(), url, "Bo")
    ann.sees("1 of 8 seats")
    ann.page.evaluate(SET_HIDDEN, False)
    ann.sees("2 of 8 seats")
    ann.page.wait_for_function(IS_OPEN)


def test_no_stream_changes_the_screen_while_an_act_is_on_its_way(new_phone):
    ann, held = new_phone(), []
    url = listening(ann)
    ann.page.route("**/house*", lambda route: held.append(route))
    ann.presses("Add the house")
    joins(new_phone(), url, "Bo")
    assert not ann.page.evaluate(IS_OPEN)
    ann.sees("1 of 8 seats")
    ann.page.unroute_all()
    ann.sees("3 of 8 seats")
    ann.page.wait_for_function(IS_OPEN)


def test_behind_a_proxy_that_holds_streams_back_the_page_polls_as_ever(new_phone):
    ann = new_phone()
    is_held = lambda route: route.request.resource_type == "eventsource"  # noqa: E731
    ann.page.route("**/poll?*", lambda route: is_held(route) or route.continue_())
    with ann.page.expect_request(lambda request: request.resource_type == "eventsource"):
        url = gather([ann])
    joins(new_phone(), url, "Bo")
    ann.sees("2 of 8 seats")
    expect(ann.page.locator("#notice")).to_be_empty()


def test_a_stream_that_falls_silent_is_noticed(new_phone, server):
    ann = new_phone()
    url = listening(ann)
    web = [each for each in server.processes() if "web_server" in " ".join(each.cmdline())]
    try:
        for process in web:
            process.suspend()
        ann.page.wait_for_function("() => streams.every((each) => each.readyState === 2)")
    finally:
        for process in filter(lambda each: each.is_running(), web):
            process.resume()
    joins(new_phone(), url, "Bo")
    ann.sees("2 of 8 seats")


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL], ids=lambda each: each.name)
def test_a_stream_outlasts_a_restart(new_phone, tmp_path, stop):
    with serving(tmp_path) as own:
        ann = new_phone(on=own)
        url = listening(ann)
        assert own.stop(stop) == (0 if stop == signal.SIGTERM else -9)
        # A worker that has lost its supervisor may yet see Redis go.
        assert stop == signal.SIGKILL or "ERROR" not in own.output
        ann.sees("No connection")
        own.start()
        ann.page.wait_for_function(IS_OPEN)
        joins(new_phone(on=own), url, "Bo")
        ann.sees("2 of 8 seats")
        expect(ann.page.locator("#notice")).to_be_empty()
