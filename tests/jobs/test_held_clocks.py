"""While players are kept waiting, their clocks stand still and slow jobs trickle."""

from datetime import timedelta
from types import SimpleNamespace

import pytest
from flask import Flask, request

from mnemosaic import pulses
from mnemosaic.jobs import dispatcher, heartbeat
from mnemosaic.models.chains import Chain
from mnemosaic.services import uptime

pytestmark = pytest.mark.usefixtures("machine")
only_sqlite = pytest.mark.parametrize("database", ["sqlite"])


@only_sqlite
def test_clocks_stand_still_while_one_web_process_hangs_or_keeps_players_waiting(
    site, machine, new_pulse, tmp_path
):
    def live_seconds_in(seconds, *beating):
        with site.app.app_context():
            before = uptime.live_now()
            for _ in range(seconds):
                site.now, machine.now = site.now + timedelta(seconds=1), machine.now + 1
                for pulse in beating:
                    pulse.beat()
                heartbeat.beat(tmp_path)
            return (uptime.live_now() - before).total_seconds()

    site.beat()
    one, other, _worker = new_pulse("web"), new_pulse("web"), new_pulse("worker")
    assert live_seconds_in(10, one, other) == 10
    assert live_seconds_in(10, one) == 2.25
    other.stop()
    assert live_seconds_in(11, one) == 10
    assert live_seconds_in(10, one, new_pulse("web", lambda: False)) == 1.25
    live_seconds_in(125, one)
    assert live_seconds_in(10, one) == 10  # Nobody has replaced the silent one.
    short = new_pulse("web")
    held = live_seconds_in(3, one)
    assert held + live_seconds_in(1, one, short) < 4  # No jump makes up for it.


@only_sqlite
@pytest.mark.parametrize(
    ("is_answering", "age", "reveals"), [(True, 0, 3), (False, 0, 2), (False, 2, 3)]
)
def test_slow_jobs_trickle_while_the_web_server_is_behind_and_turns_do_not(
    site, machine, request, is_answering, age, reveals
):
    for login in ("ann", "bob", "cyd"):
        site.member(login).opens_chain()
    site.advance(hours=48, seconds=-30)
    for _ in range(3):
        site.guest().creates_chain()
    site.advance(seconds=40, workers=False)
    pulse = pulses.Pulse(site.app.config["SETTINGS"].data_dir, "web", lambda: is_answering)
    request.addfinalizer(pulse.stop)
    pulse.beat()
    machine.now += age
    with site.app.app_context():
        dispatcher.Dispatcher(None).dispatch()
    states = [chain.state for chain in site.rows(Chain)]
    assert (states.count("revealed"), states.count("discarded")) == (reveals, 3)


@only_sqlite
def test_slow_jobs_go_on_trickling_through_a_spurt_of_the_clocks(site, machine, monkeypatch):
    asked, feeder = [], dispatcher.Dispatcher(None, ["slow"])
    monkeypatch.setattr(dispatcher.timers, "is_any_due", lambda kinds: True)
    monkeypatch.setattr(dispatcher.timers, "claim_due", lambda kinds, n: asked.append(n) or [])
    for is_behind in (True, False, False):
        monkeypatch.setattr(dispatcher, "_players_are_kept_waiting", lambda it=is_behind: it)
        with site.app.app_context():
            feeder.dispatch()
        machine.now += 1.25
    assert asked == [2, 2, 2, 2, 12, 100]  # Of each pass: those that share jobs, and the rest.


@pytest.fixture
def web(machine):
    """Its one page takes some seconds, notes how things then stand, and answers with a status."""
    app, seen = Flask("web"), []

    @app.route("/<float:seconds>/<int:status>", methods=["GET", "POST"])
    def page(seconds, status):
        machine.now += seconds
        seen[:] = answers.are_given(), pulses.is_stuck()
        return "", status, dict(request.args)

    answers = heartbeat.Answers(app)
    return SimpleNamespace(client=app.test_client(), answers=answers, seen=seen)


@pytest.mark.parametrize(
    ("method", "seconds", "is_answering", "is_stuck"),
    [
        ("POST", 1.5, True, False),
        ("POST", 2.0, False, False),
        ("GET", 2.0, True, False),
        ("GET", 17.0, True, True),
    ],
)
def test_a_slow_form_holds_the_clocks_and_a_stuck_request_stops_the_pulse(
    web, method, seconds, is_answering, is_stuck
):
    web.client.open(f"/{seconds}/200", method=method)
    assert web.seen == [is_answering, is_stuck]
    assert (web.answers.are_given(), pulses.is_stuck()) == (True, False)


def test_a_form_that_queues_for_a_thread_holds_the_clocks_but_not_the_pulse(web, machine):
    with web.answers.awaiting():
        machine.now += 1.5
        assert web.answers.are_given()
        machine.now += 16
        assert (web.answers.are_given(), pulses.is_stuck()) == (False, False)
    assert web.answers.are_given()


def test_a_form_that_is_put_off_holds_the_clocks_until_it_is_back(web, machine):
    web.client.get("/0.0/503")
    machine.now += 1
    assert web.answers.are_given()
    web.client.post("/0.0/503")
    machine.now += 4
    assert not web.answers.are_given()
    machine.now += 1
    assert web.answers.are_given()


def test_a_page_that_is_told_to_try_again_holds_the_clocks_too(web):
    web.client.get("/0.0/429?Retry-After=2")
    assert web.answers.are_given()
    web.client.get("/0.0/503?Retry-After=2")
    assert not web.answers.are_given()


def test_an_event_loop_that_hangs_holds_the_clocks_and_stops_the_pulse(web, machine):
    later = []
    web.answers.follow(SimpleNamespace(call_later=lambda seconds, call: later.append(call)))
    for _ in range(2):
        machine.now += 17
        assert (web.answers.are_given(), pulses.is_stuck()) == (False, True)
        later.pop()()
        assert (web.answers.are_given(), pulses.is_stuck()) == (True, False)


def test_one_locked_game_holds_the_clocks_of_all_for_two_minutes_at_most(web):
    held = []
    for _ in range(62):
        web.client.post("/2.0/503")
        held.append(not web.answers.are_given())
    assert held == [True] * 60 + [False] * 2


def test_past_that_an_overloaded_site_lets_them_run_a_sixth_of_the_time(web, machine):
    later, queue, given = [], [2.0], []
    loop = SimpleNamespace(call_later=lambda seconds, call: later.append(call))
    web.answers.follow(loop, lambda: queue[0])
    with web.answers.awaiting():
        for _ in range(4 * 300):
            machine.now += 0.25
            later.pop()()
            given.append(web.answers.are_given())
    assert not any(given[8 : 4 * 120])
    assert 0.15 < sum(given[-4 * 120 :]) / (4 * 120) < 0.22
    queue[0] = 0.0
    later.pop()()
    for _ in range(6):
        machine.now += 1
        later.pop()()
        assert web.answers.are_given()


def test_trouble_that_comes_and_goes_holds_the_clocks_no_longer_than_steady_trouble(web, machine):
    held = []
    for second in range(300):
        if second % 8 == 0:
            web.client.post("/0.0/503")
        machine.now += 1
        held += [second] * (not web.answers.are_given())
    assert (held[0], len(held)) == (0, 120)


def test_a_hiccup_now_and_then_does_not_use_up_the_hold_that_a_stuck_lock_needs(web, machine):
    for _ in range(10):
        with web.answers.awaiting():
            for _ in range(2):
                machine.now += 1
                web.answers.are_given()
        for _ in range(20):
            machine.now += 1
            assert web.answers.are_given()
    for _ in range(50):
        web.client.post("/2.0/503")
        assert not web.answers.are_given()
