import pytest

from mnemosaic.models.chains import Link
from mnemosaic.models.relays import Relay
from tests.kit.crawl import pages_showing
from tests.kit.months import totals
from tests.kit.people import HTMX, forgetting, in_other_tints
from tests.kit.positions import played_once

pytestmark = pytest.mark.sqlite_by_default


@pytest.fixture
@played_once
def race(site):
    """A full relay, 2 against 2: its address, and its teams."""
    people = [site.member(login) for login in ("ann", "bob", "cyd", "dee")]
    url = people[0].creates_relay(team_size=2).url
    for person, colour in zip(people[1:], ("Blue", "Yellow", "Yellow"), strict=True):
        person.visits("/relays")
        person.follows("free seat")
        person.presses(f"Join {colour}")
    return url, people[:2], people[2:]


def run(team, *changes):
    for position in range(4):
        change = changes[position] if position < len(changes) else lambda grid: grid
        team[position % 2].plays_from_the_inbox(change)


def test_both_teams_get_one_original_and_the_more_faithful_last_copy_wins(site, race):
    url, blue, yellow = race
    run(blue, forgetting)
    assert pages_showing(blue[1].seen, yellow[0], url) == []
    assert "4 of 4 links" in yellow[0].visits(url).html
    assert totals(site) == []
    run(yellow)
    page = blue[0].visits(url)
    first, second = page.grids("original")
    assert (page.heading, first) == ("Your team lost", second)
    assert page.texts(".drift bdi") == ["ann", "bob"] * 2 + ["cyd", "dee"] * 2
    assert "Relay won: cyd, dee" in page.text
    assert ("Your team lost" in blue[1].inbox, "Your team won" in yellow[1].inbox) == (True, True)
    assert [person.credits for person in blue + yellow] == [100] * 4
    assert "data-grid=" not in site.guest().visits(url).html


def test_level_last_copies_go_to_the_better_average(race):
    url, blue, yellow = race
    run(blue)
    run(yellow, in_other_tints, in_other_tints)
    assert blue[0].visits(url).heading == "Your team won"


def test_an_exact_tie_on_both_is_a_draw_with_no_award(race):
    url, blue, yellow = race
    run(blue)
    run(yellow)
    assert blue[0].visits(url).heading == "The relay is drawn"
    assert "Relay won" not in blue[0].page.text


def test_a_weak_bot_plays_a_missed_turn_and_only_who_played_shares_the_award(
    site, race, monkeypatch
):
    monkeypatch.setattr("mnemosaic.rules.mosaic.house.WEAK_SLIP_CHANCE", 1e-12)
    url, blue, _ = race
    for _ in range(2):
        blue[0].plays_from_the_inbox()
        site.advance(hours=24)
    for _ in range(2):  # A full relay runs past its 72 hours.
        site.advance(hours=24)
    assert sum(link.player_id is None for link in site.rows(Link)) == 6
    assert blue[1].visits(url).texts(".awards li")[-1] == "Relay won: ann"
    assert blue[1].page.text.count("bot for bob") == 2


def test_seats_can_change_until_it_is_full_and_it_is_cancelled_after_72_hours(site):
    ann, bob, cyd = (site.member(login) for login in ("ann", "bob", "cyd"))
    assert "2, 3 or 4" in ann.creates_relay(team_size=5).refusal
    url = ann.creates_relay(team_size=2).url
    assert "Get an account to join" in site.guest().visits(url).text
    bob.posts(f"{url}/join", team=1)
    bob.posts(f"{url}/join", team=0)
    assert "team is full" in cyd.posts(f"{url}/join", team=0).refusal
    assert bob.posts(f"{url}/leave").texts(".teams li") == ["ann", "free", "free", "free"]
    site.advance(hours=72, workers=False)
    assert "too late to join" in cyd.posts(f"{url}/join", team=1).refusal
    site.work()
    assert site.rows(Relay)[0].state == "cancelled"
    assert "not filled in time" in ann.inbox


def test_its_page_moves_on_by_itself_with_each_seat_and_each_link(site, race):
    url, (ann, bob), _ = race
    bob.visits(url)
    assert not bob.is_out_of_date()
    ann.plays_from_the_inbox()
    assert bob.is_out_of_date()

    other = bob.creates_relay(team_size=2).url
    assert not bob.is_out_of_date()
    ann.visits(other)
    ann.presses("Join Yellow")
    assert bob.is_out_of_date()


def test_a_player_is_told_each_time_that_a_bot_has_played_for_them(site, race):
    url, (ann, bob), _ = race
    for position in (1, 3):
        site.advance(hours=24)
        assert ann.peeks("/inbox").texts(".new h2") == ["A bot played your turn in a relay (new)"]
        assert f"A bot played link {position} for you" in ann.visits(url).text
        assert "A bot" not in bob.inbox + bob.visits(url).text
        bob.plays_from_the_inbox()


def test_a_form_sent_by_script_gets_its_refusal(race):
    url, (ann, _), _ = race
    assert "has begun" in ann.posts(f"{url}/leave", headers=HTMX).refusal
