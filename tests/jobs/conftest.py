"""A monotonic clock that the tests move, and pulses that follow it."""

from types import SimpleNamespace

import pytest

from mnemosaic import pulses
from mnemosaic.cli import watchdog
from mnemosaic.jobs import dispatcher, heartbeat
from mnemosaic.jobs.worker import connect


@pytest.fixture
def machine(monkeypatch):
    """`cpu` is what every thread has used."""
    machine = SimpleNamespace(now=1000.0, cpu=0.0, pthread_getcpuclockid=lambda thread: 0)
    machine.monotonic = lambda: machine.now
    machine.thread_time = machine.clock_gettime = lambda clock=None: machine.cpu
    for module in (pulses, dispatcher, heartbeat, watchdog):
        monkeypatch.setattr(module, "time", machine)
    monkeypatch.setattr(pulses, "_under_way", set())
    return machine


@pytest.fixture
def new_pulse(tmp_path, request):
    def make(*args):
        pulse = pulses.Pulse(tmp_path, *args)
        request.addfinalizer(pulse.stop)
        pulse.beat()
        return pulse

    return make


@pytest.fixture
def redis(redis_url):
    connection = connect(redis_url, 5)
    connection.flushall()
    return connection
