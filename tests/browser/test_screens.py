"""Every screen, light and dark, 320 px wide and with text at 200%. tests/kit/tours finds them."""

import pytest
from flask import request_finished

from tests.kit.audit import SIDEWAYS, Auditor
from tests.kit.party import Party
from tests.kit.people import forgetting
from tests.kit.tours import every_screen

SMALL = [(320, 568), *SIDEWAYS]
LONGEST_CLUE = (
    "turquoise staircase descending diagonally, yellowish corners everywhere, "
    "crosses alongside northernmost blue discs"
)
GRID_BOX = "document.querySelector('.grid').getBoundingClientRect().toJSON()"
ONLY_FRAGMENTS = ("/_update.html", "/_said.html")
"""They are in no page, and are made of parts that are."""


@pytest.fixture
def database():
    """What a page looks like does not depend on it."""
    return "sqlite"


@pytest.fixture
def auditor(browser, site):
    with browser.new_context() as context:
        yield Auditor(context, site.app)


@pytest.fixture
def templates_of(site, monkeypatch):
    """By the HTML of each answer, the templates that went into it."""
    by_html, loaded = {}, set()
    load = site.app.jinja_env.get_template

    def get_template(*args):
        template = load(*args)
        loaded.add(template.name)
        return template

    def note(app, response):
        by_html[response.get_data()] = loaded.copy()
        loaded.clear()

    monkeypatch.setattr(site.app.jinja_env, "get_template", get_template)
    with request_finished.connected_to(note, site.app):
        yield by_html


def test_no_screen_breaks_an_axe_rule_or_scrolls_sideways(site, auditor, templates_of, monkeypatch):
    unseen = set(site.app.jinja_env.list_templates(extensions=["html"]))
    faults = []
    for where, page, clicks in every_screen(site, monkeypatch):
        unseen -= templates_of[page.response.get_data()]
        faults += [f"{where}: {fault}" for fault in auditor.faults(page.html, *clicks)]
    faults += [
        f"No tour shows {name}" for name in sorted(unseen) if not name.endswith(ONLY_FRAGMENTS)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_on_a_small_screen_a_turn_fits_and_its_grid_stays_in_one_place(site, auditor, level):
    person = site.guest()
    auditor.show(person.creates_chain(level=level, variant="mirror", visibility="private").html)
    assert auditor.misfits(SMALL) == []
    pages = [person.presses(button) for button in ("Ready", "Done looking", "Send")]
    assert "blank" in person.page.refusal
    person = site.guest()
    ready = person.trains(level=level)
    person.presses("Ready")
    site.advance(seconds=6)
    assert "Skip this turn" in person.presses("Ready", on=ready).buttons
    places = []
    for page in [*pages, person.page]:
        auditor.show(page.html)
        assert auditor.misfits(SMALL) == [], page.text
        places.append(auditor.measure(GRID_BOX, SMALL))
    assert places == [places[0]] * 4
    assert all(box["width"] == pytest.approx(box["height"], abs=1) for box in places[0].values())


def test_on_its_side_a_phone_fits_the_longest_description_and_its_refusals(site, auditor):
    describer, rebuilder = site.guest(), site.guest()
    url = site.guest().opens_chain(level=3, variant="words", visibility="private")
    describer.asks_for_a_link(url)
    describer.looks()
    pages = [describer.page, describer.writes(f"{LONGEST_CLUE} too")]
    describer.writes(LONGEST_CLUE)
    rebuilder.asks_for_a_link(url)
    pages += [rebuilder.presses("Ready"), rebuilder.presses("Send")]
    assert [page.status for page in pages] == [200, 422, 200, 422]
    for page in pages:
        auditor.show(page.html)
        assert auditor.misfits(SIDEWAYS) == []


@pytest.mark.parametrize("variant", ["standard", "words", "saboteur"])
def test_on_its_side_a_phone_fits_a_rooms_ready_under_the_last_result(site, auditor, variant):
    party = Party(site, 5, level=3, variant=variant).launch()
    site.advance(seconds=10)
    pages = []
    for _ in range(3):
        for person in party.people:
            pages.append(person.visits(party.url))
            if person.presses("Ready").grids("mosaic"):
                person.seen = person.page.grid("mosaic")
                person.presses("Done looking")
        site.advance(seconds=5)
        for person in party.people:
            if person.page.soup.textarea:
                person.writes(LONGEST_CLUE, after=0)
            else:
                person.sends(forgetting(person.seen), after=0)
        pages += [person.visits(person.page.url) for person in party.people]
    for page in pages:
        assert "Ready" in page.buttons
        auditor.show(page.html)
        assert auditor.misfits(SIDEWAYS[:2]) == [], page.text


def test_the_audit_finds_each_kind_of_fault(site, auditor):
    flaws = '<button></button><p style="color: #333; width: 12rem">Dark grey.And wide</p>'
    html = site.guest().visits("/login").html.replace("</main>", f"{flaws}</main>")
    assert [fault.partition(":")[0] for fault in auditor.faults(html)] == [
        "button-name",
        "dark color-contrast",
        "run-on",
        "400 px wide with text at 200%",
    ]
