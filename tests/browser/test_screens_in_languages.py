"""Every screen at 320 px, with the longest words, the tallest script and right to left."""

from itertools import cycle

import pytest

from mnemosaic import languages
from tests.kit.audit import Auditor
from tests.kit.languages import also_reading
from tests.kit.tours import every_screen

OTHERS = [languages.get(code) for code in ("de", "hi", "ar")]


@pytest.fixture
def database():
    """What a page looks like does not depend on it."""
    return "sqlite"


@pytest.fixture
def auditor(browser, site):
    with browser.new_context() as context:
        yield Auditor(context, site.app)


def test_no_screen_scrolls_sideways_cuts_a_button_or_mirrors_a_board(site, auditor, monkeypatch):
    """axe takes the languages in turn, since words change few of its answers."""
    faults, audited = [], cycle(OTHERS)
    with also_reading(site.app, *OTHERS) as others:
        for where, page, clicks in every_screen(site, monkeypatch):
            if page.url.startswith("/admin"):
                continue
            with_axe = next(audited)
            for language, html in others[page.response.get_data()].items():
                found = auditor.faults_of_a_language(html, clicks, with_axe=language is with_axe)
                faults += [f"{language.code}, {where}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_the_audit_finds_a_cut_button_and_a_mirrored_board(site, auditor):
    flaws = (
        '<button style="width: 4em; white-space: nowrap">Much too long</button>'
        '<div class="grid n5" style="direction: rtl"><i></i><i></i></div>'
    )
    html = site.guest().visits("/login").html.replace("</main>", f"{flaws}</main>")
    found = auditor.faults_of_a_language(html, [], with_axe=False)
    assert [fault.partition(":")[0] for fault in found] == ["cut", "mirrored"]
