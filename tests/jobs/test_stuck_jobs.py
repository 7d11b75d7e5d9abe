"""Jobs that meet a stuck lock."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from sqlalchemy.exc import OperationalError

from mnemosaic import pulses
from mnemosaic.jobs import timers as jobs
from mnemosaic.models.timers import Timer, TimerKind
from mnemosaic.models.turns import Turn
from mnemosaic.services import timers
from mnemosaic.services.transaction import transaction
from tests.kit.locks import stuck
from tests.kit.party import Party


@pytest.mark.parametrize("database", ["postgresql"])
@pytest.mark.parametrize("rows", ["lobbies", "timers"])
def test_a_stuck_rooms_timers_hold_up_no_other_and_run_within_3_seconds(site, rows, caplog):
    Party(site, 1, houses=2).launch()
    with stuck(site, rows):
        site.guest().creates_chain()
        for _ in range(4):
            site.advance(minutes=10)
        assert [turn.state for turn in site.rows(Turn)] == ["assigned", "lapsed"]
    assert site.rows(Timer, Timer.failures > 0) == []
    assert not any(line.exc_info for line in caplog.records)
    site.advance(seconds=3)
    assert site.rows(Turn)[0].state == "lapsed"


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_letter_is_sent_once_although_the_database_is_locked_just_after(site, monkeypatch):
    sent, faults = [], [OperationalError(None, None, TimeoutError("database is locked"))] * 2

    def forget(letter_id, plan):
        if faults:
            raise faults.pop()

    job = replace(jobs.JOBS[TimerKind.MAIL], run=forget, plan=sent.append)
    monkeypatch.setitem(jobs.JOBS, TimerKind.MAIL, job)
    monkeypatch.setattr(jobs, "time", SimpleNamespace(sleep=lambda seconds: None))
    with site.app.app_context():
        transaction(timers.schedule)(TimerKind.MAIL, 7, site.now)
    for _ in range(3):
        site.advance(minutes=3)
    assert (sent, site.rows(Timer)) == ([7], [])


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_slow_closing_of_a_month_is_not_taken_for_a_hang(site, monkeypatch):
    overdue, others = [], set(pulses._under_way)

    def job(subject):
        overdue.append(any(work.is_overdue for work in pulses._under_way - others))

    monkeypatch.setattr(pulses, "STUCK_SECONDS", 1e-9)
    with site.app.app_context():
        for kind in (TimerKind.MONTH, TimerKind.REVEAL):
            transaction(timers.schedule)(kind, 7, site.now)
            timers.fire(kind, 7, job)
    assert overdue == [False, True]
