"""Relaxed doubles the times, in rooms and training, and such a game counts for nothing."""

import re
from datetime import timedelta

import pytest

from mnemosaic.models.honours import Awarded, MonthScore
from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.turns import Turn
from mnemosaic.rules.mosaic.relaxed import RELAXED_TASKS
from mnemosaic.rules.mosaic.tasks import TASKS
from mnemosaic.web.assets import STATIC
from tests.kit.party import Party, standings
from tests.kit.people import in_other_tints
from tests.kit.sabotage import is_offered

pytestmark = pytest.mark.sqlite_by_default


@pytest.mark.parametrize("name", TASKS)
def test_a_task_has_twice_its_times_and_its_texts_say_so(name):
    def named(task):
        times = re.findall(r"(\d+) (seconds|minutes)", f"{task.headline} {task.briefing}")
        return [timedelta(**{unit: int(number)}) for number, unit in times]

    usual, relaxed = TASKS[name], RELAXED_TASKS[name]
    assert relaxed.display_time == 2 * usual.display_time
    assert relaxed.input_time == 2 * usual.input_time
    assert named(relaxed) == [2 * each for each in named(usual)]


def test_the_stylesheet_hides_the_mosaic_after_any_part_of_the_longest_look():
    css = (STATIC / "css/4-turn.css").read_text()
    longest = max(task.display_time for task in RELAXED_TASKS.values()).seconds
    for left in set(range(1, longest + 1)) - {5}:
        assert f".for-{left} .grid {{ animation-delay: {left}s; }}" in css


def test_polls_do_not_slow_down_within_the_longest_round():
    beats = re.search(r"BEATS_BEFORE_IDLE = (\d+)", (STATIC / "js/2-polls.js").read_text())
    longest = max(task.display_time + task.input_time for task in RELAXED_TASKS.values())
    assert int(beats[1]) > 30 + longest.seconds + 6  # With Ready, the report and the grace.


@pytest.mark.parametrize(("variant", "seconds"), [("standard", 10), ("flash", 4)])
def test_training_doubles_the_look_and_the_input_time(site, variant, seconds):
    person = site.guest()
    assert f"{seconds} seconds" in person.trains(variant=variant, time="relaxed").text
    look = person.presses("Ready")
    assert look.seconds_left == seconds
    assert look.soup.select(f".look.for-{seconds}")
    assert f'content="{seconds}; url=' in look.html
    assert f"Level 1 · {variant.title()} · Relaxed · training" in look.text
    site.advance(seconds=seconds)
    assert person.presses("Done looking").seconds_left == 180
    assert person.sends(look.grid("mosaic"), after=179).figure("fidelity") == 1000
    assert [turn.flag for turn in site.rows(Turn)] == [None]


@pytest.mark.parametrize(("after", "is_lost"), [(9, False), (10, True)])
def test_a_look_is_lost_only_after_its_10_seconds(site, after, is_lost):
    person = site.guest()
    ready = person.trains(time="relaxed")
    person.presses("Ready")
    site.advance(seconds=after)
    again = person.presses("Ready", on=ready)
    assert ("Skip this turn" in again.buttons, not again.grids("mosaic")) == (is_lost, is_lost)


def test_training_keeps_the_choice_until_it_is_changed(site):
    person = site.guest()
    assert "Relaxed" not in person.trains().text  # This one is left unseen.
    assert "Relaxed" in person.trains(time="relaxed").text
    person.plays()
    form = person.peeks(person.page.link("Change the level or variant"))
    assert form.form("Start training")[2]["time"] == "relaxed"
    assert "10 seconds" in person.presses("Train again").text
    assert "5 seconds" in person.trains().text


def test_an_unknown_time_is_refused_and_a_chain_takes_none(site):
    person = site.guest()
    assert person.trains(time="slow").refusal == "Choose a time: Normal or Relaxed."
    assert person.creates_room(time="slow").refusal == "Choose a time: Normal or Relaxed."
    assert person.creates_chain(time="relaxed").seconds_left == 30


def test_the_host_turns_it_on_and_off_and_an_older_form_undoes_nothing(site):
    party = Party(site, 3)
    host, usual = party.host, {"level": "1", "variant": "standard"}
    older = host.visits(party.url)
    assert site.rows(Lobby)[0].settings == usual
    host.posts(f"{party.url}/settings", time="relaxed")
    assert "Level 1 · Standard · Relaxed" in party.people[1].visits(party.url).text
    assert host.visits(party.url).form("Launch")[2]["was_time"] == "relaxed"
    host.posts(f"{party.url}/settings", time="", was_time="relaxed")
    assert site.rows(Lobby)[0].settings == usual
    host.posts(f"{party.url}/settings", time="relaxed")
    assert host.presses("Launch", on=older).seconds_left == 30


def test_a_room_waits_30_seconds_for_ready(site):
    party = Party(site, 3, time="relaxed").launch()
    site.advance(seconds=29)
    party.host.visits(party.url)
    assert "Level 1 · Standard · Relaxed · round 1 of 3" in party.host.presses("Ready").text
    site.advance(seconds=1)
    assert sorted(turn.state for turn in site.rows(Turn)) == ["lapsed", "lapsed", "shown"]


def test_words_are_rebuilt_in_4_minutes_and_unread_ones_have_no_score(site):
    party = Party(site, 2, houses=1, variant="words", time="relaxed").launch()
    party.play_round()
    party.start_round()
    told = [person.writes("a blue kite").text for person in party.people]
    assert sorted("No player will rebuild them" in text for text in told) == [False, True]
    editors = [person.presses("Ready", on=person.visits(party.url)) for person in party.people]
    assert [editor.seconds_left for editor in editors] == [240, 240]
    assert sorted("a blue kite" in editor.text for editor in editors) == [False, True]


def test_a_relaxed_room_stays_out_of_the_month_and_gives_no_award(site):
    """At the usual times, this game gives all four of a room's awards."""
    party = Party(site, 5, variant="saboteur", time="relaxed").launch()
    site.advance(seconds=10)
    (saboteur,) = (person for person in party.people if is_offered(person.visits(party.url)))
    party.play_out(2, changes={saboteur: in_other_tints})
    party.play_out(3)
    guilty = party.people.index(saboteur)
    sleuth, *others = (place for place in range(5) if place != guilty)
    party.people[sleuth].posts(f"{party.url}/vote", suspect=guilty)
    for voter in others[:2]:
        party.people[voter].posts(f"{party.url}/vote", suspect=others[2])
    party.skip_show()
    site.advance(seconds=90)
    assert len(standings(party.host.visits(party.url))) == 5
    assert site.rows(Awarded) == []
    assert site.rows(MonthScore) == []
