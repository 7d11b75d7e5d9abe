"""Locks that another program holds, and the site's bounds on waiting for them."""

import sqlite3
import time
from contextlib import closing, contextmanager
from unittest.mock import patch

import psycopg

from mnemosaic.models import tracking, waits
from mnemosaic.models.base import db
from mnemosaic.models.engine import sqlite_file
from mnemosaic.models.lease import Lease
from mnemosaic.services import stuck_locks

FOR_EVER = 600


def engine_of(site):
    with site.app.app_context():
        return db.engine


@contextmanager
def bounds(site, **seconds):
    """A connection takes its bounds when it is opened."""
    try:
        with patch.multiple(waits, **seconds):
            engine_of(site).dispose()
            yield
    finally:
        engine_of(site).dispose()
        stuck_locks._stuck_at.clear()


def outsider(site):
    url = site.app.config["SETTINGS"].database_url
    if file := sqlite_file(url):
        return closing(sqlite3.connect(file, isolation_level=None))
    return closing(psycopg.connect(url.replace("+psycopg", "")))


@contextmanager
def stuck(site, rows="lobbies WHERE id = (SELECT min(id) FROM lobbies)"):
    """On SQLite, that is the whole database."""
    with bounds(site, ROW_SECONDS=0.05, WRITERS_SECONDS=0.05), outsider(site) as connection:
        is_sqlite = isinstance(connection, sqlite3.Connection)
        connection.execute("BEGIN IMMEDIATE" if is_sqlite else f"SELECT FROM {rows} FOR UPDATE")
        yield
        connection.rollback()


@contextmanager
def close_races(site, seconds=0.01):
    """Each writer lingers before its commit, so that its rival is sure to meet its locks."""

    def linger(lease, commit=Lease.commit):
        tracking.flush()
        time.sleep(seconds)
        commit(lease)

    patient = bounds(site, ROW_SECONDS=FOR_EVER, WRITERS_SECONDS=FOR_EVER)
    with patch.object(Lease, "commit", linger), patient:
        yield
