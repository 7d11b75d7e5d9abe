"""A mosaic that was served and never arrived, and drafts that arrive out of order."""

import json

import pytest

from mnemosaic.models.chains import Link
from mnemosaic.models.turns import Turn
from mnemosaic.rules.mosaic.grid import Grid
from tests.kit.people import HTMX

BLANK = Grid.blank(5)
ONE, TWO = BLANK.with_cell(0, "b"), BLANK.with_cell(1, "y")


@pytest.fixture
def player(site):
    """In training, where a blank would be scored. Ready's answer was served 6 s ago."""
    person = site.guest()
    person.ready = person.trains()
    person.turn, person.nonce = person.ready.url, person.ready.form("Ready")[2]["nonce"]
    person.seen = person.presses("Ready").grid("mosaic")
    site.advance(seconds=6)
    return person


def is_excused(site):
    (turn,) = site.rows(Turn)
    return turn.is_excused and (turn.fidelity, turn.points) == (None, None)


@pytest.mark.parametrize("ending", ["Skip this turn", "Send", None])
def test_a_lost_look_that_is_skipped_sent_blank_or_left_is_not_scored(site, player, ending):
    page = player.presses("Ready", on=player.ready)
    assert "lost on the network" in page.text
    assert str(player.seen) not in page.html
    if ending:
        player.presses(ending)
    site.advance(seconds=93)
    assert is_excused(site)
    assert player.visits(player.turn).heading == "The mosaic never reached you"
    assert str(player.seen) not in player.page.html


def test_a_script_that_showed_nothing_is_offered_nothing_to_paint(player):
    page = player.presses("Ready", on=player.ready, headers=HTMX)
    assert (page.buttons, page.grids("copy")) == (["Skip this turn"], [])


def test_a_copy_that_is_sent_all_the_same_is_scored(player):
    player.presses("Ready", on=player.ready)
    assert player.sends(player.seen).figure("fidelity") == 1000


def test_a_ready_that_comes_back_after_the_deadline_takes_the_0_back(site, player):
    site.advance(minutes=5)
    assert site.rows(Turn)[0].fidelity == 0
    assert player.presses("Ready", on=player.ready).heading == "The mosaic never reached you"
    assert is_excused(site)


def test_a_page_that_was_loaded_again_reports_the_loss_with_its_nonce(player):
    assert "Skip this turn" not in player.visits(player.turn).buttons
    assert "Skip this turn" not in player.posts(f"{player.turn}/lost", nonce="another").buttons
    assert "Skip this turn" in player.posts(f"{player.turn}/lost", nonce=player.nonce).buttons


@pytest.mark.parametrize("order", [("hidden", "ready"), ("ready", "hidden")])
def test_a_mosaic_that_the_phone_has_hidden_was_not_lost(site, player, order):
    for step in (*order, "skip"):
        player.posts(f"{player.turn}/{step}", nonce=player.nonce)
    assert site.rows(Turn)[0].is_open
    site.advance(seconds=93)
    assert player.visits(player.turn).figure("fidelity") == 0


def test_a_draft_that_was_overtaken_undoes_nothing_and_is_told_the_newer_one(site):
    person = site.guest()
    url = person.creates_chain().url
    person.looks()
    person.posts(f"{url}/draft", HTMX, grid=TWO, edit=2)
    answer = person.posts(f"{url}/draft", HTMX, grid=ONE, edit=1).response
    told = json.loads(answer.headers["HX-Trigger"])
    assert (told["savedDraft"], told["draftNumber"]) == (str(TWO), 2)
    site.advance(seconds=93)
    assert [link.grid for link in site.rows(Link)] == [TWO]
    assert "your last saved draft was taken" in person.visits(url).text


def test_a_copy_that_was_sent_is_not_called_a_draft(site):
    person = site.guest()
    person.trains()
    assert "draft" not in person.plays().text


def test_without_script_no_refresh_wipes_a_description_and_a_late_one_is_shown(site):
    person = site.guest()
    person.asks_for_a_link(site.guest().opens_chain(variant="words", visibility="private"))
    person.looks()
    assert not person.page.soup.select("[http-equiv=refresh]")
    page = person.writes("blue <b>corners", after=100)
    assert page.heading == "Time ran out"
    assert "after the deadline. It said “blue <b>corners”." in page.text


def test_a_phone_that_has_shown_the_mosaic_cannot_report_it_lost(site, player):
    player.posts(f"{player.turn}/hidden")
    assert "Skip this turn" not in player.posts(f"{player.turn}/lost", nonce=player.nonce).buttons


def test_a_loss_that_is_reported_over_a_day_late_changes_nothing(site, player):
    site.advance(hours=25)
    player.presses("Ready", on=player.ready)
    assert site.rows(Turn)[0].fidelity == 0


def test_at_most_five_openings_a_day_are_given_back(site):
    person = site.guest()
    for _ in range(10):
        ready = person.creates_chain()
        person.presses("Ready")
        site.advance(seconds=6)
        person.presses("Ready", on=ready)
        person.presses("Skip this turn")
    assert "the most for one day" in person.creates_chain().refusal
