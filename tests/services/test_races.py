from functools import partial

from sqlalchemy import insert

from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.invitations import Duel
from mnemosaic.models.moderation import AdminAction, Report
from mnemosaic.models.players import Player
from mnemosaic.models.turns import Turn
from tests.kit.admins import make_admin
from tests.kit.locks import close_races
from tests.kit.site import all_at_once


def at_home(site, count):
    people = [site.guest() for _ in range(count)]
    for person in people:
        person.visits("/")
    return people


def everyone_presses(people, label):
    return all_at_once(partial(person.presses, label) for person in people)


def test_twenty_players_ask_at_once_and_no_chain_is_given_twice_and_no_copy_is_lost(site):
    for _ in range(8):
        site.guest().opens_chain()
    people = at_home(site, 20)

    everyone_presses(people, "Play a link")
    turns = site.rows(Turn, Turn.state == "assigned")
    assert len({turn.chain_id for turn in turns}) == 20
    assert sorted(turn.position for turn in turns) == [1] * 12 + [2] * 8

    copies = [page.grid("mosaic") for page in everyone_presses(people, "Ready")]
    everyone_presses(people, "Done looking")
    results = all_at_once(
        partial(person.presses, "Send", grid=copy)
        for person, copy in zip(people, copies, strict=True)
    )
    assert [page.figure("fidelity") for page in results] == [1000] * 20
    links = site.rows(Link, Link.player_id.in_([turn.player_id for turn in turns]))
    assert sorted(str(link.grid) for link in links) == sorted(map(str, copies))
    assert sum(chain.link_count for chain in site.rows(Chain)) == 28


def test_one_of_many_players_gets_a_private_chain(site):
    url = site.guest().opens_chain(visibility="private")
    people = [site.guest() for _ in range(8)]
    for person in people:
        person.visits(url)
    headings = sorted(page.heading for page in everyone_presses(people, "Play a link"))
    assert headings == ["Get ready"] + ["Someone is playing"] * 7


def test_a_newcomers_double_tap_makes_one_guest_and_one_turn(site):
    (person,) = at_home(site, 1)
    tabs = [site.guest() for _ in range(4)]
    for tab in tabs:
        tab.client.set_cookie("mnemosaic", person.client.get_cookie("mnemosaic").value)
    pages = all_at_once(partial(tab.presses, "Play a link", on=person.page) for tab in tabs)
    assert len({page.url for page in pages}) == len(site.rows(Player)) == 1


def test_a_copy_sent_several_times_at_once_makes_one_link(site):
    person = site.guest()
    person.creates_chain()
    mosaic, editor = person.looks(), person.page
    all_at_once([partial(person.presses, "Send", on=editor, grid=mosaic)] * 5)
    assert len(site.rows(Link)) == 1


def test_ready_in_several_tabs_at_once_shows_the_mosaic_in_one(site):
    person = site.guest()
    url = person.trains().url
    tabs = [person.peeks(url) for _ in range(5)]
    pages = all_at_once(partial(person.presses, "Ready", on=tab) for tab in tabs)
    assert sum(len(page.grids("mosaic")) for page in pages) == 1


def test_one_of_several_sign_ups_gets_the_login(site):
    pages = all_at_once(partial(site.guest().signs_up, "ada") for _ in range(4))
    assert sorted(page.status for page in pages) == [200, 422, 422, 422]


def test_no_challenge_outlives_a_block_made_at_the_same_instant(site):
    ann, bo = site.member("ann"), site.member("bob")
    token = ann.peeks("/train").form("Start training")[2]["csrf_token"]
    block = {"csrf_token": token, "blocked": "yes"}
    bo.visits("/duels")
    with close_races(site, seconds=0.2):
        challenge = partial(bo.presses, "Challenge", opponent="ann")
        all_at_once([challenge, partial(ann.client.post, "/players/bob/block", data=block)])
    assert site.rows(Duel, Duel.state == "invited") == []


def test_a_report_dismissed_twice_at_once_is_logged_once(site):
    admin = make_admin(site.member())
    site.change(insert(Report).values(id=1, kind="chat", subject=1, text="!", created_at=site.now))
    with close_races(site, seconds=0.2):
        all_at_once([partial(admin.posts, "/admin/reports/1/dismiss")] * 2)
    assert len(site.rows(AdminAction, AdminAction.action == "dismissed a report of")) == 1
