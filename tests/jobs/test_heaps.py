"""Slow timers that fall due together go a handful at a time, as one job."""

import threading
from dataclasses import replace

import pytest
from rq import Queue
from rq.serializers import JSONSerializer
from sqlalchemy import insert, update

from mnemosaic.jobs.dispatcher import Dispatcher
from mnemosaic.jobs.timers import JOBS, QUEUES, run_timer
from mnemosaic.jobs.worker import Worker
from mnemosaic.models.base import db, is_sqlite
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.lease import Lease
from mnemosaic.models.timers import Timer, TimerKind
from tests.kit.locks import close_races
from tests.kit.site import all_at_once


@pytest.fixture
def chains(site):
    """Three whose 48 hours are over, and that no worker has come to."""
    for _ in range(3):
        site.guest().opens_chain()
    site.advance(hours=47)
    site.advance(hours=1, workers=False)
    assert states(site) == ["waiting"] * 3
    return [chain.id for chain in site.rows(Chain)]


def reveal(site, chains):
    with site.app.app_context():
        run_timer("reveal", *chains)


def fall_due(site, kind, count):
    times = {"due_at": site.now, "claimable_at": site.now}
    site.change(insert(Timer).values([{"kind": kind, "subject": n, **times} for n in range(count)]))


def after_a_pass(site, redis, queue="slow"):
    """The kind of each job that waits, and its number of timers."""
    with site.app.app_context():
        Dispatcher(redis).dispatch()
    jobs = Queue(queue, connection=redis, serializer=JSONSerializer).jobs
    return [(job.args[0], len(job.args) - 1) for job in jobs]


def states(site):
    return [chain.state for chain in site.rows(Chain)]


@pytest.mark.parametrize(
    ("kind", "sizes"),
    [("reveal", [12]), ("guest", [12]), ("bots", [1] * 20), ("turn", [1] * 20)],
)
def test_one_pass_takes_a_handful_of_slow_timers_and_joins_those_with_no_plan(
    site, redis, kind, sizes
):
    fall_due(site, kind, 20)
    assert after_a_pass(site, redis, JOBS[kind].queue) == [(kind, size) for size in sizes]


def test_a_bot_does_not_wait_behind_a_heap(site, redis):
    fall_due(site, "reveal", 200)
    site.advance(seconds=1, workers=False)
    fall_due(site, "bots", 1)
    assert after_a_pass(site, redis) == [("reveal", 12), ("bots", 1)]


def test_a_queue_that_waits_gets_smaller_handfuls_but_never_none(site, redis):
    fall_due(site, "reveal", 200)
    for _ in range(14):
        jobs = after_a_pass(site, redis)
    assert [size for _, size in jobs] == [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1]


def test_an_rq_worker_reveals_all_the_chains_of_one_job(site, chains, redis, monkeypatch):
    monkeypatch.setattr(Worker, "_install_signal_handlers", lambda self: None)
    with site.app.app_context():
        Dispatcher(redis).dispatch()
        Worker(redis, QUEUES, threading.Event()).work(burst=True, logging_level="WARNING")
    assert (states(site), len(site.rows(Link))) == (["revealed"] * 3, 9)
    assert site.rows(Timer, Timer.kind == "reveal") == []


def test_a_handful_is_one_commit_on_sqlite_and_one_for_each_on_postgresql(
    site, chains, monkeypatch
):
    commits, commit = [], Lease.commit
    monkeypatch.setattr(Lease, "commit", lambda lease: commits.append(commit(lease)))
    with site.app.app_context():
        run_timer("reveal", *chains)
        assert len(commits) == (1 if is_sqlite() else 3)


def test_one_that_fails_holds_back_none_of_its_handful_and_alone_is_reported(
    site, chains, monkeypatch, caplog
):
    job, cursed = JOBS[TimerKind.REVEAL], chains[1]

    def fail_once_done(chain_id):
        job.run(chain_id)
        if chain_id == cursed:
            raise ZeroDivisionError

    monkeypatch.setitem(JOBS, TimerKind.REVEAL, replace(job, run=fail_once_done))
    reveal(site, chains)
    assert (states(site), len(site.rows(Link))) == (["revealed", "waiting", "revealed"], 7)
    left = site.rows(Timer, Timer.kind == "reveal")
    assert [(timer.subject, timer.failures) for timer in left] == [(cursed, 1)]
    assert caplog.text.count("failed, and will be tried again") == 1


def test_each_of_a_handful_reads_what_the_one_before_it_wrote(site, chains, monkeypatch):
    lengths = []

    def lengthen_the_first(chain_id):
        lengths.append(db.session.get_one(Chain, chains[0]).length)
        db.session.connection().execute(update(Chain).values(length=Chain.length + 1))

    monkeypatch.setitem(JOBS, "reveal", replace(JOBS["reveal"], run=lengthen_the_first))
    reveal(site, chains)
    assert lengths == [6, 7, 8]


def test_handfuls_that_overlap_reveal_each_chain_once(site, chains, caplog):
    with close_races(site, 0.05):
        all_at_once([lambda: reveal(site, chains), lambda: reveal(site, chains[::-1])] * 2)
    assert "failed" not in caplog.text
    assert (states(site), len(site.rows(Link))) == (["revealed"] * 3, 9)
