import sqlite3
from contextlib import closing

import pytest

from mnemosaic.backups.upgrading import upgrade
from mnemosaic.models import engine


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_process_starts_while_another_holds_the_write_lock(site, monkeypatch):
    monkeypatch.setattr(engine, "SQLITE_WAIT_SECONDS", 0)
    settings = site.app.config["SETTINGS"]
    with closing(sqlite3.connect(engine.sqlite_file(settings.database_url))) as other:
        other.execute("BEGIN IMMEDIATE")
        upgrade(settings)
