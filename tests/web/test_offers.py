import json
from functools import partial

import pytest

from mnemosaic.models.invitations import Duel, Loop, Offer
from mnemosaic.models.players import Player
from tests.kit.guests import shared_link
from tests.kit.locks import close_races
from tests.kit.people import PASSWORD
from tests.kit.site import all_at_once

OVER = "This invitation is over"
BUTTONS = {"/duels": "Challenge by a link", "/loops": "Invite by a link"}
for_both = pytest.mark.parametrize("at", BUTTONS)

DUEL_IS_ON = ["Tell me when time is short", "Play"]


@pytest.fixture
def ada(site):
    return site.member("ada")


@pytest.fixture
def bob(site):
    return site.member("bob")


def offers(person, at="/duels", **choices):
    person.visits(at)
    return shared_link(person.presses(BUTTONS[at], **choices))


def games(site):
    return site.rows(Duel) + site.rows(Loop)


def test_the_reader_of_a_challenge_signs_up_comes_back_and_plays(site, ada):
    link, reader = offers(ada, level=2, stake=25), site.guest()
    page = reader.visits(link)
    assert page.heading == "ada challenges you to a duel"
    assert "Level 2 · 25 credits each" in page.text
    assert (len(site.rows(Player)), ada.credits) == (1, 100)
    reader.follows("Sign up")
    assert reader.presses("Sign up", login="bob", password=PASSWORD).url == link
    assert games(site) == []
    assert reader.presses("Accept").buttons == DUEL_IS_ON
    (duel,) = games(site)
    assert (duel.level_number, duel.stake, ada.credits, reader.credits) == (2, 25, 75, 75)
    assert ada.visits(link).url == reader.page.url
    assert "Send this link" not in ada.visits("/duels").text


def test_the_reader_of_an_invitation_logs_in_comes_back_and_the_loop_begins(site, ada, bob):
    link, reader = offers(ada, "/loops", variant="words", length="medium"), site.guest()
    assert "7 links" in reader.visits(link).text
    reader.follows("Log in")
    assert reader.presses("Log in", login="bob", password=PASSWORD).url == link
    reader.presses("Accept")
    (loop,) = games(site)
    assert (loop.variant_name, loop.length, loop.state) == ("words", 7, "playing")
    assert "It is your turn" in ada.inbox


@for_both
def test_one_form_gives_one_link_and_one_link_one_game(site, ada, bob, at):
    form, eve = ada.visits(at), site.member("eve")
    (link,) = {shared_link(ada.presses(BUTTONS[at], on=form)) for _ in range(2)}
    assert ada.visits(link).buttons == ["Withdraw the link"]
    assert ada.posts(link).status == 422
    form = bob.visits(link)
    eve.visits(link)
    assert len({bob.presses("Accept", on=form).url for _ in range(2)}) == 1
    assert eve.presses("Accept").heading == OVER
    assert "has begun" in ada.presses("Withdraw the link").text
    assert (len(site.rows(Offer)), len(games(site))) == (1, 1)


@for_both
def test_of_members_who_race_for_a_link_one_gets_the_game(site, ada, at):
    link, rivals = offers(ada, at), [site.member() for _ in range(3)]
    for each in rivals:
        each.visits(link)
    with close_races(site):
        pages = all_at_once(partial(each.presses, "Accept") for each in rivals)
    assert (sorted(page.status for page in pages), len(games(site))) == ([200, 404, 404], 1)


@for_both
def test_a_link_lasts_48_hours(site, ada, bob, at):
    link = offers(ada, at)
    site.advance(hours=48, seconds=-1)
    assert bob.visits(link).buttons == ["Accept"]
    site.advance(seconds=1)
    assert bob.presses("Accept").heading == OVER
    assert offers(ada, at) != link
    assert len(site.rows(Offer)) == 1


def test_a_link_is_withdrawn_by_its_sender_alone_and_ends_with_their_account(site, ada, bob):
    link = offers(ada)
    assert bob.posts(f"{link}/withdraw").status == 403
    assert bob.visits(link.replace("duels", "loops")).heading == OVER
    ada.presses("Withdraw the link")
    assert bob.visits(link).heading == OVER
    link = offers(ada, stake=10)
    assert json.loads(ada.peeks("/me/data").html)["offers"][0]["stake"] == 10
    ada.visits("/me/close")
    ada.presses("Close my account", password=PASSWORD)
    assert bob.visits(link).heading == OVER


def test_links_count_among_the_ten_unanswered_invitations(ada, bob):
    ada.challenges(bob)
    links = [offers(ada) for _ in range(9)]
    assert "10 invitations unanswered" in ada.presses("Challenge by a link").refusal
    assert "10 invitations unanswered" in ada.challenges(bob).refusal
    assert bob.accepts(links[0]).buttons == DUEL_IS_ON


@pytest.mark.parametrize(
    ("blocker", "cause"), [("ada", "ada is not taking"), ("bob", "You have blocked")]
)
def test_a_block_holds_either_way(site, ada, bob, blocker, cause):
    one, other = (ada, bob) if blocker == "ada" else (bob, ada)
    one.visits(f"/players/{other.login}")
    one.presses("Block their invitations")
    assert cause in bob.accepts(offers(ada, "/loops")).refusal
    assert games(site) == []


def test_both_must_have_the_stake_and_a_refusal_spends_nothing(site, ada, bob):
    link, cyd = offers(ada, stake=50), site.member("cyd")
    for _ in range(2):
        bob.challenges(cyd, stake=50)
    assert "your balance is 0" in bob.accepts(link).refusal
    bob.visits("/duels")
    assert "your balance is 0" in bob.presses("Challenge by a link", stake=10).refusal
    assert ada.credits == 100
    for stake in (50, 10):
        ada.challenges(bob, stake=stake)
    assert cyd.accepts(link).refusal == "ada no longer has the 50 credits for this stake."
    ada.presses("Withdraw")
    assert cyd.accepts(link).buttons == DUEL_IS_ON


def test_linked_accounts_cannot_stake_by_a_link(site, ada):
    link = offers(ada, stake=10)
    ada.visits("/me")
    ada.presses("Log out")
    ada.signs_up("twin")
    assert "can only duel for 0" in ada.accepts(link).refusal
    assert games(site) == []
