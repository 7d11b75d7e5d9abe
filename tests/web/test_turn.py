import json

import pytest

from mnemosaic.models.chains import Link
from mnemosaic.models.turns import Turn
from mnemosaic.rules.mosaic.grid import Grid
from tests.kit.people import HTMX, forgetting

BLANK = Grid.blank(5)


@pytest.fixture
def player(site):
    """At the Ready screen of link 1 of a chain."""
    person = site.guest()
    person.turn = person.creates_chain().url
    return person


def test_ready_names_the_level_the_variant_and_the_task_and_holds_no_grid(site):
    page = site.guest().trains(level=2, variant="mirror")
    assert "Level 2 · Mirror" in page.text
    assert "left and right swapped" in page.text
    assert "data-grid" not in page.html


@pytest.mark.parametrize(("variant", "seconds"), [("standard", 5), ("flash", 2), ("mirror", 5)])
def test_the_mosaic_shows_for_5_seconds_or_2_and_the_page_moves_on_by_itself(
    site, variant, seconds
):
    person = site.guest()
    url = person.trains(variant=variant).url
    page = person.presses("Ready")
    assert page.seconds_left == seconds
    assert page.soup.select_one(f".look.for-{seconds}")
    assert page.soup.select_one("noscript meta")["content"] == f"{seconds}; url={url}"


def test_moving_on_earlier_starts_the_90_seconds(player):
    player.looks(seconds=2)
    assert player.page.heading == "Rebuild it"
    assert player.page.seconds_left == 90


@pytest.mark.parametrize(
    ("level", "variant", "points"),
    [(1, "standard", 1000), (2, "flash", 1625), (3, "standard", 1500), (3, "mirror", 1950)],
)
def test_the_side_by_side_shows_the_mosaic_the_copy_fidelity_and_points(
    site, level, variant, points
):
    person = site.guest()
    person.creates_chain(level=level, variant=variant)
    mosaic = person.looks()
    copy = mosaic.flipped() if variant == "mirror" else mosaic
    page = person.sends(copy)
    assert (page.grid("mosaic"), page.grid("copy")) == (mosaic, copy)
    assert (page.figure("fidelity"), page.figure("points")) == (1000, points)


def test_the_side_by_side_closes_after_10_minutes(site, player):
    player.plays(forgetting)
    site.advance(seconds=599)
    assert "1 forgotten" in player.visits(player.turn).text
    site.advance(seconds=1)
    assert "data-grid" not in player.visits(player.turn).html
    assert "data-grid" not in player.posts(f"{player.turn}/send", grid=BLANK).html


def test_a_repeated_ready_gets_the_time_that_is_left_and_then_the_editor(site, player):
    ready = player.page
    mosaic = player.presses("Ready").grid("mosaic")
    site.advance(seconds=2)
    again = player.presses("Ready", on=ready)
    assert (again.grid("mosaic"), again.seconds_left) == (mosaic, 3)
    site.advance(seconds=3)
    assert player.presses("Ready", on=ready).grids("mosaic") == []
    assert player.page.seconds_left == 90


def test_a_repeated_ready_gets_no_mosaic_once_it_was_reported_hidden(player):
    ready = player.page
    mosaic = player.looks(seconds=1)
    assert str(mosaic) not in player.presses("Ready", on=ready).html


def test_a_get_or_a_head_starts_no_clock_and_serves_no_mosaic(site, player):
    player.client.head(player.turn)
    assert player.peeks(f"{player.turn}/ready").status == 405
    assert site.rows(Turn)[0].state == "assigned"
    mosaic = player.presses("Ready").grid("mosaic")
    player.client.head(player.turn)
    assert site.rows(Turn)[0].hidden_at is None
    assert str(mosaic) not in player.peeks(player.turn).html


def test_a_reload_or_a_second_tab_has_the_same_draft_and_deadline_and_no_mosaic(site, player):
    mosaic = player.looks(seconds=5)
    draft = player.presses("B1, empty").grid("copy")
    site.advance(seconds=20)
    for page in (player.peeks(player.turn), player.peeks(player.turn)):
        assert (page.grid("copy"), page.seconds_left) == (draft, 70)
        assert str(mosaic) not in page.html
        assert page.response.headers["Cache-Control"] == "no-store"


def test_without_script_brushes_are_radio_buttons_and_cells_are_submit_buttons(site):
    person = site.guest()
    person.trains(level=3)
    person.looks()
    person.presses("B1, empty", tint="r", symbol="x")
    person.presses("A2, empty")
    assert str(person.page.grid("copy")).startswith(".rx..../rx...../")
    person.presses("B1, red, cross")
    person.presses("A2, red, cross", tint=".")
    assert person.page.grid("copy").is_blank


def test_a_blank_copy_at_80_seconds_is_refused_in_a_chain_with_10_seconds_left(player):
    mosaic = player.looks()
    page = player.sends(BLANK, after=80)
    assert "Paint at least one cell" in page.refusal
    assert page.seconds_left == 10
    assert page.texts(".brushes label") == ["Blue", "Yellow", "Erase"]
    assert player.sends(mosaic).figure("fidelity") == 1000


@pytest.mark.parametrize("bad", ["nonsense", "rrrrr/...../...../...../.....", "b./.."])
def test_an_unreadable_copy_is_refused_and_the_draft_and_deadline_stay(player, bad):
    player.looks()
    draft = player.presses("A1, empty").grid("copy")
    page = player.sends(bad, after=30)
    assert page.refusal
    assert (page.grid("copy"), page.seconds_left) == (draft, 60)


def test_a_blank_copy_is_worth_0_percent_in_training_sent_or_not(site):
    person = site.guest()
    person.trains()
    assert person.plays(lambda grid: BLANK).figure("fidelity") == 0
    url = person.trains().url
    person.looks()
    site.advance(seconds=93)
    assert person.visits(url).figure("fidelity") == 0


def test_training_is_unlimited_and_counts_for_nothing(site):
    person = site.guest()
    person.trains(level=2, variant="flash")
    for _ in range(6):
        person.plays()
        assert "Level 2 · Flash" in person.presses("Train again").text
    assert site.rows(Link) == []
    assert "open 5 more" in person.visits("/chains/new").text


@pytest.mark.parametrize(("seconds", "links"), [(92.9, 1), (93, 0)])
def test_the_servers_clock_decides_with_3_seconds_of_grace_and_no_worker(
    site, player, seconds, links
):
    mosaic = player.looks()
    site.advance(seconds=seconds, workers=False)
    player.presses("Send", grid=mosaic)
    assert len(site.rows(Link)) == links


def test_at_the_deadline_a_draft_counts_as_sent(site, player):
    draft = forgetting(player.looks())
    site.advance(seconds=10)
    answer = player.posts(f"{player.turn}/draft", HTMX, grid=draft).response
    assert json.loads(answer.headers["HX-Trigger"]) == {"timeLeft": 80_000}
    site.advance(seconds=83)
    assert [link.grid for link in site.rows(Link)] == [draft]


def test_a_second_send_changes_nothing(site, player):
    mosaic, editor = player.looks(), player.page
    player.sends(forgetting(mosaic))
    assert player.presses("Send", on=editor, grid=mosaic).grid("copy") == forgetting(mosaic)


@pytest.mark.parametrize(
    ("look", "paint", "flag", "told"),
    [(1, 0.5, "too_fast", "sooner than"), (9, 5, "too_long", "heard late"), (5, 5, None, "")],
)
def test_a_flagged_link_passes_on_with_its_points_and_its_player_is_told_why(
    site, player, look, paint, flag, told
):
    mosaic = player.looks(seconds=look)
    page = player.sends(mosaic, after=paint)
    assert [(link.flag, link.points) for link in site.rows(Link)] == [(flag, 1000)]
    assert told in page.text
    assert ("stays out of" in page.text) == bool(flag)


def test_htmx_gets_fragments_and_the_editor_comes_along_with_the_mosaic(player):
    look = player.presses("Ready", headers=HTMX)
    assert [tag.name for tag in look.soup.find_all(recursive=False)] == ["title", "main"]
    assert ">Send<" in look.html
    assert "HX-Request" in look.response.headers["Vary"]


def test_the_aid_for_tints_is_offered_before_the_first_mosaic_only(player):
    assert player.presses("Ready", initials="on").soup.select_one(".turn.initials")
    assert "initial on its cells" not in player.trains().text


@pytest.mark.parametrize("action", ["", "/ready", "/hidden", "/draft", "/paint", "/send"])
def test_a_turn_is_closed_to_another_player_and_to_a_stranger(site, player, action):
    for person, status in [(site.guest("Other"), 404), (site.guest(), 403)]:
        url = player.turn + action
        assert (person.posts(url, grid=BLANK) if action else person.visits(url)).status == status
    assert site.rows(Turn)[0].state == "assigned"


def test_a_ready_that_comes_back_too_late_says_that_the_mosaic_was_lost(site, player):
    ready = player.page
    player.presses("Ready", headers=HTMX)
    site.advance(seconds=6)
    assert "lost on the network" in player.presses("Ready", on=ready, headers=HTMX).text
