import threading
from dataclasses import replace
from functools import partial

import pytest
from rq import Queue
from sqlalchemy import insert

from mnemosaic.jobs import dispatcher
from mnemosaic.jobs.dispatcher import Dispatcher
from mnemosaic.jobs.timers import JOBS, QUEUES, run_timer
from mnemosaic.jobs.worker import Worker, connect
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.timers import Timer, TimerKind
from tests.kit.site import all_at_once


@pytest.fixture
def due(site):
    """A chain whose 48 hours are over, and that no worker has come to."""
    site.member("ada").opens_chain()
    site.advance(hours=48, seconds=-1)
    site.advance(seconds=1, workers=False)


def dispatch(site, redis):
    with site.app.app_context():
        return Dispatcher(redis).dispatch()


def run_rq_worker(site, redis, monkeypatch):
    monkeypatch.setattr(Worker, "_install_signal_handlers", lambda self: None)
    with site.app.app_context():
        Worker(redis, QUEUES, threading.Event()).work(burst=True, logging_level="WARNING")


def reveal_timers(site):
    return site.rows(Timer, Timer.kind == "reveal")


def states(site):
    return [chain.state for chain in site.rows(Chain)]


def test_the_dispatcher_hands_a_due_reveal_to_an_rq_worker(site, due, redis, monkeypatch):
    assert dispatch(site, redis) == 1
    assert states(site) == ["waiting"]
    run_rq_worker(site, redis, monkeypatch)
    assert states(site) == ["revealed"]
    assert reveal_timers(site) == []
    assert redis.keys("rq:job:*") == []


def test_reveals_wait_in_another_queue_than_deadlines(site, due, redis):
    site.guest().creates_chain()
    site.advance(seconds=30, workers=False)
    dispatch(site, redis)
    assert [Queue(name, connection=redis).count for name in QUEUES] == [1, 1]


def test_emptying_redis_loses_nothing(site, due, redis, monkeypatch):
    dispatch(site, redis)
    redis.flushall()
    assert dispatch(site, redis) == 0
    site.advance(seconds=4, workers=False)
    assert dispatch(site, redis) == 1
    run_rq_worker(site, redis, monkeypatch)
    assert states(site) == ["revealed"]


def test_while_redis_is_away_the_dispatcher_runs_the_job_itself(site, due, tmp_path):
    dispatch(site, connect(f"unix://{tmp_path}/gone.sock", 1))
    assert states(site) == ["revealed"]


def test_of_several_dispatchers_one_claims_a_timer(site, due, redis):
    assert sum(all_at_once([partial(dispatch, site, redis)] * 6)) == 1


def test_a_job_run_several_times_at_once_acts_once(site, due):
    def run():
        with site.app.app_context():
            run_timer("reveal", site.rows(Chain)[0].id)

    all_at_once([run] * 6)
    assert len(site.rows(Link)) == 3


def test_a_job_that_is_not_due_does_nothing(site):
    site.guest().opens_chain()
    with site.app.app_context():
        run_timer("reveal", site.rows(Chain)[0].id)
    assert states(site) == ["waiting"]
    assert len(reveal_timers(site)) == 1


def test_a_failing_timer_is_undone_reported_and_retried_and_blocks_no_other(
    site, monkeypatch, caplog
):
    site.guest().opens_chain()
    site.guest().opens_chain()
    cursed, job = site.rows(Chain)[0].id, JOBS[TimerKind.REVEAL]

    def fail_once_done(chain_id):
        job.run(chain_id)
        if chain_id == cursed:
            raise ZeroDivisionError

    with monkeypatch.context() as patch:
        patch.setitem(JOBS, TimerKind.REVEAL, replace(job, run=fail_once_done))
        site.advance(hours=48)
        assert states(site) == ["waiting", "revealed"]
        assert f"reveal timer of {cursed} failed" in caplog.text
        failures = []
        for _ in range(7):
            site.advance(seconds=1)
            failures.append(reveal_timers(site)[0].failures)
        assert failures == [2, 2, 3, 3, 3, 3, 4]
        assert site.guest().client.get("/healthz").json["timers_failing"] == 1
    site.advance(seconds=8)
    assert states(site) == ["revealed", "revealed"]


def health(site):
    answer = site.guest().client.get("/healthz")
    return answer.status_code, answer.json["timers_failing"]


@pytest.mark.parametrize(
    ("kind", "how_many", "status"),
    [("pictures", 1, 200), ("pictures", 10, 200), ("match", 9, 200), ("match", 10, 503)],
)
def test_jobs_that_keep_failing_fail_healthz_only_if_many_games_wait_for_them(
    site, monkeypatch, kind, how_many, status
):
    monkeypatch.setitem(JOBS, kind, replace(JOBS[kind], run=lambda subject: 1 / 0, plan=None))
    for subject in range(how_many):
        row = {"kind": kind, "subject": subject, "due_at": site.now, "claimable_at": site.now}
        site.change(insert(Timer).values(row))
    site.advance(days=2)
    assert health(site) == (status, how_many)
    site.advance(seconds=32, workers=False)  # Its next try was due after 1 s.
    assert health(site) == (503, how_many)


def test_with_redis_emptied_and_no_worker_a_reveal_and_a_months_end_both_happen_once(
    site, redis, monkeypatch
):
    member = site.member("ada")
    for _ in range(8):
        site.guest().opens_chain()
        member.plays_a_link()
    site.advance(days=28, workers=False)
    monkeypatch.setattr(dispatcher, "HANDFUL", 100)  # So that each is enqueued several times.
    dispatch(site, redis)
    redis.flushall()
    for _ in range(3):
        site.advance(seconds=4, workers=False)
        dispatch(site, redis)
    run_rq_worker(site, redis, monkeypatch)
    assert (states(site), len(site.rows(Link))) == (["revealed"] * 8, 24)
    assert member.credits == 250
