import pytest

from mnemosaic.models.chains import Link
from mnemosaic.rules.mosaic.grid import Grid
from tests.kit.months import totals
from tests.kit.people import HTMX, forgetting

pytestmark = pytest.mark.sqlite_by_default


@pytest.fixture
def start(site):
    def start(**choices):
        ada, bob = site.member("ada"), site.member("bob")
        url = ada.invites(bob, **choices).url
        site.advance(hours=10)
        bob.accepts(url)
        return ada, bob, url

    return start


def test_the_two_play_in_turn_from_the_inviter_to_the_reveal(site, start):
    ada, bob, url = start(length=4)
    assert "It is your turn" not in bob.inbox
    for person in (ada, bob, ada, bob):
        assert "data-grid=" not in person.visits(url).html
        site.advance(hours=23, minutes=59)
        person.plays_from_the_inbox(forgetting)
    page = bob.follows("See how it drifted")
    assert page.texts(".drift bdi") == ["ada", "bob", "ada", "bob"]
    assert page.grids("copy")[-1] == forgetting(page.grid("original"), 4)
    assert "Revealed" in ada.inbox
    assert site.guest().visits("/gallery").grids("copy") == []


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"length": 5}, "4, 6, 8 or 10 links"),
        ({"variant": "words", "length": 6}, "5, 7 or 9 links"),
    ],
)
def test_a_length_that_the_variant_does_not_take_is_refused(site, choices, cause):
    assert cause in site.member("ada").invites(site.member("bob"), **choices).refusal


def test_a_turn_that_lapses_unvisited_reveals_the_loop_on_time_and_both_are_told(site, start):
    ada, bob, url = start(length=6)
    ada.plays_from_the_inbox()
    site.advance(hours=24, seconds=-1)
    assert len(site.rows(Link)) == 1
    site.advance(seconds=1)
    assert [link.player_id is None for link in site.rows(Link)] == [False, True, True]
    assert "You missed your turn, which ended your loop" in bob.inbox
    assert "Your partner missed their turn, which ended your loop" in ada.inbox
    assert "because you missed your turn" in bob.visits(url).text
    assert "because bob missed their turn" in ada.visits(url).text
    assert not ada.peeks("/inbox").soup.select(".new")
    assert len(ada.visits(url).grids("copy")) == 3


def test_a_turn_seen_and_left_is_missed_even_with_a_draft(site, start):
    ada, bob, url = start()
    ada.visits(url)
    ada.follows("Play my link")
    ada.looks()
    assert not ada.presses("A1, empty").soup.select("[data-sends-itself]")
    site.advance(seconds=93)
    assert site.rows(Link) == []
    assert "Your partner missed their turn" in bob.inbox
    assert "Cancelled" in ada.visits(url).text


def test_two_accounts_used_from_one_browser_are_linked_and_a_shared_address_is_not(site, start):
    ada, bob, _ = start()
    ada.plays_from_the_inbox()
    ada.visits("/me")
    ada.presses("Log out")
    ada.logs_in("bob")
    assert "used in one browser" in bob.plays_from_the_inbox().text
    assert [link.flag for link in site.rows(Link)] == [None, "linked"]
    site.advance(hours=24)
    assert [link.flag for link in site.rows(Link)] == ["linked", "linked", None]
    assert totals(site) == []


def test_a_words_loop_ends_on_a_grid_and_no_profile_tells_a_score_before_the_reveal(site, start):
    ada, bob, url = start(variant="words")
    ada.plays_from_the_inbox()
    for _ in range(2):
        assert totals(site) == []
        bob.visits(url)
        bob.follows("Play my link")
        bob.looks()
        bob.writes("some words")
        ada.visits(url)
        ada.follows("Play my link")
        ada.presses("Ready")
        ada.sends(bob.seen)
    assert totals(site) == [(3, 3000), (2, 2000)]


def test_a_turn_missed_after_3_links_reveals_the_loop_as_it_is(site, start):
    ada, bob, url = start(variant="mirror", length=10)
    for person in (ada, bob, ada, bob):
        person.plays_from_the_inbox(Grid.flipped)
    site.advance(hours=24)
    assert bob.visits(url).figures("points") == [1300] * 4


@pytest.mark.parametrize(
    ("variant", "lengths"), [("standard", [4, 6, 8, 10]), ("words", [5, 7, 9, 9])]
)
def test_every_length_on_the_form_suits_every_variant(site, variant, lengths):
    ada, bob = site.member("ada"), site.member("bob")
    offered = [tag["value"] for tag in ada.visits("/loops").soup.select("[name=length]")]
    for name, length in zip(offered, lengths, strict=True):
        assert f"· {length} links" in ada.invites(bob, variant=variant, length=name).text


def test_a_result_moves_on_by_itself_when_your_turn_comes_again(start):
    ada, bob, _ = start()
    ada.plays_from_the_inbox()
    assert not ada.is_out_of_date()
    bob.plays_from_the_inbox()
    assert ada.is_out_of_date()


def test_a_form_sent_by_script_gets_its_refusal(start):
    ada, _, url = start()
    assert "has begun" in ada.posts(f"{url}/call-off", headers=HTMX).refusal
