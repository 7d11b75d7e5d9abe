"""The guided round that comes before a first match against the house."""

import pytest

from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.matches import Match
from mnemosaic.models.timers import Timer
from tests.kit.matches import Table

pytestmark = pytest.mark.sqlite_by_default

OFFER, SKIP = "Learn it in a minute?", "Skip to the match"


def asks(person, **choices):
    person.visits("/matches/new")
    return person.presses("Play the house", **choices)


@pytest.mark.parametrize("game", ["soul", "pathcat", "advent"])
def test_the_games_own_round_is_offered_with_no_clock_and_can_be_left_for_the_match(site, game):
    person = site.guest()
    assert asks(person, game=game).heading == OFFER
    assert person.follows("Try a guided round").url == f"/rules/{game}/try"
    assert site.rows(Lobby) + site.rows(Timer) == []
    site.advance(hours=1)
    person.presses("Skip")
    assert [(match.game_name, match.state_at_ms) for match in site.rows(Match)] == [(game, 0)]


def test_skipping_starts_the_match_that_was_asked_for_once(site):
    person = site.guest()
    offer = asks(person, game="soul", pace="original", strength=3)
    assert len({person.presses(SKIP, on=offer).url for _ in range(2)}) == 1
    (match,) = site.rows(Match)
    assert (match.settings["pace"], match.settings["strength"]) == ("original", "3")
    assert person.visits("/matches/first").url == "/matches/new"


def test_the_round_ends_on_the_match_that_waits_for_it(site):
    person = site.guest()
    asks(person, game="advent", side="heaven")
    assert person.peeks("/rules/soul/try").buttons == []
    person.follows("Try a guided round")
    person.presses("Try it", word="tree")
    assert "Heaven" in person.presses("Start the match").heading


def test_with_no_match_waiting_the_round_ends_on_the_form(site):
    page = site.guest().visits("/rules/advent/try?word=tree")
    assert (page.buttons, page.link("Play a match")) == ([], "/matches/new?game=advent")


def test_a_double_tap_does_not_skip_it_but_asking_afresh_does(site):
    person = site.guest()
    form = person.visits("/matches/new")
    assert [person.presses("Play the house", on=form).heading for _ in range(2)] == [OFFER] * 2
    assert "Memorise the criteria" in asks(person).text


def test_it_is_offered_for_each_game_until_that_one_has_been_played(site):
    person = Table(site, "soul").launch().host
    assert "Memorise the criteria" in asks(person, game="soul").text
    assert asks(person, game="pathcat").heading == OFFER


@pytest.mark.parametrize("game", ["soul", "pathcat", "advent"])
def test_a_lobby_offers_it_before_the_launch(site, game):
    table = Table(site, game, people=1)
    assert table.host.visits(table.url).link("try a guided") == f"/rules/{game}/try"
