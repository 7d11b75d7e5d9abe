"""Which processes count as hung, and when the watchdog kills them."""

import os
from dataclasses import replace
from types import SimpleNamespace

import pytest

from mnemosaic import pulses
from mnemosaic.cli import watchdog
from mnemosaic.jobs.timers import JOBS, TimerKind

pytestmark = pytest.mark.usefixtures("machine")
only_sqlite = pytest.mark.parametrize("database", ["sqlite"])


class Child:
    name, pid, is_running = "child", os.getpid(), True

    def includes(self, pid):
        return pid == self.pid


@pytest.fixture
def watch(machine, tmp_path, monkeypatch):
    """Lets seconds pass under a watchdog, and returns whether it killed the child."""
    killed, child = [], Child()
    monkeypatch.setattr(watchdog, "_kill", lambda child, pid: killed.append(pid))
    monkeypatch.setattr(watchdog, "_processor_ticks", lambda pid: machine.cpu)
    dog = watchdog.Watchdog(tmp_path)
    own = dog._pulse = SimpleNamespace(beat=lambda: True)

    def watch(seconds, step=1, meanwhile=lambda: None):
        killed.clear()
        for _ in range(seconds // step):
            machine.now += step
            meanwhile()
            dog.look([child])
        return bool(killed)

    watch.own_pulse = own
    return watch


def test_a_process_is_killed_after_8_seconds_without_a_pulse(watch, new_pulse):
    pulse = new_pulse("worker")
    assert not watch(70, step=7, meanwhile=pulse.beat)
    assert not watch(8)
    assert watch(1)


def test_nobody_is_killed_because_the_machine_slept_or_its_disk_is_full(watch, new_pulse):
    new_pulse("worker")
    assert not watch(2)
    assert not watch(3600, step=3600)
    watch.own_pulse.beat = lambda: False
    assert not watch(60)


def test_a_slow_start_is_left_alone_and_one_that_waits_gets_twice_as_long_each_time(watch, machine):
    def compute():
        machine.cpu += 0.01

    assert not watch(100, meanwhile=compute)
    assert [watch(20), watch(1), watch(19), watch(1)] == [False, True, False, True]


def test_work_that_waits_is_stuck_after_16_seconds_and_work_that_computes_after_150(machine):
    with pulses.watched():
        machine.now += 16
        assert not pulses.is_stuck()
        machine.now += 1
        assert pulses.is_stuck()
        machine.now, machine.cpu = machine.now + 133, 10
        assert not pulses.is_stuck()
        machine.now += 1
        assert pulses.is_stuck()
    assert not pulses.is_stuck()


def test_four_threads_that_spin_are_stuck(machine):
    works = [pulses.Work() for _ in range(4)]
    machine.now, machine.cpu = machine.now + 17, 4
    assert pulses.is_stuck()
    works[0].end()
    assert not pulses.is_stuck()


@only_sqlite
def test_a_job_may_wait_long_in_its_plan_but_not_in_its_transaction(site, machine, monkeypatch):
    stuck = []

    def wait(subject, plan=None):
        machine.now += 60
        stuck.append(pulses.is_stuck())

    site.guest().opens_chain()
    monkeypatch.setitem(JOBS, "reveal", replace(JOBS[TimerKind.REVEAL], run=wait, plan=wait))
    site.advance(hours=48)
    assert stuck == [False, True]
