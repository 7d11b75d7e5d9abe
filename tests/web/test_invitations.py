"""What loops and duels share."""

import pytest

from mnemosaic.models.invitations import Duel, Loop
from tests.kit.positions import played_once

pytestmark = pytest.mark.sqlite_by_default


@pytest.fixture(params=["invites", "challenges"])
def invite(request):
    return lambda sender, other, **choices: getattr(sender, request.param)(other, **choices)


@pytest.fixture
@played_once
def pair(site):
    return site.member("ada"), site.member("bob")


def states(site):
    return [game.state for game in site.rows(Loop) + site.rows(Duel)]


@pytest.mark.parametrize("url", ["/loops", "/relays", "/duels"])
def test_a_guest_is_asked_to_log_in(site, url):
    assert "for members" in site.guest("Jo").visits(url).text


def test_an_unknown_login_or_your_own_is_refused_and_what_was_typed_is_kept(pair, invite):
    ada, bob = pair
    assert "cannot invite yourself" in invite(ada, ada).refusal
    bob.login = "Bo"
    assert "can differ from their nickname" in invite(ada, bob).refusal
    bob.login = "nobody"
    assert "No member has the login nobody" in invite(ada, bob, level=3).refusal
    assert ada.page.soup.select_one("[name=opponent]")["value"] == "nobody"
    assert ada.page.soup.select_one("[name=level][checked]")["value"] == "3"


def test_it_reaches_the_inbox_and_only_its_recipient_can_accept_it_once(site, pair, invite):
    ada, bob = pair
    bob.login = " @BOB "
    url = invite(ada, bob).url
    assert ada.posts(f"{url}/accept").status == 403
    assert site.member("eve").posts(f"{url}/accept").status == 404
    bob.visits("/inbox")
    form = bob.follows("You are")
    for _ in range(2):
        assert bob.presses("Accept", on=form).status == 200
    assert "has begun" in ada.posts(f"{url}/call-off").refusal
    assert (states(site), "You are" in bob.inbox) == (["playing"], False)


def test_it_expires_after_48_hours_by_the_clock_and_its_sender_is_told(site, pair, invite):
    ada, bob = pair
    form = bob.visits(invite(ada, bob).url)
    site.advance(hours=48, seconds=-1)
    assert states(site) == ["invited"]
    site.advance(seconds=1, workers=False)
    assert "too late" in bob.presses("Accept", on=form).refusal
    assert "Not accepted in time" in ada.inbox


def test_it_can_be_declined_withdrawn_or_left_to_the_worker(site, pair, invite):
    ada, bob = pair
    bob.visits(invite(ada, bob).url)
    bob.presses("Decline")
    invite(ada, bob)
    ada.presses("Withdraw")
    invite(ada, bob)
    site.advance(hours=48)
    assert states(site) == ["declined", "withdrawn", "expired"]
    assert "You are" not in bob.inbox


def test_a_block_declines_what_is_open_and_refuses_more_until_it_is_lifted(site, pair, invite):
    ada, bob = pair
    invite(ada, bob)
    bob.visits("/players/ada")
    bob.presses("Block their invitations")
    assert states(site) == ["declined"]
    assert "not taking invitations from you" in invite(ada, bob).refusal
    bob.visits("/me")
    bob.follows("Blocked: ada")
    bob.presses("Unblock")
    assert invite(ada, bob).status == 200


def test_an_outage_gives_back_the_time_that_was_left(site, pair, invite):
    ada, bob = pair
    url = invite(ada, bob).url
    site.advance(hours=47)
    site.go_down(hours=5)
    site.advance(minutes=59)
    assert bob.accepts(url).status == 200


def test_the_senders_page_moves_on_by_itself_once_it_is_accepted(pair, invite):
    ada, bob = pair
    url = invite(ada, bob).url
    assert not ada.is_out_of_date()
    bob.accepts(url)
    assert ada.is_out_of_date()
    assert "Play" in ada.visits(url).texts(".actions .primary")[0]
    assert not ada.is_out_of_date()


def test_a_loops_page_moves_on_by_itself_when_your_turn_comes(pair):
    ada, bob = pair
    bob.accepts(ada.invites(bob).url)
    assert not bob.is_out_of_date()
    ada.plays_from_the_inbox()
    assert bob.is_out_of_date()
