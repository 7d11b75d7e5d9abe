import os

import pytest

from tests.kit.programs import missing, redis_program, require
from tests.kit.server import serving

try:
    from playwright.sync_api import expect, sync_playwright

    from bench.kit.handset import BROWSERS, QUIET
    from tests.kit.phones import Phone
except ImportError:
    sync_playwright = None

ONE_FRAME_FOR_ALL_PAGES = (
    "--enable-features=RenderDocument:level/crashed-frame,"
    "CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies"
)
"""A page loads for a fifth less CPU. The other two are Playwright's, whose flag this replaces."""
NO_FRAMES = ["--enable-begin-frame-control", "--run-all-compositor-stages-before-draw"]


@pytest.fixture(scope="package")
def launch():
    if sync_playwright is None:
        missing("Playwright")
    program = require("Chromium", os.environ.get("CHROMIUM"), *BROWSERS)
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(
            executable_path=program, args=[*QUIET, ONE_FRAME_FOR_ALL_PAGES, *flags]
        )


@pytest.fixture(scope="package")
def browser(launch):
    return launch()


@pytest.fixture(scope="package")
def blind_browser(launch):
    """It lays pages out and never paints them, for a quarter less CPU. Only scripts can click."""
    return launch(*NO_FRAMES)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    redis_program()
    with serving(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def new_phone(browser, server):
    """Opens browsers. Any script error or CSP violation in one of them fails the test."""
    phones = []

    def open_one(on=server, **options):
        phones.append(Phone(browser, on, **options))
        return phones[-1]

    yield open_one
    for phone in phones:
        phone.context.close()
    server.abandon_games()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def time_stands_still(server):
    """However slow the machine, nobody misses their 15 seconds."""
    with server.stopped_clock():
        yield
