"""What each mode makes of a turn whose mosaic never arrived."""

import pytest

from mnemosaic.models.chains import Link
from mnemosaic.models.daily import DailyTry
from mnemosaic.models.rooms import Place
from tests.kit.party import Party, seats, standings
from tests.kit.people import forgetting, in_other_tints
from tests.web import test_duel, test_loop, test_relay
from tests.web.test_duel import play
from tests.web.test_relay import run

duel, start, race = test_duel.duel, test_loop.start, test_relay.race
in_time_or_late = pytest.mark.parametrize("late", [False, True], ids=["in time", "late"])


def loses_from_the_inbox(person, late=False):
    person.visits("/inbox")
    person.follows("It is your turn")
    return person.loses_the_look(late)


@pytest.fixture
def careful_house(monkeypatch):
    monkeypatch.setattr("mnemosaic.rules.mosaic.house.SLIP_CHANCE", 0)
    monkeypatch.setattr("mnemosaic.rules.mosaic.house.WEAK_SLIP_CHANCE", 1)


def test_a_guess_at_a_lost_mosaic_is_not_in_the_memory_charts(site):
    ann = site.guest("Ann")
    before = ann.peeks("/me").text
    ready = ann.trains()
    mosaic = ann.presses("Ready").grid("mosaic")
    site.advance(seconds=6)
    ann.presses("Ready", on=ready)
    ann.sends(forgetting(mosaic))
    assert ann.peeks("/me").text == before


@in_time_or_late
def test_a_lost_first_link_uses_none_of_the_days_five(site, late):
    ann = site.guest()
    ann.creates_chain()
    assert "does not count among the five" in ann.loses_the_look(late).text
    assert "You can open 5 more today" in ann.visits("/chains/new").text


def test_a_chain_passes_on_and_does_not_say_that_its_mosaic_was_seen(site):
    url, bo = site.guest().opens_chain(visibility="private"), site.guest()
    bo.asks_for_a_link(url)
    assert bo.loses_the_look().buttons == []
    assert "lost on the network" in bo.follows("Follow the chain").text
    assert bo.posts(url).buttons == []
    assert site.guest().asks_for_a_link(url).heading == "Get ready"


@in_time_or_late
def test_a_lost_daily_has_no_score_and_no_second_try_and_keeps_the_streak(site, late):
    ann, bo = site.guest(), site.guest()
    ann.visits("/daily")
    ann.plays()
    site.advance(days=1)
    ann.visits("/daily")
    ann.loses_the_look(late)
    page = ann.visits("/daily")
    assert page.heading == "The mosaic never reached you"
    assert "Your streak goes on, at 2 days" in page.text
    assert (page.figures("fidelity"), "data-grid=" in page.html) == ([], False)
    assert "data-grid=" not in ann.posts("/daily", nonce="another").html
    assert [each.fidelity for each in site.rows(DailyTry)] == [1000, None]
    assert "you can be the first" in bo.visits("/daily").text
    site.advance(days=1)
    assert "streak 3 days long" in ann.visits("/daily").text


@in_time_or_late
def test_in_a_room_it_is_no_miss_and_stays_out_of_the_average(site, late):
    party = Party(site, 1, houses=2).launch()
    assert "left out of your average" in party.host.loses_the_look(late).text
    assert site.rows(Place)[0].misses == 0
    page = party.play_out(2)
    assert ("", "Ann", 1000) in standings(page)
    assert page.texts(".yours small") == ["100% faithful · 1 lost on the network"]


def test_the_others_in_a_room_are_told_that_it_was_the_network(site):
    party = Party(site, 2, houses=1).launch()
    ann, bo = party.people
    party.start_round([bo])
    ann.loses_the_look()
    assert seats(ann.page)[0] == "Ann (you) network failed"


def test_a_player_whom_no_mosaic_reached_is_not_ranked(site):
    party = Party(site, 1, houses=2).launch()
    for _ in range(3):
        party.host.visits(party.url)
        party.host.loses_the_look()
    page = party.host.visits(party.url)
    assert page.texts(".standings h2") == ["Nobody is ranked"]
    assert ("", "Ann", None) in standings(page)


@in_time_or_late
def test_in_a_loop_the_house_plays_the_link_and_it_goes_on(site, start, late):
    ada, bob, url = start(length=4)
    assert "The house played your link" in loses_from_the_inbox(ada, late).text
    assert "missed" not in ada.inbox + bob.inbox
    for person in (bob, ada):
        person.plays_from_the_inbox()
    assert "The house played your link" in loses_from_the_inbox(bob).text
    assert ada.visits(url).texts(".drift bdi") == ["The house", "bob", "ada", "The house"]
    assert "ended early" not in ada.page.text


def test_a_loop_that_was_revealed_before_the_report_blames_nobody(start):
    ada, bob, url = start(length=4)
    for person in (ada, bob, ada):
        person.plays_from_the_inbox()
    assert "The house played" not in loses_from_the_inbox(bob, late=True).text
    assert "missed" not in ada.inbox + bob.inbox
    assert "a mosaic was lost on the network" in ada.visits(url).text


@in_time_or_late
def test_a_relay_has_the_usual_house_and_no_0(site, race, careful_house, late):
    url, blue, yellow = race
    assert "left out of the tie-break" in loses_from_the_inbox(blue[0], late).text
    assert [link.fidelity for link in site.rows(Link)] == [1000]
    for person in (blue[1], *blue):
        person.plays_from_the_inbox()
    run(yellow)
    assert blue[0].visits(url).heading == "The relay is drawn"


def test_a_weak_copy_that_the_next_player_has_seen_stays(site, race, careful_house):
    _, (ann, bob), _ = race
    ann.visits("/inbox")
    ready = ann.follows("It is your turn")
    ann.presses("Ready")
    site.advance(seconds=102)
    bob.visits("/inbox")
    bob.follows("It is your turn")
    seen = bob.looks()
    ann.presses("Ready", on=ready)
    assert [link.grid for link in site.rows(Link)] == [seen]


def test_a_decided_relay_keeps_the_figures_that_decided_it(race, monkeypatch):
    monkeypatch.setattr("mnemosaic.rules.mosaic.house.WEAK_SLIP_CHANCE", 1e-12)
    url, blue, yellow = race
    run(yellow)
    for person in (*blue, blue[0]):
        person.plays_from_the_inbox()
    assert "its result stands" in loses_from_the_inbox(blue[1], late=True).text
    assert blue[1].visits(url).heading == "Your team lost"
    assert "with an average of 75.0%" in blue[1].page.text


@in_time_or_late
def test_in_a_duel_it_counts_for_neither_and_shows_only_at_the_end(duel, late):
    ada, bob, url = duel
    ada.presses("Play", on=ada.visits(url))
    assert "Mosaic 1 was lost on the network" in ada.loses_the_look(late).text
    mosaics = play(ada, 4)
    assert play(bob, 4)[1:] == mosaics[:3]
    assert "for a score of 4,000" in bob.visits(url).text
    assert "lost on the network" not in bob.page.text
    play(bob, 1, in_other_tints)
    assert "You won: 4,000 to 3,500" in ada.visits(url).text
    assert ada.page.texts(".spread ol:first-child li > span") == ["never arrived", "100%"]
    assert (ada.credits, bob.credits) == (125, 75)


def test_a_decided_duel_keeps_the_figures_that_decided_it(duel):
    ada, bob, url = duel
    play(bob)
    play(ada, 4)
    ada.presses("Play")
    assert "its result stands" in ada.loses_the_look(late=True).text
    assert "You lost: 4,000 to 5,000" in ada.visits(url).text
    assert (ada.credits, bob.credits) == (75, 125)
