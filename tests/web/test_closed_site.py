"""A site whose operator has limited sign-ups, or turned public chains or the gallery off."""

import logging

import pytest

from mnemosaic.models.chains import Chain
from mnemosaic.models.players import Player
from tests.kit.admins import make_admin, saves
from tests.kit.commands import fails, succeeds
from tests.kit.people import PASSWORD
from tests.kit.tours.first_minute import friend_link

pytestmark = pytest.mark.sqlite_by_default


def signs_up(person, login):
    return person.posts("/signup", login=login, password=PASSWORD)


def link_on(page):
    return page.values("value", of="input[@readonly]")[0]


def test_the_link_admits_whoever_has_opened_it_until_it_is_replaced(site, caplog):
    caplog.set_level(logging.INFO, "mnemosaic")
    admin, early, late = make_admin(site.member("ada")), site.guest(), site.guest()
    form = saves(admin, sign_ups="invited")
    link = link_on(form)
    assert "need an invitation link" in signs_up(early, "bob").refusal
    assert "is wrong" in early.visits("/signup?key=é").text
    assert early.visits(f"{link}).").buttons == late.visits(link).buttons == ["Sign up"]
    assert "logged in as bob" in early.signs_up("bob").text

    new = {link_on(admin.presses("Replace the link", on=form)) for _ in range(2)}
    assert len(new - {link}) == len(new) == 1
    assert signs_up(late, "cyd").status == 422
    assert "has been replaced" in late.visits(link).text
    assert late.visits(*new).buttons == ["Sign up"]
    saves(admin, sign_ups="closed")
    assert signs_up(late, "cyd").refusal == "This site takes no new accounts."
    assert [each.login for each in site.rows(Player)] == ["ada", "bob"]
    assert link[-16:] not in caplog.text + admin.visits("/admin/log").html


def test_a_closed_site_offers_no_account_and_still_seats_a_guest(site):
    member, guest = site.member("ada"), site.guest()
    offer, relay = link_on(member.posts("/duels/by", stake=0)), member.creates_relay().url
    site.chooses(sign_ups="closed")
    assert "does not let them make one" in member.visits("/duels").text
    assert guest.joins(member.creates_room().url, "Bo").heading == "The lobby"
    for person in (guest, site.guest()):
        for path in ("/me", "/login", "/duels", "/signup", "/about", offer, relay):
            assert "takes no new accounts" in person.visits(path).text, path
            assert '"/signup' not in person.page.html, path
    assert "sign up" not in guest.logs_in("nobody").refusal
    assert "logged in as ada" in site.guest().logs_in("ada").text


def test_the_command_line_can_make_the_first_admin_of_a_closed_site(site):
    settings, person = site.app.config["SETTINGS"], site.guest()
    assert succeeds(settings, "sign-ups", "closed") == "Sign-ups are closed.\n"
    assert "mnemosaic sign-ups invited" in fails(settings, "admin", "ada")
    person.visits(succeeds(settings, "sign-ups", "invited").split()[-1])
    person.presses("Sign up", login="ada", password=PASSWORD)
    succeeds(settings, "admin", "ada")
    assert "The command line closed sign-ups" in person.visits("/admin/log").text


def test_with_no_public_chains_none_is_made_or_dealt_and_those_in_play_go_on(site):
    opener, friend, stranger = site.guest(), site.guest(), site.guest()
    url = opener.opens_chain()
    passed_on, stale = friend_link(opener.page), stranger.visits("/")
    site.chooses(has_public_chains=False)
    assert "no public chains" in stranger.presses("Play a link", on=stale).refusal
    assert "no public chains" in stranger.posts("/chains/new", visibility="public").refusal
    for path in ("/", "/gallery", "/chains", "/chains?tab=revealed", "/leaderboards"):
        assert "/play" not in stranger.visits(path).values("action", of="form"), path
        assert stranger.page.link("Start a chain") == "/chains/new"
    assert stranger.opens_chain().startswith("/c/")
    site.guest().posts("/chains/new")
    friend.plays_a_link(at=passed_on)
    chains = [(each.is_public, each.link_count) for each in site.rows(Chain)]
    assert chains == [(True, 2), (False, 1), (False, 0)]
    site.advance(hours=48)
    assert opener.visits(url).heading == "How it drifted"


def test_with_no_gallery_a_public_chain_is_for_its_players_until_the_gallery_is_back(site):
    opener, stranger = site.guest(), site.guest()
    url = opener.opens_chain()
    passed_on = friend_link(opener.page)
    site.advance(hours=48)
    site.chooses(has_gallery=False)
    for path in ("/gallery", url, f"{url}/drift.gif", f"{url}/drift.html"):
        assert stranger.visits(path).status == 404
        assert "Gallery" not in stranger.page.texts(".tabs a")
    assert "See how it drifted" not in stranger.visits(passed_on).text
    for path in ("/privacy", "/chains/new"):
        assert "gallery" not in stranger.visits(path).text
    assert opener.visits(url).texts("[aria-current=true]") == ["My chains"]
    assert "Only its players can open" in opener.follows("Share").text
    site.chooses(has_gallery=True)
    assert url in stranger.visits("/gallery").html
    assert "See how it drifted" in stranger.visits(passed_on).text
