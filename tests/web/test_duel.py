import pytest

from mnemosaic.models.chains import Link
from mnemosaic.models.honours import Movement
from mnemosaic.models.inbox import Notice
from mnemosaic.models.invitations import Duel
from tests.kit.people import HTMX, PASSWORD, in_other_tints
from tests.kit.positions import played_once


@pytest.fixture
@played_once
def duel(site):
    """Accepted, for 25 credits each."""
    ada, bob = site.member("ada"), site.member("bob")
    url = ada.challenges(bob, stake=25).url
    assert (ada.credits, bob.credits) == (75, 100)
    bob.accepts("/duels")
    assert bob.credits == 75
    return ada, bob, url


def play(person, count=5, change=lambda grid: grid):
    seen = []
    person.visits("/duels")
    for _ in range(count):
        person.presses("Play")
        person.plays(change)
        seen.append(person.seen)
    return seen


def test_both_get_the_same_5_mosaics_and_the_higher_sum_takes_both_stakes(site, duel):
    ada, bob, url = duel
    mosaics = play(ada)
    assert len(set(mosaics)) == 5
    assert not ada.page.soup.select("data.points")
    for page in (bob.visits(url), bob.visits("/duels"), ada.posts(f"{url}/play")):
        assert "data-grid=" not in page.html
    assert "5,000" not in bob.visits(url).text
    assert play(bob, change=in_other_tints) == mosaics
    page = bob.visits(url)
    assert "You lost: 2,500 to 5,000" in page.text
    assert (page.grids("original"), len(page.grids("copy"))) == (mosaics, 10)
    assert (ada.credits, bob.credits, "You won" in ada.inbox) == (125, 75, True)
    assert site.rows(Link) == []
    assert ada.visits("/me/credits").texts("td") == ["+50", "125", "-25", "75", "+100", "100"]

    for _ in range(2):
        assert "25 credits each" in bob.presses("Rematch", on=page).text
    assert (len(site.rows(Duel)), bob.credits) == (2, 50)


def test_an_exact_tie_is_a_draw_and_gives_the_stakes_back(duel):
    ada, bob, url = duel
    play(ada)
    play(bob)
    assert "A draw" in ada.visits(url).text
    assert (ada.credits, bob.credits) == (100, 100)


def test_a_mosaic_seen_and_lapsed_scores_0_and_counts_as_played(site, duel):
    ada, _, url = duel
    turn = ada.presses("Play", on=ada.visits(url))
    assert ada.posts(f"{url}/play").url == turn.url
    ada.looks()
    site.advance(seconds=93, workers=False)
    assert "mosaic 2 of 5" in ada.posts(f"{url}/play").text
    assert "1 of 5 mosaics, for a score of 0." in ada.visits(url).text


@pytest.mark.parametrize("workers", [True, False])
@pytest.mark.parametrize(("played", "credits"), [(3, (125, 75)), (4, (75, 125))])
@pytest.mark.sqlite_by_default
def test_after_48_hours_a_mosaic_in_play_may_finish_and_whoever_has_more_left_forfeits(
    site, duel, workers, played, credits
):
    ada, bob, url = duel
    deadline = site.now.timestamp() + 48 * 3600
    play(ada, change=in_other_tints)
    play(bob, played)
    site.advance(seconds=deadline - site.now.timestamp() - 3)
    bob.presses("Play")
    mosaic = bob.looks()
    site.advance(seconds=60, workers=workers)
    assert bob.presses("Send", grid=mosaic).figure("fidelity") == 1000
    assert ("by forfeit" in bob.posts(f"{url}/play").text) == (played == 3)
    assert (ada.credits, bob.credits) == credits


def test_a_duel_against_an_account_that_closes_is_won_by_forfeit(site, duel):
    ada, bob, url = duel
    play(ada)
    bob.posts("/me/close", password=PASSWORD)
    site.advance(hours=48)
    assert "Duel with former player" in ada.visits(url).text
    assert (ada.credits, len(site.rows(Notice))) == (125, 1)


def test_unfinished_by_both_declined_withdrawn_or_expired_is_refunded(site, duel):
    ada, bob, _ = duel
    play(ada, 1)
    bob.posts(f"{ada.challenges(bob, stake=10).url}/call-off")
    ada.posts(f"{ada.challenges(bob, stake=10).url}/call-off")
    ada.challenges(bob, stake=50)
    site.advance(hours=48)
    assert (ada.credits, bob.credits) == (100, 100)
    assert sum(line.amount for line in site.rows(Movement)) == 200


def test_a_stake_above_your_balance_is_refused_at_the_challenge_and_at_acceptance(site, duel):
    ada, bob, _ = duel
    assert "0, 10, 25 or 50" in ada.challenges(bob, stake=30).refusal
    url = ada.challenges(bob, stake=50).url
    assert "takes 50 credits, and your balance is 25" in ada.challenges(bob, stake=50).refusal
    bob.challenges(ada, stake=50)
    assert "your balance is 25" in bob.accepts(url).refusal
    assert "Accept" in bob.page.buttons
    assert len(site.rows(Duel)) == 3


def test_linked_accounts_duel_only_without_a_stake(site):
    ada, bob = site.member("ada"), site.member("bob")
    url = ada.challenges(bob, stake=10).url
    shared = site.guest()
    shared.logs_in("ada")
    shared.logs_in("bob")
    assert "one browser" in bob.accepts(url).refusal
    assert "one browser" in ada.challenges(bob, stake=10).refusal
    assert bob.accepts(ada.challenges(bob, stake=0).url).status == 200


def test_two_who_both_tap_rematch_get_one_duel_and_pay_one_stake(site):
    ada, bob = site.member("ada"), site.member("bob")
    url = bob.accepts(ada.challenges(bob, stake=25).url).url
    site.advance(hours=48)
    for person in (ada, bob):
        person.visits(url)
        person.presses("Rematch")
    assert ada.page.url == bob.page.url != url
    bob.presses("Accept")
    assert (ada.credits, bob.credits) == (75, 75)


def test_a_form_sent_by_script_gets_its_refusal(duel):
    ada, _, url = duel
    assert "has begun" in ada.posts(f"{url}/call-off", headers=HTMX).refusal
