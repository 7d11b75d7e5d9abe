import os
import shutil
import sqlite3
import sys
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

import pytest
from sqlalchemy import update

from mnemosaic import network, pulses
from mnemosaic.doctor import machine, processes
from mnemosaic.models import engine
from mnemosaic.models.timers import Timer
from tests.kit.commands import fails, files_in

only_sqlite = pytest.mark.parametrize("database", ["sqlite"])


def faults(settings, **variables):
    """By subject, each with its remedy."""
    lines = fails(settings, "doctor", **variables).splitlines()
    return {
        line.split()[1]: f"{line} {remedy.strip()}"
        for line, remedy in pairwise(lines)
        if line.startswith("FAULT")
    }


@pytest.fixture(autouse=True)
def disk(monkeypatch):
    usage = SimpleNamespace(free=10**10)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: usage)
    return usage


@only_sqlite
def test_a_stopped_site_is_told_to_start_and_left_as_it_was(migrated):
    before = files_in(migrated.data_dir)
    found = faults(migrated)
    assert list(found) == ["web", "workers"]
    assert "Start the site" in found["workers"]
    assert files_in(migrated.data_dir) == before


@only_sqlite
def test_processes_that_live_but_do_not_answer_are_faults(migrated, monkeypatch):
    monkeypatch.setattr(processes, "SIGN_SECONDS", 0)
    monkeypatch.setattr("mnemosaic.roles.taken", lambda folder: {"web", "deadlines", "slow"})
    found = faults(migrated)
    assert list(found) == ["web"]
    assert "players get no answer" in found["web"]
    with ExitStack() as stack:
        for role in ("web", "worker"):
            pulse = pulses.Pulse(migrated.data_dir, role)
            stack.callback(pulse.stop)
            pulse.beat()
        found = faults(migrated)
    assert f"processes of the server hang: {os.getpid()}." in found["web"]
    assert f"workers hang: {os.getpid()}." in found["workers"]


def test_a_wrong_folder_is_not_created(nowhere):
    assert "--data-dir" in faults(nowhere)["disk"]
    assert not nowhere.data_dir.exists()


def test_overdue_and_failing_timers_are_told_apart(site, settings):
    site.member().opens_chain()
    site.change(update(Timer).where(Timer.kind == "reveal").values(due_at=site.now))
    site.advance(seconds=30, workers=False)
    assert "timers" not in faults(settings)
    site.advance(seconds=1, workers=False)
    assert "1 overdue, the oldest by 31 s" in faults(settings)["timers"]
    site.change(update(Timer).where(Timer.kind == "reveal").values(failures=2, last_error="Oops"))
    assert "1 failing, of the kind 'reveal', with Oops" in faults(settings)["timers"]


def test_servers_that_do_not_answer_are_named_without_their_passwords(nowhere, tmp_path):
    away = replace(nowhere, database_url=f"postgresql://site@/x?host={tmp_path}&password=hunter2")
    found = faults(away, MNEMOSAIC_REDIS_URL=f"unix://:hunter2@{tmp_path}/gone.sock")
    assert "Start PostgreSQL" in found["database"]
    assert "mend MNEMOSAIC_REDIS_URL" in found["redis"]
    assert "hunter2" not in str(found)


@only_sqlite
def test_a_full_disk_and_bad_settings_each_come_with_a_remedy(migrated, disk):
    disk.free = 199 * 10**6
    (migrated.data_dir / "secret_key").chmod(0o644)
    found = faults(migrated)
    assert "Free at least 200 MB" in found["disk"]
    assert "chmod 600" in found["settings"]
    assert "number of proxies" in faults(migrated, MNEMOSAIC_TRUSTED_PROXIES="yes")["settings"]
    typo = fails(migrated, "doctor", MNEMOSAIC_TRUSTED_PROXY="1")
    assert "Did you mean MNEMOSAIC_TRUSTED_PROXIES?" in typo


def test_an_undeclared_proxy_gets_a_note_until_it_is_declared(nowhere):
    nowhere.data_dir.mkdir()
    assert "proxy" not in fails(nowhere, "doctor").replace(str(nowhere.data_dir), "")
    (nowhere.data_dir / network.PROXY_FILE).touch()
    told = fails(nowhere, "doctor")
    assert "note  settings  A request came through a proxy that was not declared" in told
    assert f"set MNEMOSAIC_TRUSTED_PROXIES=1. If not, delete {nowhere.data_dir}/undeclared" in told
    assert "not declared" not in fails(nowhere, "doctor", MNEMOSAIC_TRUSTED_PROXIES="1")


@only_sqlite
def test_the_reader_that_keeps_the_wal_large_is_named(migrated, monkeypatch):
    def last_finding():
        return list(machine.check_disk(migrated))[-1]

    monkeypatch.setattr("mnemosaic.roles.taken", lambda folder: {"web"})
    file = engine.sqlite_file(migrated.database_url)
    with closing(sqlite3.connect(file, isolation_level=None)) as outsider:
        outsider.execute("CREATE TABLE filler AS SELECT zeroblob(1000000)")
        assert last_finding().verdict == "ok"
        monkeypatch.setattr(engine, "LARGEST_WAL", 500_000)
        assert "at 1 MB. Reading now: a program that cannot be seen." in last_finding().text
        outsider.execute("BEGIN")
        outsider.execute("SELECT * FROM players").fetchall()
        assert last_finding().verdict == "FAULT"
        assert f"(process {os.getpid()})." in last_finding().text or sys.platform != "linux"
