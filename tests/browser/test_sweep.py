"""Every request that a page can make is failed in four ways, and must end as if it had not been.

The requests are found in the product: see tests/kit/sweep/stops.py.
"""

import re
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from mnemosaic.app import create_app
from mnemosaic.config import load_settings
from mnemosaic.web.assets import STATIC
from tests.kit.sweep.line import A_PAGE, FAULTS, open_line
from tests.kit.sweep.replay import Replayer
from tests.kit.sweep.stops import Survey, kinds_of_post

with tempfile.TemporaryDirectory() as folder:
    POSTS = kinds_of_post(create_app(load_settings(Path(folder), {})))
SHARES_OF_GETS = 4
RAW_REQUESTS = {
    "js/1-network.js": ["htmx.ajax"],
    "js/2-acts.js": ["sendBeacon"],
    "js/2-streams.js": ["EventSource"],
    "js/5-draft.js": ["sendBeacon"],
    "early.js": ["fetch"],
    "early-join.js": ["fetch", ".submit"],
    "offline.js": ["fetch"],
    "worker.js": ["fetch"],
}
"""Beside the one way out, each has a test of its own: below, or with streams or bad networks."""


@pytest.fixture
def database():
    """A stop keeps its database as a file's pages."""
    return "sqlite"


@pytest.fixture(scope="module")
def surveys():
    return []


@pytest.fixture
def survey(site, surveys):
    if not surveys:
        surveys.append(Survey(site))
    return surveys[0]


@pytest.fixture(scope="module")
def kept():
    """Opening a browser's context costs more than most cases do."""
    with ExitStack() as stack:
        yield stack, []


@pytest.fixture
def sweep(site, survey, blind_browser, kept):
    stack, made = kept
    if not made:
        context = stack.enter_context(blind_browser.new_context(service_workers="block"))
        line = stack.enter_context(open_line(site.app))
        made += [line, Replayer(context, line)]
    line, replayer = made

    def fail_in_four_ways(kind):
        assert kind in survey.stops, "No tour and no errand makes this request."
        stop = survey.stops[kind]
        steady = replayer.play(site, stop, kind)
        assert line.kinds - {A_PAGE, "GET static"} <= set(survey.stops), "A request is not swept."
        for name, faults in FAULTS.items():
            shaky = replayer.play(site, stop, kind, faults)
            assert shaky.rows == steady.rows, f"{kind}, {name}"
            assert shaky.screen == steady.screen, f"{kind}, {name}"
        errors, replayer.errors[:] = list(replayer.errors), []
        assert errors == []

    return fail_in_four_ways


@pytest.mark.parametrize("kind", POSTS)
def test_a_post_arrives_once_and_the_page_recovers_with_no_tap(sweep, kind):
    sweep(kind)


@pytest.mark.parametrize("share", range(SHARES_OF_GETS))
def test_a_get_changes_nothing_more_and_the_page_recovers_with_no_tap(sweep, survey, share):
    others = sorted(set(survey.stops) - set(POSTS))
    assert {"GET lobbies.poll lobby", "GET advent.offered", "GET matches.replay"} <= set(others)
    for kind in others[share::SHARES_OF_GETS]:
        sweep(kind)


def test_a_whole_page_that_fails_comes_with_no_tap(site, browser):
    with open_line(site.app) as line, browser.new_context(base_url=line.url) as context:
        page = context.new_page()
        page.goto("/")
        page.evaluate("navigator.serviceWorker.register('/worker.js')")
        page.evaluate("navigator.serviceWorker.ready")
        line.expect(None, A_PAGE, ["drop", "lose", 502])
        page.goto("/gallery")
        page.locator(".filters").wait_for()
        assert line.faults == []


def test_no_page_holds_an_address_that_the_sweep_cannot_set_off(survey):
    assert survey.strays == set()
    assert survey.named - set(survey.stops) == set()


def test_no_script_has_a_way_out_of_its_own():
    call = r"(fetch|htmx\.ajax|sendBeacon|XMLHttpRequest|WebSocket|EventSource|\.submit)\("
    found = {
        str(path.relative_to(STATIC)): calls
        for path in STATIC.rglob("*.js")
        if "vendor" not in path.parts and (calls := re.findall(call, path.read_text()))
    }
    assert found == RAW_REQUESTS
