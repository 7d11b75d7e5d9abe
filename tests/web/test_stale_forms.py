"""Forms that were drawn before something changed, or whose answer never came."""

import pytest

from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.matches import LoggedMove
from mnemosaic.models.players import Player
from mnemosaic.models.rooms import Room
from tests.kit.matches import Table
from tests.kit.party import Party, seats


def checked(page, name):
    return page.soup.select_one(f"[name={name}][checked]")["value"]


def test_a_stale_launch_form_changes_only_what_was_changed_in_it(site):
    party = Party(site, 3)
    stale = party.host.visits(party.url)
    party.host.posts(f"{party.url}/settings", level=3, variant="mirror")
    party.host.presses("Launch", on=stale, variant="flash")
    assert [(room.level_number, room.variant_name) for room in site.rows(Room)] == [(3, "flash")]


def test_a_refused_stale_form_comes_back_with_the_stored_settings(site):
    party = Party(site, 1)
    stale = party.host.page
    party.host.posts(f"{party.url}/settings", level=2)
    page = party.host.presses("Launch", on=stale)
    assert "It takes 3 players" in page.refusal
    assert checked(page, "level") == "2"


def test_delayed_verdicts_outlast_a_reload_and_add_the_house(site):
    host = site.guest()
    host.visits("/matches/new")
    url = host.presses("Create match", game="soul").url
    assert checked(host.presses("Add the house", verdicts="delayed"), "verdicts") == "delayed"
    host.visits(url)
    host.presses("Launch")
    assert site.rows(Lobby)[0].settings["verdicts"] == "delayed"


def test_a_launch_or_a_rematch_from_before_the_last_launch_does_nothing(site):
    party = Party(site, 1, houses=2)
    host, old_lobby = party.host, party.host.visits(party.url)
    old_reveal = party.launch().play_out(3)
    host.presses("Rematch")
    assert "Launch" in host.presses("Launch", on=old_lobby).buttons
    party.launch().play_out(3)
    host.presses("Rematch", on=old_reveal)
    assert [(lobby.state, lobby.launches) for lobby in site.rows(Lobby)] == [("finished", 2)]


def test_a_move_meant_for_the_last_match_is_not_made_in_the_next(site):
    table = Table(site).launch()
    old = table.look()[0]
    table.run_out(seconds=3600)
    table.host.visits(table.url)
    table.host.presses("Rematch")
    table.launch().host.presses("I have them", on=old)
    assert site.rows(LoggedMove) == []


def test_launch_names_the_seats_that_are_away_to_the_host_alone(site):
    party = Party(site, 4)
    ann, bo, *_ = party.people
    assert "away" not in ann.visits(party.url).text
    party.wait(30, present=[ann, bo])
    assert "Cy, Di are away, and will still be in the game." in ann.visits(party.url).text
    assert ann.page.soup.select_one("[data-away]")["data-away"].endswith("Launch anyway?")
    assert "will still be" not in bo.visits(party.url).text


@pytest.mark.parametrize("again", ["Join", "reload"])
def test_a_guest_whose_cookie_was_lost_with_the_answer_keeps_the_last_seat(site, again):
    party, guest = Party(site, 7), site.guest()
    door, before = guest.visits(party.url), guest.client.get_cookie("mnemosaic").value
    guest.presses("Join", name="Hal")
    guest.client.set_cookie("mnemosaic", before)
    page = guest.presses("Join", on=door, name="Hal") if again == "Join" else guest.visits(door.url)
    assert (page.status, seats(page)[-1]) == (200, "Hal (you)")
    assert len(site.rows(Player)) == 8


def test_a_cookie_from_before_a_sign_up_never_opens_the_account(site):
    person = site.guest()
    person.visits("/train")
    before = person.client.get_cookie("mnemosaic").value
    person.presses("Start training")
    person.signs_up("ada")
    person.client.set_cookie("mnemosaic", before)
    assert person.visits("/me/password").url.startswith("/login")
