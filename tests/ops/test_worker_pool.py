import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from bench.kit.server import clean_env

# Its forks write their ids in place of working.
PROGRAM = """
import os, signal, time
from mnemosaic.cli import worker_pool as pool

def idle(*_):
    os.write(1, b"%d\\n" % os.getpid())
    time.sleep(600)

pool.work = idle
{change}
pool.main()
"""


@contextmanager
def pool_with(change, folder):
    with subprocess.Popen(
        [sys.executable, "-c", PROGRAM.format(change=change)],
        env=clean_env(MNEMOSAIC_DATA_DIR=folder),
        stdout=subprocess.PIPE,
        process_group=0,
    ) as pool:
        try:
            yield pool
        finally:
            with suppress(ProcessLookupError):
                os.killpg(pool.pid, signal.SIGKILL)


def test_the_parent_does_all_the_loading_since_a_fork_is_not_watched_before_its_pulse(tmp_path):
    change = """
load = pool.create_app
pool.create_app = lambda *args: os.write(1, b"%d\\n" % os.getpid()) and load(*args)
"""
    with pool_with(change, tmp_path) as pool:
        writers = [int(pool.stdout.readline()) for _ in range(4)]
    assert writers[:2] == [pool.pid, pool.pid]
    assert len(set(writers)) == 3


def test_a_stop_ends_a_fork_that_has_not_begun_its_work(tmp_path):
    with pool_with("pool.Fork._work = idle", tmp_path) as pool:
        assert pool.stdout.readline() != pool.stdout.readline()
        pool.terminate()
        assert pool.wait(30) == 0


@pytest.mark.parametrize("hook", ["before", "after_in_parent"])
def test_a_stop_in_the_middle_of_forking_is_not_lost(tmp_path, hook):
    change = f"os.register_at_fork({hook}=lambda: signal.raise_signal(signal.SIGTERM))"
    with pool_with(change, tmp_path) as pool:
        assert pool.wait(30) == 0


def test_when_a_fork_fails_the_pool_ends_so_that_it_is_started_again(tmp_path):
    change = """
def fail(fork):
    time.sleep(1)
    raise MemoryError

pool.Fork.keep_alive = fail
"""
    with pool_with(change, tmp_path) as pool:
        assert pool.wait(60) == 1
