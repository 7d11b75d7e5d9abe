"""/admin: how the site is doing."""

from datetime import timedelta

import pytest
from sqlalchemy import delete, event, insert, select

from mnemosaic.models.activity import DayCount
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.matches import Contender, Match
from mnemosaic.models.players import Player
from mnemosaic.models.turns import Turn
from mnemosaic.services.activity import days
from tests.kit.admins import make_admin
from tests.kit.locks import close_races, engine_of
from tests.kit.matches import Table
from tests.kit.months import earn
from tests.kit.party import Party
from tests.kit.site import all_at_once

only_sqlite = pytest.mark.parametrize("database", ["sqlite"])


@pytest.fixture
def admin(site):
    return make_admin(site.member("root"))


def keep(site):
    """As the slow worker does."""
    with site.app.app_context():
        while days.keep_next():
            pass


def figures(admin):
    page = admin.visits("/admin")
    charts = [each["aria-label"] for each in page.soup.select(".memory > .chart")]
    return page.texts(".memory h2, .memory h3"), page.texts(".row"), charts


def trains(person):
    person.trains()
    person.plays()


def test_play_is_counted_once_and_the_same_before_and_after_its_day_is_kept(site, admin):
    site.guest().visits("/")
    site.guest("Idle")
    jo, bob, former = site.guest(), site.member("bob"), site.guest()
    trains(former)
    former.logs_in("bob")
    site.guest().plays_a_link(at=jo.opens_chain(visibility="private"))
    Party(site, 3).launch().play_out()
    Table(site, "soul", people=1).launch().run_out()
    duel = admin.challenges(bob, stake=0).url
    bob.accepts(duel)
    for hours in (0, 24):
        site.advance(hours=hours)
        bob.visits(duel)
        bob.presses("Play")
        bob.plays()
    trains(jo)
    site.advance(hours=24, workers=False)
    trains(jo)

    headings, kinds, charts = live = figures(admin)
    assert headings == [
        "Players today: 1",
        "Games in 30 days: 7",
        "First visitors in 30 days: 9",
        "Finished a turn or a match: 7 (78%)",
        "Returned to play, 12 hours or more later: 2 (22%)",
    ]
    assert kinds == ["Training: 3", "Chains: 1", "Duels: 1", "Rooms: 1", "The Soul Remembers: 1"]
    assert charts[0] == "04 Mar: 8. 05 Mar: 2. 06 Mar: 1. None on any other day."
    assert charts[3] == "04 Mar: 2 of 9. None on any other day."
    with close_races(site):
        all_at_once([lambda: keep(site)] * 2)
    assert figures(admin) == live
    site.advance(days=1)
    keep(site)
    assert site.rows(Player, Player.nickname == "Idle") == []
    assert figures(admin)[0][1:] == headings[1:]
    site.advance(days=27)
    assert figures(admin)[0][1:] == ["Games in 30 days: 2", "First visitors in 30 days: 0"]


@only_sqlite
def test_an_evening_past_midnight_is_no_return_and_a_guest_deleted_early_still_counts(site, admin):
    site.guest("Idle")
    site.advance(hours=14)
    trains(jo := site.guest())
    site.advance(hours=11)
    trains(jo)
    site.advance(days=1)
    assert site.rows(Player, Player.nickname == "Idle") == []
    keep(site)
    assert figures(admin)[0][2:] == [
        "First visitors in 30 days: 3",
        "Finished a turn or a match: 1 (33%)",
        "Returned to play, 12 hours or more later: 0 (0%)",
    ]


@only_sqlite
def test_an_upgraded_site_counts_its_past_and_says_what_is_missing(site, admin):
    trains(admin)
    site.advance(days=1)
    keep(site)
    assert "are missing" not in admin.visits("/admin").text
    site.advance(days=9)
    site.change(delete(DayCount))
    keep(site)
    assert figures(admin)[1] == ["Training: 1"]
    assert "Before 13 Mar, those who never played are missing" in admin.page.text


@only_sqlite
def test_health_is_told(site, admin):
    assert "Health: good" in admin.visits("/admin").text
    site.guest("Idle")
    site.advance(hours=49, workers=False)
    assert "timers are late" in admin.visits("/admin").text


@only_sqlite
def test_a_long_history_costs_the_admins_pages_nothing(site, admin):
    Table(site, "soul", people=1).launch().run_out()
    earn(admin, 8, 8000)
    steps = []

    def watch(connection, *args):
        connection.set_progress_handler(lambda: steps.append(10), 10)

    def cost():
        steps.clear()
        for url in ("/admin", "/admin/month"):
            assert admin.visits(url).status == 200
        return sum(steps)

    engine, old = engine_of(site), site.now - timedelta(days=90)
    with engine.connect() as connection:
        first = {
            model: connection.execute(select(model.__table__)).mappings().all()[-1]
            for model in (Player, Chain, Turn, Link, Match, Contender)
        }
    engine.dispose()
    event.listen(engine, "checkout", watch)
    try:
        young = cost()
        for model, row in first.items():
            site.change(
                insert(model.__table__).values([aged(row, n, old) for n in range(100, 400)])
            )
        assert 0 < cost() < young + 500
    finally:
        event.remove(engine, "checkout", watch)
        engine.dispose()


def aged(row, number, moment):
    ids = dict.fromkeys(["id", "player_id", "chain_id", "match_id", "launch"], number)
    changes = ids | {"created_at": moment, "ended_at": moment, "code": None, "login": None}
    return {name: changes.get(name, value) for name, value in row.items()}
