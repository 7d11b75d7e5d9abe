import logging
from functools import partial

import pytest

from mnemosaic.models.daily import DailyTry
from mnemosaic.models.mail import Token
from mnemosaic.models.players import Device, Player
from tests.kit.guests import move_link, moves, plays_the_daily, shared_link
from tests.kit.locks import close_races
from tests.kit.party import Party, seats
from tests.kit.people import COOKIE, PASSWORD
from tests.kit.site import all_at_once

SPENT = "This link is spent"
NOBODY = "Choose a nickname"


def name(person):
    return person.peeks("/me").heading


def test_history_streak_inbox_and_seats_follow_and_the_old_browser_is_signed_out(site):
    party, new = Party(site, 2), site.guest()
    old = party.people[1]
    chain = old.opens_chain(visibility="private")
    for _ in range(2):
        plays_the_daily(old)
        for _ in range(2):
            old.visits(party.url)
            site.advance(hours=12)
    lobby = old.visits(party.url)
    old_keys = [each.key for each in site.rows(Device) if each.player.nickname == "Bo"]

    assert "You are Bo on this phone now" in moves(old, to=new).text
    assert old.polls(on=lobby).response.headers["HX-Redirect"] == party.url
    assert seats(new.visits(party.url))[1] == "Bo (you)"
    assert "revealed" in new.inbox
    assert new.visits(chain).texts(".drift bdi")[0] == "Bo"
    plays_the_daily(new)
    assert [each.streak for each in site.rows(DailyTry)] == [1, 2, 3]
    assert name(old) == NOBODY
    assert (len(old_keys), site.rows(Device, Device.key.in_(old_keys))) == (1, [])


def test_the_page_has_a_qr_code_and_a_warning_and_the_link_is_neither_stored_nor_logged(
    site, caplog
):
    old = site.guest("Jo")
    with caplog.at_level(logging.DEBUG, "mnemosaic"):
        link = move_link(old)
        site.guest().visits(link)
    assert old.page.soup.select("svg.qr")
    assert "Whoever opens it becomes you" in old.page.text
    secret = link.removeprefix("/move?token=")
    assert len(secret) == 32
    assert secret not in caplog.text + str(vars(site.rows(Token)[0]))


def test_a_link_is_good_once_and_looking_at_it_spends_nothing(site):
    old, new, late = site.guest("Jo"), site.guest(), site.guest()
    link = move_link(old)
    site.guest().client.head(link)
    late.visits(link)
    assert old.visits(link).buttons == []
    assert old.posts("/move", token=link[12:]).status == 422
    assert (name(old), len(site.rows(Player))) == ("Jo", 1)
    new.visits(link)
    new.presses("Move here")
    assert late.presses("Move here").heading == SPENT
    assert [name(each) for each in (old, new, late)] == [NOBODY, "Jo", NOBODY]
    assert new.visits(link).url == "/me"


def test_a_link_lasts_10_minutes_and_its_form_sent_again_does_not_bring_it_back(site):
    old, new = site.guest("Jo"), site.guest()
    form = old.visits("/me")
    link = shared_link(old.presses("Move to another phone"))
    site.advance(seconds=599)
    assert shared_link(old.presses("Move to another phone", on=form)) == link
    assert new.visits(link).buttons == ["Move here"]
    site.advance(seconds=1)
    assert shared_link(old.presses("Move to another phone", on=form)) != link
    assert new.presses("Move here").heading == SPENT
    assert name(old) == "Jo"


@pytest.mark.parametrize(
    "ends_it",
    [move_link, lambda old: old.signs_up("joe"), lambda old: old.logs_in("ada")],
    ids=["a newer link", "signing up", "logging in"],
)
def test_a_link_is_ended_by(site, ends_it):
    site.member("ada")
    old, new = site.guest("Jo"), site.guest()
    new.visits(move_link(old))
    ends_it(old)
    assert new.presses("Move here").heading == SPENT
    assert name(new) == NOBODY


@pytest.mark.parametrize("was", [None, "Newcomer"])
def test_a_move_whose_answer_was_lost_can_be_sent_again(site, was):
    old, new = site.guest("Jo"), site.guest(was)
    form = new.visits(move_link(old))
    cookie = new.client.get_cookie(COOKIE).value
    new.presses("Move here")
    new.client.set_cookie(COOKIE, cookie)
    assert "You are Jo on this phone now" in new.presses("Move here", on=form).text
    assert len(site.rows(Device)) == 1


def test_what_was_already_played_on_the_new_phone_can_be_added(site):
    old, party = site.guest("Jo"), Party(site, 2)
    new = party.people[1]
    new.opens_chain()
    assert moves(old, to=new).heading == "Add your guest history?"
    new.presses("Add my history")
    assert (name(new), len(new.visits("/chains").texts(".card"))) == ("Jo", 1)
    assert seats(new.visits(party.url))[1] == "Bo (you)"


def test_a_member_gets_no_link_and_is_warned_before_using_one(site):
    ada = site.member("ada")
    assert "Move to another phone" not in ada.visits("/me").buttons
    assert "just log in" in ada.posts("/me/move").text
    assert "logs you out of the account ada" in ada.visits(move_link(site.guest("Jo"))).text
    ada.presses("Move here")
    assert name(ada) == "Jo"


def test_of_two_browsers_that_race_for_a_link_one_gets_it(site):
    link, rivals = move_link(site.guest("Jo")), [site.guest(), site.guest()]
    for each in rivals:
        each.visits(link)
    with close_races(site):
        all_at_once(partial(each.presses, "Move here") for each in rivals)
    assert sorted(map(name, rivals)) == [NOBODY, "Jo"]


def test_a_move_that_races_a_sign_up_never_opens_the_account(site):
    for login in ("one", "two", "three"):
        old, new = site.guest("Jo"), site.guest()
        new.visits(move_link(old))
        old.visits("/signup")
        signs_up = partial(old.presses, "Sign up", login=login, password=PASSWORD)
        with close_races(site):
            all_at_once([partial(new.presses, "Move here"), signs_up])
        assert "Logged in as" not in new.visits("/me").text
