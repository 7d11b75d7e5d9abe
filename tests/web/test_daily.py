from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.daily import Daily, DailyTry
from mnemosaic.models.honours import MonthScore
from mnemosaic.models.players import Player
from mnemosaic.services.modes.daily import mode as daily
from tests.kit.crawl import pages_showing
from tests.kit.people import forgetting
from tests.kit.site import all_at_once


def plays(person, change=lambda grid: grid):
    person.visits("/daily")
    person.plays(change)
    return person.visits("/daily")


def test_everyone_gets_the_same_mosaic_and_sees_where_they_stand(site):
    people = [site.guest() for _ in range(4)]
    assert people[0].visits("/daily").buttons == ["Ready"]
    assert (site.rows(Player), site.rows(Daily)) == ([], [])
    assert "You are the first" in plays(people[0], forgetting).text
    plays(people[1], forgetting)
    plays(people[2], lambda grid: forgetting(grid, 2))
    page, mosaic = plays(people[3]), people[0].seen
    assert {person.seen for person in people} == {mosaic}
    assert "number 1 of 4" in page.text
    assert ["number 2 of 4" in person.visits("/daily").text for person in people[:3]] == [
        True,
        True,
        False,
    ]
    first, second = map(mosaic.spoken, mosaic.filled[:2])
    assert page.texts(".feed li") == [f"75% lost {first}", f"25% lost {second}"]
    assert site.rows(MonthScore) == []


def test_there_is_one_try_and_no_page_shows_the_mosaic_before_it_is_over(site):
    ann, bo = site.guest(), site.guest("Bo")
    form = ann.visits("/daily")
    mosaic = ann.looks(seconds=5)
    assert pages_showing(mosaic, ann) + pages_showing(mosaic, bo) == []
    assert str(mosaic) not in ann.presses("Ready", on=form).html
    ann.sends(forgetting(mosaic))
    fidelity = ann.page.figure("fidelity")
    again = ann.presses("Ready", on=form)
    assert (again.url, again.figure("fidelity")) == ("/daily", fidelity)


def test_a_try_that_lapses_counts_0_and_loses_no_cell_for_the_others(site):
    ann = site.guest()
    ann.visits("/daily")
    ann.looks()
    site.advance(minutes=2)
    page = ann.visits("/daily")
    assert (page.figure("fidelity"), page.texts(".feed li")) == (0, ["None so far."])


def test_each_day_has_a_new_mosaic_and_a_missed_day_ends_the_streak(site):
    ann, seen, lines = site.guest(), set(), []
    for days in (1, 1, 2, 0):
        lines.append(plays(ann).soup.select_one(".score .muted").text.split(".")[0])
        seen.add(ann.seen)
        site.advance(days=days)
    none = "Come back tomorrow to start a streak"
    assert (lines, len(seen)) == ([none, "A streak of 2 days", "A streak of 3 days", none], 4)


def test_a_try_belongs_to_the_day_on_which_it_began(site):
    ann = site.guest()
    site.advance(hours=14, minutes=59, seconds=58)
    ann.visits("/daily")
    assert "Mnemosaic, 4 Mar" in ann.plays().html
    assert "streak 2 days long" in ann.visits("/daily").text


def test_the_text_to_share_says_nothing_of_the_mosaic(site):
    text = plays(site.guest()).soup.select_one(".share textarea").text
    assert text.split("\n") == ["Mnemosaic, 4 Mar: 100%", "🟩" * 10, "http://localhost/daily"]


@pytest.mark.parametrize("step", ["Ready", "Send"])
def test_players_who_come_at_once_share_one_mosaic_and_are_all_counted(site, step):
    people = [site.guest() for _ in range(4)]
    for person in people:
        person.visits("/daily")
    if step == "Ready":
        pages = all_at_once(lambda p=person: p.presses("Ready") for person in people)
        assert len({page.grid("mosaic") for page in pages}) == 1
    else:
        copies = [forgetting(person.looks()) for person in people]
        all_at_once(lambda p=person: p.presses("Send", grid=copies[0]) for person in people)
        assert [(day.copies, sum(day.losses)) for day in site.rows(Daily)] == [(4, 4)]


def test_ready_sent_again_across_midnight_spends_no_second_try(site):
    ann = site.guest()
    site.advance(hours=14, minutes=59, seconds=59)
    form = ann.visits("/daily")
    mosaic = ann.presses("Ready").grid("mosaic")
    site.advance(seconds=2)
    assert ann.presses("Ready", on=form).grid("mosaic") == mosaic
    site.advance(minutes=2)
    assert ann.presses("Ready", on=form).heading == "The mosaic never reached you"
    assert ann.visits("/daily").buttons == ["Ready"]
    assert len(site.rows(Daily)) == 1


def test_a_try_whose_mosaic_was_never_shown_is_given_back(site):
    ann = site.guest("Ann")
    with site.app.app_context():  # As if the server had died between the two steps of Ready.
        daily.start(db.session.scalar(select(Player)))
    site.advance(hours=1)
    assert plays(ann).figure("fidelity") == 1000


@pytest.mark.parametrize(("seconds", "streak"), [(0, 2), (1, 1)])
def test_a_streak_lasts_48_hours_across_a_day_with_no_try_as_its_page_says(site, seconds, streak):
    ann = site.guest()
    plays(ann)  # It takes 6 s.
    site.advance(hours=48, seconds=seconds - 6)
    promise = "Play by Wed 6 Mar, 09:00 UTC to make your streak 2 days long."
    assert (promise in ann.visits("/daily").text) == (streak == 2)
    plays(ann)
    assert site.rows(DailyTry)[-1].streak == streak


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Asia/Kolkata", "Pacific/Auckland"])
def test_a_try_on_each_of_ones_own_days_keeps_the_streak(site, zone):
    ann, streak = site.guest(), 0
    for moment in [(6, 1, 0, 1), (6, 2, 23, 58), (6, 3, 18, 0), (6, 4, 23, 0)]:
        when = datetime(2030, *moment, tzinfo=ZoneInfo(zone))
        site.advance(seconds=(when - site.now).total_seconds())
        if "Ready" in ann.visits("/daily").buttons:  # Two days of theirs may share one in UTC.
            plays(ann)
            streak += 1
    assert site.rows(DailyTry)[-1].streak == streak >= 3


def test_a_result_after_midnight_does_not_promise_the_old_days_standing(site):
    ann = site.guest()
    site.advance(hours=14, minutes=59, seconds=58)
    ann.visits("/daily")
    assert ann.plays().link("Go to today's mosaic") == "/daily"
