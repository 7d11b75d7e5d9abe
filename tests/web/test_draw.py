"""Draw: a picture and its title, copies of it, and a guess."""

import pytest

from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.honours import MonthScore
from mnemosaic.models.pictures import Pictures
from mnemosaic.rules.mosaic import deck
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.services.moderation.texts import HIDDEN
from tests.kit.admins import make_admin
from tests.kit.crawl import crawl
from tests.kit.party import DRAWINGS, TITLES, Party, standings
from tests.kit.people import HTMX, forgetting
from tests.kit.positions import played_once

by_default = pytest.mark.sqlite_by_default
BLANK = Grid.blank(6)


@pytest.fixture
@played_once
def drawing(site):
    """Three people are at the editor of round 1."""
    party = Party(site, 3, variant="draw").launch()
    for person in party.people:
        person.visits(party.url)
        person.presses("Ready")
    return party


@pytest.fixture
@played_once
def ended(site):
    """Bo forgot a cell of Cy's drawing."""
    party = Party(site, 3, variant="draw").launch()
    party.draw()
    party.play_round(changes={party.people[1]: forgetting})
    party.guess()
    party.host.visits(party.url)
    return party


def fields(page):
    return {name: page.form("Send")[2][name] for name in ("grid", "title")}


def report(person, url, kind):
    (choice,) = (e for e in person.visits(url).soup.select("label") if e.small.text == kind)
    assert person.presses("Report it", text=choice.input["value"]).heading == "Thank you"


def upholds(site):
    admin = make_admin(site.member("root"))
    queue = admin.visits("/admin")
    admin.presses("Hide for good")
    return queue


@by_default
def test_it_has_level_3s_grid_and_brushes_and_is_for_rooms_alone(site, drawing):
    page = drawing.host.page
    assert (page.grid("copy"), page.grids("mosaic"), page.seconds_left) == (BLANK, [], 120)
    assert {"g", "x"} <= set(page.values("value", of="input[@type='radio']"))
    assert "Choose a variant" in site.guest().creates_chain(variant="draw").refusal


@by_default
@pytest.mark.parametrize(
    ("grid", "title", "cause"),
    [
        (BLANK, "A cat", "blank"),
        (forgetting(DRAWINGS[0]), "A cat", "4 cells"),
        (DRAWINGS[0], "   ", "a title"),
        (DRAWINGS[0], "<b>" * 14, "42 characters"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_the_work_and_the_deadline(
    site, drawing, grid, title, cause
):
    site.advance(seconds=20)
    page = drawing.host.presses("Send", grid=grid, title=title)
    assert cause in page.refusal
    assert (fields(page), page.seconds_left) == ({"grid": str(grid), "title": title}, 100)


def test_without_script_the_draft_keeps_both_through_a_tap_an_idea_and_clear(drawing):
    ann = drawing.host
    tapped = fields(ann.presses("A1, empty", title="Mine"))
    assert tapped == {"grid": str(BLANK.with_cell(0, "b")), "title": "Mine"}
    editor = ann.page
    (idea,) = {fields(ann.presses("Give me an idea", on=editor))["title"] for _ in range(2)}
    assert idea in deck.IDS
    assert fields(ann.page) == tapped | {"title": idea}
    assert "tint=g" in ann.presses("Give me an idea", on=editor, tint="g").url
    assert fields(ann.presses("Clear")) == {"grid": str(BLANK), "title": idea}


def test_at_the_deadline_a_draft_counts_and_the_deck_serves_a_missed_round_by_id(site, drawing):
    for person, title in zip(drawing.people, ("Kept", ""), strict=False):
        person.posts(f"{person.page.url}/draft", HTMX, grid=str(DRAWINGS[0]), title=title)
    site.advance(seconds=123)
    kept, untitled, missed = sorted(site.rows(Link), key=lambda link: link.chain_id)
    assert (kept.description, untitled.description, missed.description) == ("Kept", "", "")
    originals = [chain.original for chain in site.rows(Chain)]
    assert originals == [DRAWINGS[0], DRAWINGS[0], deck.PICTURES[missed.picture].grid]
    for _ in range(2):
        site.advance(seconds=15)
    assert "Bo drew something untitled" in drawing.host.visits(f"{drawing.url}/reveal").text


@by_default
def test_nobody_but_its_author_sees_a_title_before_the_reveal(site):
    party = Party(site, 3, variant="draw").launch()
    for play in (party.draw, party.play_round):
        play()
        for own, person in enumerate([*party.people, site.guest()]):
            pages = crawl(person, party.url, f"{party.url}/screen", f"{party.url}/reveal")
            pages = [*pages.values(), *([person.page] if person.page else [])]
            seen = {title for title in TITLES for page in pages if title[:9] in page.html}
            assert seen <= set(TITLES[own : own + 1])


@by_default
def test_the_last_copy_stays_on_screen_for_45_seconds_and_a_guess_is_checked(site):
    party = Party(site, 2, houses=1, variant="draw").launch()
    party.draw()
    party.play_round()
    ann = party.host
    ann.visits(party.url)
    shown = ann.presses("Ready").grid("mosaic")
    site.advance(seconds=10)
    for guess, cause in [(" ", "empty"), ("x" * 41, "41 characters")]:
        page = ann.presses("Send", guess=guess)
        assert cause in page.refusal
        assert (page.grid("mosaic"), page.seconds_left) == (shown, 35)
        assert page.form("Send")[2]["guess"] == guess
    assert ann.presses("Send", guess=" A  boat ").texts(".words") == ["A boat"]
    (house,) = site.rows(Link, Link.position == 3, Link.player_id.is_(None))
    assert house.picture == deck.nearest(house.grid).id


def test_the_reveal_tells_a_story_and_only_copies_score(site, ended):
    page = ended.skip_show()
    assert page.texts(".chains h2")[2].startswith(f"Cy drew “{TITLES[2]}” keeps 75.0%")
    assert page.texts(".chains .drift")[2] == (
        "Cy drew it Bo 75.0% 1,125 points Guess number 1 Ann (you) guessed"
    )
    assert page.grids("original") == DRAWINGS[:3]
    assert [average for *_, average in standings(page)] == [1500, 1500, 1125]
    assert site.rows(MonthScore) == []
    assert TITLES[2] in ended.host.visits(f"/chains/{site.rows(Chain)[2].id}").text
    assert site.guest().visits("/gallery").grids("original") == []


@by_default
def test_the_show_goes_from_title_to_guess_and_the_host_skips_a_chain_for_good(ended):
    host, told = ended.host, []
    for _ in range(4):
        told += host.page.texts("#told")
        host.presses("Next")
    assert told == [
        f"Ann drew “{TITLES[0]}”. Chain 1 of 3. The original.",
        "Copy 2, by Cy, is 100% faithful.",
        "Bo guessed “Guess number 2”.",
        "The chain kept 100% of its original.",
    ]
    assert "Skip chain" not in ended.people[1].visits(ended.url).buttons
    second = host.page
    host.presses("Next")  # As the timer may, under their finger.
    for _ in range(2):
        assert "Chain 3 of 3" in host.presses("Skip chain", on=second).text
    host.presses("Skip chain")
    while "Next" in host.page.buttons:
        assert not host.page.soup.select(f"#panel [data-grid='{DRAWINGS[2]}']")
        host.presses("Next")


@by_default
@pytest.mark.parametrize(("kind", "words"), [("title", TITLES[2]), ("guess", "Guess number 1")])
def test_a_title_and_a_guess_are_reported_and_hidden(site, ended, kind, words):
    bo = ended.people[1]
    ended.skip_show()
    report(bo, bo.visits(ended.url).values("href", of="h2//a[.='Report']")[2], kind)
    assert words in upholds(site).text
    page = bo.visits(ended.url)
    assert (words in page.text, HIDDEN in page.text) == (False, True)
    assert sum(f"hidden what you wrote (new) {words}" in p.inbox for p in ended.people) == 1


def test_a_hidden_drawing_leaves_its_copies_its_gif_and_its_preview(site, ended):
    bo = ended.people[1]
    before = standings(ended.skip_show())
    share = bo.visits(ended.url).values("href", of="h2//a[.='Share']")[2]
    bo.peeks(share)
    site.work()
    gif = bo.client.get(share.replace("html", "gif"))
    assert gif.mimetype == "image/gif"
    report(bo, bo.page.values("href", of="h2//a[.='Report']")[2], "drawing")
    assert upholds(site).grid("copy") == DRAWINGS[2]
    pages = crawl(bo, ended.url, "/chains?tab=revealed")
    del pages["/me/data"]  # Their own copy is still theirs to download.
    for page in pages.values():
        assert str(DRAWINGS[2]) not in page.html
        assert str(forgetting(DRAWINGS[2])) not in page.html
    assert bo.peeks(share.replace("html", "gif")).status == 404
    assert "An admin has hidden your picture" in ended.people[2].inbox
    assert "preview.png" in bo.client.get(share.replace("html", "png")).location
    assert gif.data not in [each.gif for each in site.rows(Pictures)]
    assert standings(bo.visits(ended.url)) == before


@by_default
def test_a_drawing_can_be_reported_through_the_houses_copy_of_it(site):
    party = Party(site, 2, houses=2, variant="draw").launch()
    party.draw()
    party.play_out(2)
    form = party.people[1].page.link("Report the picture")
    report(party.people[1], form, "drawing")
    assert upholds(site).grid("copy") == DRAWINGS[0]


@by_default
def test_one_that_is_hidden_in_play_reaches_no_later_player(site):
    party = Party(site, 3, variant="draw").launch()
    party.draw()
    party.play_round()
    ann, bo, _ = party.people
    form = bo.page.link("Report the picture")
    assert bo.peeks(form).values("data-grid") == []
    report(bo, form, "drawing")
    upholds(site)
    ann.visits(party.url)
    assert ann.presses("Ready").grid("mosaic") == deck.STAND_IN.grid
