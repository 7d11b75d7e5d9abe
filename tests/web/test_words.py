import pytest

from mnemosaic.models.chains import Link
from mnemosaic.models.moderation import Report
from mnemosaic.models.turns import Turn
from mnemosaic.rules.mosaic.description import describe
from tests.kit.crawl import pages_showing
from tests.kit.party import Party, standings
from tests.kit.people import HTMX, forgetting
from tests.kit.positions import played_once

pytestmark = pytest.mark.sqlite_by_default

TEXT = "<b>青</b> A1, أصفر B2"


@pytest.fixture
@played_once
def describer(site):
    """In the editor of link 2 of a level 2 Words chain."""
    opener, person = site.guest("Opener"), site.guest("Describer")
    person.chain = opener.opens_chain(forgetting, level=2, variant="words", visibility="private")
    person.asks_for_a_link(person.chain)
    assert person.looks() == forgetting(opener.seen)
    return person


def rebuilds(site, describer, change=lambda grid: grid):
    person = site.guest("Rebuilder")
    person.asks_for_a_link(describer.chain)
    person.presses("Ready")
    person.sends(change(describer.seen))
    return person


def test_a_words_chain_has_7_links_that_describe_and_rebuild_in_turn(site):
    people, headings = [site.guest() for _ in range(7)], []
    url = people[0].opens_chain(variant="words")
    for person in people[1:]:
        person.asks_for_a_link()
        if person.presses("Ready").grids("mosaic"):
            person.presses("Done looking")
        headings.append((person.page.heading, person.page.seconds_left))
        site.advance(seconds=5)
        person.presses("Send", description="some words", grid=people[0].seen)
    assert headings == [("Describe it", 90), ("Paint the words", 120)] * 3
    site.work()
    page = site.guest().visits(url)
    assert (len(page.grids("copy")), page.texts(".drift .words")) == (4, ["some words"] * 3)


def test_the_rebuilder_has_only_the_text_which_stays_on_screen(site, describer):
    describer.writes(TEXT)
    person = site.guest()
    person.asks_for_a_link(describer.chain)
    assert TEXT not in person.page.text
    assert person.presses("Ready").texts(".words") == [TEXT]
    assert person.presses("A1, empty").texts(".words") == [TEXT]
    for reader in (person, describer, site.guest()):
        assert pages_showing(describer.seen, reader, describer.chain) == []


def test_both_share_the_fidelity_and_points_but_the_describer_learns_it_at_the_reveal(
    site, describer
):
    result = describer.writes(TEXT)
    rebuilt = rebuilds(site, describer, forgetting).page
    assert rebuilt.grid("mosaic") == describer.seen
    assert not describer.visits(result.url).soup.select("[data-grid], data.fidelity, data.points")
    site.advance(hours=48)
    page = describer.visits(describer.chain)
    assert page.figures("fidelity")[1:] == [rebuilt.figure("fidelity")] * 2
    assert page.figures("points")[1:] == [rebuilt.figure("points")] * 2
    assert page.texts(".drift .words") == [TEXT]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("w " * 13, "13 words"), ("x" * 900, "far more"), ("example.org", "address"), (" ", "empty")],
)
def test_a_refused_text_says_why_and_keeps_the_text_and_the_deadline(describer, typed, cause):
    page = describer.writes(typed, after=30)
    assert cause in page.refusal
    assert page.form("Send")[2]["description"].removeprefix("\n") == typed
    assert page.seconds_left == 60


def test_at_the_deadline_the_allowed_part_of_a_written_draft_is_sent(site, describer):
    describer.posts(f"{describer.page.url}/draft", HTMX, description="w " * 20)
    site.advance(seconds=93)
    assert site.rows(Link)[1].description == " ".join("w" * 12)


def test_a_description_that_only_the_house_rebuilds_has_no_score(site, describer):
    describer.writes(TEXT)
    site.advance(hours=48)
    _, _, described, rebuilt = describer.visits(describer.chain).texts(".drift > li")
    assert "no score" in described
    assert "it cannot read" in rebuilt


def test_the_house_describes_a_lone_link_truly_and_rebuilds_it(site):
    person = site.guest()
    url = person.opens_chain(variant="words")
    site.advance(hours=48)
    (text,) = person.visits(url).texts(".drift .words")
    assert text == describe(person.seen).text
    assert len(person.page.grids("copy")) == 2


def test_a_description_can_be_reported_once_by_whoever_was_shown_it(site, describer):
    describer.writes(TEXT)
    person = rebuilds(site, describer)
    form = person.follows("Report")
    assert form.texts(".listed bdi") == [TEXT]
    for _ in range(2):
        assert person.presses("Report it", on=form).heading == "Thank you"
    assert [report.text for report in site.rows(Report)] == [TEXT]
    assert site.guest().visits(f"/report?of={site.rows(Link)[1].id}.made-up").status == 404
    site.advance(hours=48)
    assert site.guest().visits(describer.chain).link("Report") == form.url


def test_an_even_room_ends_on_a_description_that_stays_out_of_the_averages(site):
    party = Party(site, 4, variant="words").launch()
    party.play_round()
    described = []
    for number in (2, 3, 4):
        for person in party.people:
            person.visits(party.url)
            if number == 3:
                grid = described[int(person.presses("Ready").texts(".words")[0])]
                person.presses("Send", grid=grid)
            else:
                described.append(person.looks(seconds=0))
                person.presses("Send", description=len(described) - 1)
    page = party.host.visits(party.url)
    assert page.text.count("keeps 100%") == page.text.count("no score") == 4
    assert [points for _, _, points in standings(page)] == [1000] * 4


def test_one_person_plays_words_with_the_house_in_both_roles(site):
    party = Party(site, 1, houses=2, variant="words").launch()
    party.host.plays()
    party.host.looks()
    party.host.writes(TEXT)
    (turn,) = site.rows(Turn, Turn.position == 3)
    assert party.host.presses("Ready").texts(".words")[0] == describe(turn.prompt).text != ""
    party.host.presses("A1, empty")
    assert "by the house, a bot" in party.host.presses("Send").text
