"""The admins' review of the month, and leaving a player out of it."""

import threading
from functools import partial

import pytest
from sqlalchemy import update

from mnemosaic.jobs.timers import run_timer
from mnemosaic.models.honours import MonthExclusion, MonthPlace, MonthScore
from mnemosaic.rules.mosaic.farming import is_a_gift, is_thin
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.services.moderation import exclusions, farming
from tests.kit.admins import make_admin
from tests.kit.months import earn, totals
from tests.kit.people import PASSWORD, forgetting
from tests.kit.sabotage import Plot
from tests.kit.site import all_at_once
from tests.web.test_month import table

MARCH = 203003
NOTHING = ["No sign of farming."]
TOLD = "left you out of"


@pytest.fixture
def admin(site):
    return make_admin(site.member("root"))


def signs(admin):
    """By name, once everyone with a link is ranked. Playing 8 each would show no more."""
    admin.site.change(update(MonthScore).values(average=MonthScore.points / MonthScore.links))
    return {
        card.bdi.text: [" ".join(line.text.split()) for line in card.select("li")]
        for card in admin.visits("/admin/month").soup.select(".leader")
    }


def half(grid):
    return forgetting(grid, len(grid.filled) // 2)


def one_cell(grid):
    return forgetting(grid, len(grid.filled) - 1)


def painted(cells):
    text = ("b" * cells).ljust(25, ".")
    return Grid.parse("/".join(text[start : start + 5] for start in range(0, 25, 5)))


def test_what_is_thin_and_what_is_a_gift():
    assert [is_thin(painted(cells), painted(9)) for cells in (5, 6, 7)] == [True, True, False]
    assert [cells for cells in range(1, 26) if is_a_gift(painted(cells))] == [
        1,
        2,
        3,
        22,
        23,
        24,
        25,
    ]


def test_each_farm_shows_and_honest_play_does_not(site, admin):
    thin, helped, picky, honest, second = map(
        site.guest, ("Thin", "Helped", "Picky", "Honest", "Second")
    )
    mate = site.guest("Mate")
    helped.plays_a_link(at=mate.opens_chain(one_cell, visibility="private"))
    recalls = [
        (person, person.opens_chain(change, visibility="private"), change(person.seen))
        for person, change in [(thin, half), (honest, forgetting)]
    ]
    shared = honest.opens_chain(visibility="private")
    second.plays_a_link(half, at=shared)
    recalls.append((second, shared, half(second.seen)))
    picky.opens_chain(visibility="private")
    picky.creates_chain(visibility="private")
    picky.looks()
    honest.trains()
    honest.looks()
    honest.creates_chain(visibility="private")  # Never seen, so nothing was chosen.
    site.advance(hours=24)
    for person, url, copy in recalls:
        person.presses("Ready", on=person.posts(url))
        person.sends(copy)
    assert signs(admin) == {
        "Thin": ["Recalls of a thin copy, in a chain that nobody else played: 1"],
        "Helped": ["Prompts with next to nothing to remember: 1"],
        "Picky": ["Turns begun and left to lapse: 1"],
        **dict.fromkeys(["Honest", "Second", "Mate"], NOTHING),
    }
    site.advance(hours=24)
    assert signs(admin)["Helped"][1] == "Who left those most often: Mate"

    site.advance(days=27)
    for person in (thin, helped, picky):
        person.opens_chain(visibility="private")
    assert list(signs(admin).values()) == [NOTHING] * 3


@pytest.mark.sqlite_by_default
def test_a_saboteur_chain_shows_nothing_before_its_verdict(site, admin, monkeypatch):
    plot = Plot(site, monkeypatch, place=2, links=1)
    plot.play(change=one_cell)
    plot.play(change=lambda grid: grid)
    plot.next_player().looks()
    site.advance(minutes=5)
    for person in plot.people:
        person.opens_chain(visibility="private")
    assert list(signs(admin).values()) == [NOTHING] * 4
    site.advance(hours=48)
    assert sum(lines != NOTHING for lines in signs(admin).values()) == 2


@pytest.mark.sqlite_by_default
def test_a_member_who_would_be_paid_is_shown_below_the_top(site, admin, monkeypatch):
    monkeypatch.setattr(farming, "LEADERS", 1)
    for person, points in [(site.guest("Jo"), 900), (site.guest("Al"), 800), (admin, 700)]:
        earn(person, 8, points)
    assert admin.visits("/admin/month").texts(".leader h2") == ["1. Jo", "3. root @root"]


def test_who_is_left_out_is_told_takes_no_place_and_can_be_put_back_until_the_closing(site, admin):
    ann, bob = earn(site.member("ann"), 8, 9000), earn(site.member("bob"), 8, 8000)
    leaders = admin.visits("/admin/month")
    for _ in range(2):
        left_out = admin.presses("Leave out", on=leaders)
    assert TOLD in ann.inbox
    assert TOLD in ann.visits("/leaderboards").text
    assert table(ann.page) == ["1 bob 8 links 1,000.0 1 150 credits"]
    assert TOLD not in bob.visits("/leaderboards").text
    assert ann.client.get("/me/data").json["months_left_out"] == [{"month": MARCH}]

    admin.presses("Put back", on=left_out)
    assert ("put you back" in ann.inbox, TOLD in ann.inbox) == (True, False)
    assert "You are number 1" in ann.visits("/leaderboards").text
    admin.presses("Leave out", on=leaders)
    log = admin.visits("/admin/log").texts(".feed li")[:-1]
    assert [line.split()[1] for line in log] == ["left", "put", "left"]

    for workers in (False, True):
        site.advance(days=28, workers=workers)
        assert "month is over" in admin.presses("Put back", on=left_out).refusal
    assert (ann.credits, bob.credits) == (100, 250)
    assert TOLD in ann.visits(f"/leaderboards?month={MARCH}").text
    assert "Number" not in ann.visits("/players/ann").text
    assert TOLD not in ann.visits("/leaderboards").text
    ann.posts("/me/close", password=PASSWORD)
    assert site.rows(MonthExclusion) == []


@pytest.mark.sqlite_by_default
def test_a_guest_who_is_left_out_cannot_bring_those_points_to_an_account(site, admin):
    site.member("ada")
    jo = earn(site.guest("Jo"), 8, 9000)
    admin.visits("/admin/month")
    admin.presses("Leave out")
    assert "an admin has left them out" in jo.logs_in("ada").text
    jo.presses("Add my history")
    assert table(jo.visits("/leaderboards")) == []
    assert TOLD not in jo.inbox + jo.page.text
    assert totals(site) == [(8, 9000)]


@pytest.mark.sqlite_by_default
def test_a_stale_page_cannot_leave_out_someone_who_has_gone(site, admin):
    ada, jo = site.member("ada"), earn(site.guest("Jo"), 8, 9000)
    as_a_guest = admin.visits("/admin/month")
    jo.logs_in("ada")
    jo.presses("Add my history")
    assert "has no links" in admin.presses("Leave out", on=as_a_guest).refusal
    ada.posts("/me/close", password=PASSWORD)
    assert "is closed" in admin.presses("Leave out").refusal


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_closing_waits_for_an_admin_who_pressed_just_in_time(site, admin, monkeypatch):
    ann = earn(site.member("ann"), 8, 9000)
    admin.visits("/admin/month")
    is_midnight, has_ranked = threading.Event(), threading.Event()

    def linger(*args, record=exclusions.record):
        site.now = site.now.replace(month=4)
        is_midnight.set()
        has_ranked.wait(0.3)
        record(*args)

    def close():
        is_midnight.wait(30)
        with site.app.app_context():
            run_timer("month", MARCH)
        has_ranked.set()

    monkeypatch.setattr(exclusions, "record", linger)
    all_at_once([partial(admin.presses, "Leave out"), close])
    assert (len(site.rows(MonthExclusion)), site.rows(MonthPlace), ann.credits) == (1, [], 100)
