"""What follows at once. tests/web/test_merging.py has what is asked about."""

import pytest

from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.daily import DailyTry
from mnemosaic.models.lobbies import Seat
from mnemosaic.models.mail import Purpose
from mnemosaic.models.matches import Contender
from mnemosaic.models.players import Player
from mnemosaic.services.mail import tokens
from tests.kit.guests import plays_the_daily
from tests.kit.matches import Table
from tests.kit.party import Party, seats, standings
from tests.kit.people import COOKIE, PASSWORD

pytestmark = pytest.mark.usefixtures("players_from_1")

QUESTION = "Add your guest history?"


def test_a_seat_and_its_draft_follow_in_mid_turn_whatever_the_answer(site):
    site.member("ada")
    party = Party(site, 3)
    bo = party.people[1]
    party.launch().play_round()
    party.start_round()
    draft = bo.presses("A1, empty").grid("copy")
    assert bo.logs_in("ada").heading == QUESTION
    bo.presses("Leave it behind")
    assert bo.visits(party.url).grid("copy") == draft
    for person in party.people:
        person.sends(person.seen)
    assert ("1", "Bo", 1000) in standings(party.play_out(rounds=1))
    assert len(site.rows(Link, Link.player_id == 1)) == 2


def test_a_seat_in_a_match_follows_with_its_notice_even_by_a_password_reset(site):
    laptop = site.member("ada")
    table = Table(site, "pathcat", pace="original").launch()
    with site.app.app_context():
        secret = tokens.issue(site.rows(Player)[0], Purpose.RESET)
    table.host.visits(f"/reset?token={secret}")
    assert table.host.presses("Save and log in", password=PASSWORD).url == "/"
    laptop.logs_in("ada")
    assert "It is your move" in laptop.inbox
    assert [each.player_id for each in site.rows(Contender)][:2] == [1, 3]


def test_a_host_who_logs_in_still_hosts_and_is_not_asked_about_nothing(site):
    site.member("ada")
    party = Party(site, 2)
    assert party.host.logs_in("ada").url == "/"
    assert seats(party.host.visits(party.url)) == ["Ann (you) host", "Bo"]


def test_an_account_that_plays_too_keeps_its_own_seat_and_one_that_watches_takes_the_guests(site):
    ada, bob, party = site.member("ada"), site.member("bob"), Party(site, 3)
    ada.joins(party.url, "Ada")
    party.launch()
    bob.joins(party.url, "Bob")
    party.people[1].logs_in("ada")
    party.people[2].logs_in("bob")
    assert [(seat.name, seat.player_id, seat.state) for seat in site.rows(Seat)] == [
        ("Ann", 3, "seated"),
        ("Bo", 4, "left"),
        ("Cy", 2, "seated"),
        ("Ada", 1, "seated"),
    ]


def test_an_account_that_was_kicked_gets_no_seat_by_logging_in(site):
    ada, party = site.member("ada"), Party(site, 2)
    ada.joins(party.url, "Ada")
    party.host.visits(party.url)
    party.host.presses("Remove Ada")
    party.people[1].logs_in("ada")
    assert seats(party.host.visits(party.url)) == ["Ann (you) host"]


def test_an_open_turn_follows_with_the_chain_that_it_opens(site):
    site.member("ada")
    jo = site.guest("Jo")
    jo.creates_chain()
    mosaic, editor = jo.looks(), jo.page
    jo.logs_in("ada")
    site.advance(seconds=5)
    assert jo.presses("Send", on=editor, grid=mosaic).figure("fidelity") == 1000
    site.advance(hours=49)
    assert (site.rows(Link)[0].player_id, site.rows(Chain)[0].opener_id) == (1, 1)
    assert [player.login for player in site.rows(Player)] == ["ada"]


def test_an_open_turn_gives_no_second_link_in_a_chain(site):
    jo = site.guest("Jo")
    turn = jo.asks_for_a_link(site.member("ada").opens_chain(visibility="private")).url
    jo.logs_in("ada")
    assert jo.visits(turn).status == 404


def test_an_open_try_at_the_days_mosaic_follows_unless_the_account_has_had_one(site):
    site.member("ada")
    statuses = []
    for guest in (site.guest("Jo"), site.guest("Kim")):
        guest.visits("/daily")
        mosaic, editor = guest.looks(), guest.page
        guest.logs_in("ada")
        statuses.append(guest.presses("Send", on=editor, grid=mosaic).status)
    assert statuses == [200, 404]
    assert [(each.player_id, each.fidelity) for each in site.rows(DailyTry)] == [
        (1, 1000),
        (3, None),
    ]


def test_the_question_survives_a_lost_answer_waits_on_me_and_then_leads_on(site):
    site.member("ada")
    jo = site.guest("Jo")
    plays_the_daily(jo)
    form, cookie = jo.visits("/duels"), jo.client.get_cookie(COOKIE).value
    for _ in range(2):
        jo.client.set_cookie(COOKIE, cookie)
        question = jo.presses("Log in", on=form, login="ada", password=PASSWORD)
        assert question.heading == QUESTION
    assert jo.visits("/me").link("Add my guest games") == "/me/history"
    assert jo.presses("Add my history", on=question).url == "/duels"
    assert "Add my guest games" not in jo.visits("/me").text
