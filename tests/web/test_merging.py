import json
from functools import partial

import pytest
from sqlalchemy import delete, update

from mnemosaic.models.base import db
from mnemosaic.models.chains import Link
from mnemosaic.models.daily import DailyTry
from mnemosaic.models.honours import Awarded, MonthPlace, MonthScore
from mnemosaic.models.inbox import Notice
from mnemosaic.models.matches import Contender
from mnemosaic.models.players import Player
from mnemosaic.models.rooms import Place
from tests.kit.guests import merges, plays_the_daily
from tests.kit.locks import close_races
from tests.kit.matches import Table
from tests.kit.months import earn
from tests.kit.party import Party
from tests.kit.people import PASSWORD, in_other_tints
from tests.kit.sabotage import Plot
from tests.kit.site import all_at_once
from tests.web.test_statements import statements

pytestmark = pytest.mark.usefixtures("players_from_1")

ADA, JO = 1, 2
FOLLOW = """
    seats.player_id chat_lines.player_id turns.player_id links.player_id chains.opener_id
    places.player_id contenders.player_id awards.player_id daily_tries.player_id
    month_scores.player_id notices.player_id former_guests.heir_id
"""
STAY = """
    month_places.player_id devices.player_id tokens.player_id former_guests.guest_id
    reports.reporter_id reports.author_id admin_actions.player_id month_exclusions.player_id
"""
OF_MEMBERS_ONLY = """
    admin_actions.admin_id blocks.blocked_id blocks.blocker_id browser_uses.player_id
    duels.recipient_id duels.sender_id duels.winner_id letters.player_id loops.recipient_id
    loops.sender_id movements.player_id notices.other_id offers.sender_id runners.player_id
"""


@pytest.fixture
def ada(site):
    return site.member("ada")


@pytest.fixture
def jo(site, ada):
    return site.guest("Jo")


def keys_to_players():
    keys = (key for table in db.metadata.tables.values() for key in table.foreign_keys)
    return {str(key.parent): key.parent for key in keys if key.column.table.name == "players"}


def naming(site, player_id):
    """The columns in which this player's id is found."""
    with site.app.app_context():
        return {
            name
            for name, column in keys_to_players().items()
            if db.session.scalar(column.table.select().where(column == player_id).exists().select())
        }


def scores(site):
    return [(s.month, s.player_id, s.links, s.points) for s in site.rows(MonthScore)]


def test_every_column_that_names_a_player_follows_or_stays_by_a_decision():
    assert sorted(keys_to_players()) == sorted(f"{FOLLOW} {STAY} {OF_MEMBERS_ONLY}".split())


def test_all_of_a_history_follows_and_the_guest_is_then_forgotten(site, ada, jo):
    url = jo.opens_chain(visibility="private")
    for _ in range(5):
        site.guest().plays_a_link(at=url)
    site.work()
    plays_the_daily(jo)
    party = Party(site, 2)
    jo.joins(party.url, "Jo")
    party.people.append(jo)
    party.launch().play_out()
    party.skip_show()
    table = Table(site, "soul", people=1, host=jo)
    jo.posts(f"{table.url}/say", message="Hello")
    table.launch().run_out()
    followers = set(FOLLOW.split()) - {"former_guests.heir_id"}
    assert naming(site, JO) == followers | {"devices.player_id"}

    assert "What stays behind Nothing." in jo.logs_in("ada").text
    assert "games are added" in jo.presses("Add my history").text
    assert naming(site, JO) == {"former_guests.guest_id"}
    assert followers <= naming(site, ADA)
    assert ada.visits(url).texts(".drift bdi")[0] == "ada"
    assert json.loads(ada.peeks("/me/data").html)["former_guests"] == [
        {"guest_id": 2, "is_merged": True}
    ]
    site.advance(hours=48)
    assert site.rows(Player, Player.id == JO) == []


def test_the_first_answer_stands_and_nobody_else_may_give_it(site, jo):
    jo.opens_chain()
    form = jo.logs_in("ada")
    assert site.member("eve").posts("/me/history", guest=JO, wanted="yes").status == 404
    for button in ("Leave it behind", "Add my history"):
        assert "left behind" in jo.presses(button, on=form).text
    assert [link.player_id for link in site.rows(Link)] == [JO]


def test_a_chain_that_both_played_stays_behind_with_its_points_and_awards(site, ada, jo):
    url = ada.opens_chain(visibility="private")
    for person in (jo, *(site.guest() for _ in range(4))):
        person.plays_a_link(at=url)
    jo.opens_chain(in_other_tints)
    site.work()
    awarded = [each.player_id for each in site.rows(Awarded)]
    assert "under both names, or that could not follow you: 1" in jo.logs_in("ada").text
    jo.presses("Add my history")
    assert [link.player_id for link in site.rows(Link)] == [ADA, JO, 3, 4, 5, 6, ADA]
    assert scores(site)[:2] == [(203003, ADA, 2, 1500), (203003, JO, 1, 1000)]
    assert [each.player_id for each in site.rows(Awarded)] == awarded
    assert awarded.count(JO) == 2


def test_only_one_guests_points_join_a_month(site, jo):
    jo.opens_chain()
    merges(jo)
    second = site.guest("Second")
    second.opens_chain(in_other_tints)
    assert "only one guest's can be added in a month" in second.logs_in("ada").text
    second.presses("Add my history")
    assert [link.player_id for link in site.rows(Link)] == [ADA, ADA]
    assert scores(site) == [(203003, ADA, 1, 1000), (203003, 3, 1, 500)]


def test_a_link_follows_the_recall_during_which_its_guest_logged_in(site, jo):
    url = jo.opens_chain()
    site.advance(hours=24)
    jo.visits(url)
    turn = jo.presses("Recall my copy").url
    assert "What stays behind Nothing." in jo.logs_in("ada").text
    jo.presses("Add my history")
    jo.visits(turn)
    jo.presses("Ready")
    jo.sends(jo.seen)
    assert [link.player_id for link in site.rows(Link)] == [ADA, ADA]


def test_a_room_and_a_match_that_both_played_stay_behind(site, ada, jo):
    party, table = Party(site, 1), Table(site, "pathcat", people=2)
    for person, name in ((ada, "Ada"), (jo, "Jo")):
        person.joins(party.url, name)
        person.joins(table.url, name)
        party.people.append(person)
    party.launch().play_out()
    table.launch()
    assert "could not follow you: 2" in jo.logs_in("ada").text
    jo.presses("Add my history")
    assert [place.player_id for place in site.rows(Place)] == [3, ADA, JO]
    assert [each.player_id for each in site.rows(Contender)][2:4] == [ADA, JO]
    assert len(site.rows(Link, Link.player_id == JO)) == 3


def test_tries_join_into_one_streak_and_no_day_has_two(site, ada, jo):
    for people in ([ada], [ada, jo], [jo], [jo], [ada]):
        for person in people:
            plays_the_daily(person)
        site.advance(hours=24, minutes=1)
    assert "Second tries at a day's mosaic: 1" in jo.logs_in("ada").text
    jo.presses("Add my history")
    assert [(each.player_id, each.day.day, each.streak) for each in site.rows(DailyTry)] == [
        *((ADA, 3 + days, days) for days in (1, 2, 3, 4, 5)),
        (JO, 5, 1),
    ]


def test_this_months_links_add_up_to_a_rank(site, ada, jo):
    earn(ada, 5, 4000)
    earn(jo, 3, 3000)
    merges(jo)
    (score,) = site.rows(MonthScore)
    assert (score.links, score.average, score.eighth_link_at) == (8, 875, site.now)


@pytest.mark.parametrize("is_closed", [True, False])
def test_a_month_that_is_over_keeps_its_table_and_pays_no_second_prize(site, ada, jo, is_closed):
    earn(ada, 8, 4000)
    earn(jo, 8, 8000)
    site.advance(days=28, workers=is_closed)
    assert "months that are over" in jo.logs_in("ada").text
    jo.presses("Add my history")
    site.advance(days=3)
    places = [(each.player_id, each.points, each.credits) for each in site.rows(MonthPlace)]
    assert (places, ada.credits) == ([(JO, 8000, 0), (ADA, 4000, 150)], 250)
    assert len(site.rows(Player)) == 2


def test_a_link_left_behind_in_an_earlier_month_takes_nothing_from_this_one(site, ada, jo):
    jo.plays_a_link(at=ada.opens_chain(visibility="private"))
    site.advance(days=28)
    jo.opens_chain(in_other_tints)
    merges(jo)
    assert scores(site) == [(203003, ADA, 1, 1000), (203003, JO, 1, 1000), (203004, ADA, 1, 500)]


def test_openings_add_up_and_the_days_limit_holds(ada, jo):
    for person in (ada, jo) * 3:
        person.opens_chain(visibility="private")
    merges(jo)
    assert "opened 5 chains today" in ada.posts("/chains/new", level=1, variant="standard").refusal


def test_a_saboteur_merges_like_anyone_else_and_keeps_the_ballot(site, ada, monkeypatch):
    plot = Plot(site, monkeypatch, place=1, links=6)
    seen = []
    for login, person in zip(("bob", "cyd"), plot.people, strict=False):
        site.member(login)
        question = person.logs_in(login).texts(".card")
        person.presses("Add my history")
        profile = ada.visits(f"/players/{login}").text.replace(login, "")
        seen.append((question, profile, person.visits("/inbox").texts("main")))
    assert seen[0] == seen[1]
    for voter in range(6):
        assert plot.vote(voter, 1 if voter else 2).status == 200
    site.work()
    assert "Sleuth" in ada.visits(plot.url).text
    assert [each.player.login for each in site.rows(Awarded, Awarded.award == "sleuth")][
        -1
    ] == "cyd"


def test_a_blocked_guest_cannot_be_added(site, jo):
    jo.opens_chain()
    jo.logs_in("ada")
    site.change(update(Player).filter_by(id=JO).values(blocked_at=site.now))
    assert "left behind" in jo.presses("Add my history").text
    assert site.rows(Link)[0].player_id == JO


def test_closing_the_account_erases_the_name_on_what_stayed_behind(site, ada, jo):
    jo.plays_a_link(at=ada.opens_chain(visibility="private"))
    merges(jo)
    ada.visits("/me/close")
    ada.presses("Close my account", password=PASSWORD)
    assert [player.nickname for player in site.rows(Player)] == ["former player"] * 2


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_longer_history_takes_no_more_statements(site):
    counts = []
    for chains in (1, 5):
        member, guest = site.member(), site.guest()
        for _ in range(chains):
            guest.opens_chain()
        _, url, fields = guest.logs_in(member.login).form("Add my history")
        with statements(site) as seen:
            guest.client.post(url, data=fields)
        counts.append(len(seen))
    assert 0 < counts[0] == counts[1] <= 40


def test_answers_that_race_add_the_points_once(site, ada, jo):
    for person in (ada, jo):
        person.opens_chain(visibility="private")
    form = jo.logs_in("ada")
    with close_races(site):
        all_at_once([partial(jo.presses, "Add my history", on=form)] * 3)
    assert scores(site) == [(203003, ADA, 2, 2000)]


def test_two_guests_of_one_chain_that_race_give_one_link(site, ada, jo):
    kim = site.guest("Kim")
    kim.plays_a_link(at=jo.opens_chain(visibility="private"))
    site.advance(days=28)  # No chain and no month is left to lock, only the account.
    site.change(delete(Notice))  # Their unique key would also settle the race.
    for guest in (jo, kim):
        guest.logs_in("ada")
    with close_races(site, seconds=0.2):
        all_at_once(partial(guest.presses, "Add my history") for guest in (jo, kim))
    assert len(site.rows(Link, Link.player_id == ADA)) == 1


def test_a_merge_that_races_a_verdict_leaves_nothing_with_the_guest(site, ada, monkeypatch):
    guest = Plot(site, monkeypatch, place=6, links=6).people[0]
    guest.logs_in("ada")
    site.advance(hours=71)
    site.advance(hours=1, workers=False)
    with close_races(site):
        all_at_once([site.work, partial(guest.presses, "Add my history")])
    assert naming(site, JO) == {"former_guests.guest_id"}
    assert "month_scores.player_id" in naming(site, ADA)
