"""A nickname or a login that an admin has replaced is gone, and its player knows."""

import json

import pytest
from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.players import Player
from mnemosaic.rules.refusal import Refused
from mnemosaic.services.lobbies import door
from tests.kit.admins import make_admin, reports
from tests.kit.months import earn
from tests.kit.people import PASSWORD

pytestmark = pytest.mark.sqlite_by_default

BARRED = "An admin has replaced that name"


@pytest.fixture
def admin(site):
    return make_admin(site.member("root"))


def replaces(admin, url, name):
    admin.visits(url)
    reports(admin, name)
    admin.visits("/admin")
    return admin.presses("Replace it")


def test_a_numbered_seat_takes_the_nickname_with_it_and_no_way_leads_back(site, admin):
    site.member("ada")
    first, second = site.guest(), site.guest()
    url = first.creates_room(name="Jerk").url
    other_url = admin.creates_room(name="Root").url
    second.joins(url, "Jerk")
    admin.joins(url, "Root")
    replaces(admin, url, "Jerk 2")
    nickname = second.visits("/me").heading
    assert "Jerk" not in nickname
    assert f"An admin has replaced your nickname (new) {nickname}" in second.inbox
    assert (first.visits("/me").heading, "admin" in first.inbox) == ("Jerk", False)

    second.visits("/matches/new")
    refused = [second.presses("Create match", name="J3RK"), second.creates_room(name="jerk 3")]
    refused += [second.joins(other_url, "J e r k"), second.renames("Jerk").page]
    refused += [second.signs_up("jerk99")]
    assert [(page.status, BARRED in page.refusal) for page in refused] == [(422, True)] * 5
    assert second.renames("Jerky Lover").page.heading == "Jerky Lover"
    second.logs_in("ada")
    assert BARRED in second.renames("Jerk").page.refusal


def test_a_seats_resume_link_neither_sheds_a_bar_nor_brings_the_name_back(site, admin):
    rude, friend, phone = site.guest(), site.guest(), site.guest("Other")
    url = admin.creates_room(name="Root").url
    rude.joins(url, "Jerk")
    replaces(admin, url, "Jerk")
    friend.joins(url, "Jerk")

    def takes_the_seat(person, holder):
        with site.app.app_context():
            key = next(s.resume_key for s in door.find(url[-6:]).seats if s.name == holder)
            player = db.session.scalar(select(Player).filter_by(nickname=person))
            door.resume(door.find(url[-6:]), key, player)

    takes_the_seat("Other", nickname := rude.visits("/me").heading)
    assert BARRED in phone.renames("Jerk").page.refusal
    with pytest.raises(Refused, match=BARRED):
        takes_the_seat(nickname, "Jerk")


def test_a_rename_is_told_once_bars_the_old_name_and_can_be_undone(site, admin):
    jo = site.guest("Rude")
    admin.visits("/admin/players?name=Rude")
    form = admin.follows("Rude")
    for _ in range(2):
        admin.presses("Rename", on=form, name="Kind")
    assert jo.inbox.count("An admin has replaced your nickname") == 1
    assert BARRED in jo.renames("Rude").page.refusal
    admin.presses("Rename", on=form, name="Rude")
    assert jo.renames("rude").page.heading == "rude"


@pytest.mark.parametrize("reported", ["rudeword", "@rudeword"])
def test_a_rude_login_leaves_every_page_and_still_lets_its_member_in(site, admin, reported):
    rude = earn(site.member("rudeword"), 8, 8000)
    urls = [rude.opens_chain(), "/leaderboards", "/inbox", "/me"]
    site.advance(hours=48)
    urls += [rude.challenges(admin).url, rude.invites(admin).url, "/duels", "/loops"]
    replaces(admin, "/players/rudeword", reported)
    (player,) = site.rows(Player, Player.former_login == "rudeword")
    for url in [*urls, f"/players/{player.login}"]:
        for page in (admin.visits(url), rude.visits(url)):
            assert (page.status, "rudeword" in page.html) == (200, False), url
    assert admin.visits("/players/rudeword").status == 404
    assert f"Log in with this one from now on {player.login}" in rude.inbox
    assert BARRED in rude.renames("RudeWord").page.refusal

    assert "is taken" in site.guest().signs_up("rudeword").refusal
    for login in ("rudeword", player.login):
        assert f"logged in as {player.login}" in site.guest().logs_in(login).text
    account = json.loads(rude.peeks("/me/data").html)["account"]
    assert (account["former_login"], account["barred_names"]) == ("rudeword", ["rudeword"])
    rude.visits("/me/close")
    rude.presses("Close my account", password=PASSWORD)
    (closed,) = site.rows(Player, Player.id == player.id)
    assert (closed.former_login, closed.barred_names) == (None, [])


def test_a_login_that_is_unlike_the_nickname_stays(site, admin):
    site.member("ada").renames("Rude")
    replaces(admin, "/players/ada", "Rude")
    assert admin.visits("/players/ada").status == 200
