"""Every wait for the database ends, in an answer that the page can retry."""

import fcntl
import logging
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest
from sqlalchemy import delete, select, text
from sqlalchemy.exc import DBAPIError, OperationalError

from mnemosaic.app import create_app
from mnemosaic.models import engine, schema, waits
from mnemosaic.models.base import db
from mnemosaic.models.chains import Link
from mnemosaic.models.honours import ClosedMonth
from mnemosaic.models.lobbies import Lobby, Seat
from mnemosaic.models.players import Player
from mnemosaic.models.timers import Heartbeat
from mnemosaic.services import sqlite_writers
from mnemosaic.services.errors import NotFound
from mnemosaic.services.honours import ranking
from mnemosaic.services.transaction import lock, transaction
from tests.kit.locks import FOR_EVER, bounds, engine_of, outsider, stuck
from tests.kit.months import earn
from tests.kit.party import Party
from tests.kit.people import HTMX
from tests.kit.programs import eventually
from tests.kit.site import Site

on_sqlite = pytest.mark.parametrize("database", ["sqlite"])
on_postgresql = pytest.mark.parametrize("database", ["postgresql"])
COUNTING = (
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n {}) SELECT count(*) FROM n"
)


def assert_try_again(page):
    assert (page.status, page.response.headers["Retry-After"]) == (503, "2")
    assert "The site cannot answer just now." in page.text


def test_a_stuck_lock_gives_503_and_one_line_of_log_and_the_repeat_succeeds(site, caplog):
    party = Party(site, 3)
    lobby = party.host.visits(party.url)
    with stuck(site):
        assert_try_again(party.host.presses("Launch", on=lobby))
        assert_try_again(party.host.presses("Launch", on=lobby, headers=HTMX))
        assert party.host.peeks("/gallery").status == 200
    warnings = [line for line in caplog.records if line.levelno >= logging.WARNING]
    assert [(line.exc_info, "\n" in line.getMessage()) for line in warnings] == [(None, False)] * 2
    assert "Ready" in party.host.presses("Launch", on=lobby).buttons


@pytest.mark.parametrize("rows", ["lobbies", "seats"])
def test_a_lock_that_is_known_to_be_stuck_is_not_waited_for_again(site, rows):
    party = Party(site, 3)
    lobby = party.host.visits(party.url)
    with stuck(site, rows):
        party.host.presses("Launch", on=lobby)
        with bounds(site, ROW_SECONDS=FOR_EVER, WRITERS_SECONDS=FOR_EVER):
            assert_try_again(party.host.presses("Launch", on=lobby))


@on_postgresql
def test_other_rooms_go_on_beside_a_stuck_one(site):
    _, other = Party(site, 1), Party(site, 3)
    with stuck(site):
        site.advance(seconds=21)
        assert [seat.is_away for seat in site.rows(Seat)] == [False, True, True, True]
        other.launch()


@on_postgresql
def test_a_send_does_not_wait_for_a_lobby_that_another_step_has_found_stuck(site):
    party = Party(site, 3).launch()
    party.start_round()
    ann, editor = party.host, party.host.page
    with stuck(site):
        assert_try_again(party.people[1].posts(f"{party.url}/leave"))
        with bounds(site, ROW_SECONDS=FOR_EVER):
            assert_try_again(ann.presses("Send", on=editor, grid=ann.seen))


@on_postgresql
def test_a_second_tap_on_ready_asks_for_no_lock_but_the_turns(site):
    """It may hold that one already, and a lobby must be locked before its turns."""
    party = Party(site, 3).launch()
    ready = party.host.visits(party.url)
    with stuck(site):
        assert [party.host.presses("Ready", on=ready).status for _ in range(2)] == [200, 200]


@on_postgresql
def test_a_copy_sent_to_a_stuck_room_counts_even_if_the_deadline_passes(site):
    party = Party(site, 3).launch()
    party.start_round()
    ann, editor = party.host, party.host.page
    with stuck(site):
        assert_try_again(ann.presses("Send", grid=ann.seen))
        site.advance(seconds=200, workers=False)
    site.work()
    assert ann.presses("Send", on=editor, grid=ann.seen).status == 200
    assert [link.grid for link in site.rows(Link, Link.player_id.is_not(None))] == [ann.seen]


@on_sqlite
@pytest.mark.parametrize("holder", ["process", "thread"])
def test_the_wait_in_the_writers_queue_ends_and_frees_the_queue(site, holder):
    with bounds(site, WRITERS_SECONDS=0.05), ExitStack() as held:
        if holder == "thread":
            held.enter_context(sqlite_writers._first_in_line)
        else:
            queue = Path(f"{engine_of(site).url.database}-writer")
            fcntl.flock(held.enter_context(queue.open()), fcntl.LOCK_EX)
        with pytest.raises(OperationalError, match="database is locked"):
            site.beat()
    assert site.rows(Heartbeat) == []
    site.beat()
    assert len(site.rows(Heartbeat)) == 1


def test_an_endless_statement_is_ended(site):
    with bounds(site, STATEMENT_SECONDS=0.2), site.app.app_context():
        with pytest.raises(DBAPIError) as raised:
            db.session.execute(text(COUNTING.format("")))
        assert waits.is_passing(raised.value)


def test_a_request_that_gets_no_connection_gives_503(site):
    with patch.object(waits, "POOL_SECONDS", 0.01), patch.object(engine, "WEB_THREADS", 0):
        small = Site(create_app(site.app.config["SETTINGS"]))
    with ExitStack() as taken:
        taken.callback(engine_of(small).dispose)
        for _ in range(12):
            taken.enter_context(engine_of(small).connect())
        assert_try_again(small.guest().visits("/gallery"))


@on_postgresql
def test_a_database_that_is_away_gives_503(site, tmp_path):
    url = f"postgresql+psycopg://postgres@/gone?host={tmp_path}"
    away = Site(create_app(replace(site.app.config["SETTINGS"], database_url=url)))
    assert_try_again(away.guest().visits("/gallery"))


@on_postgresql
def test_a_writer_that_hangs_loses_its_locks(site):
    Party(site, 1)

    @transaction
    def hang(other):
        lock(db.session.scalars(select(Lobby)).one())
        eventually(
            lambda: other.execute("SELECT id FROM lobbies FOR UPDATE SKIP LOCKED").fetchone()
        )

    with bounds(site, IDLE_WRITER_SECONDS=0.2), site.app.app_context(), outsider(site) as other:
        with pytest.raises(DBAPIError) as raised:
            hang(other)
        assert waits.is_passing(raised.value)


@on_postgresql
def test_backups_and_migrations_have_no_bounds_and_a_reader_may_idle_for_long(site):
    def limits(connection):
        names = ("lock", "statement", "idle_in_transaction_session")
        return [connection.scalar(text(f"SHOW {name}_timeout")) for name in names]

    with engine.snapshot(site.app.config["SETTINGS"].database_url) as connection:
        assert limits(connection) == ["0", "0", "0"]
    with bounds(site, ROW_SECONDS=7, STATEMENT_SECONDS=8):
        with schema.changing(engine_of(site)) as connection:
            assert limits(connection) == ["0", "0", "0"]
        with engine_of(site).connect() as connection:
            assert limits(connection) == ["7s", "8s", "150s"]


def test_a_months_closing_outlasts_the_bound_on_statements(site, database, monkeypatch):
    def slowly(month, whole_table=ranking.whole_table):
        slow = COUNTING.format("WHERE i < 50000") if database == "sqlite" else "SELECT 1"
        db.session.execute(text(slow))
        if database == "postgresql":
            assert db.session.scalar(text("SHOW statement_timeout")) == "0"
        return whole_table(month)

    earn(site.member(), 8, 4000)
    site.advance(days=3)
    monkeypatch.setattr(ranking, "whole_table", slowly)
    with bounds(site, STATEMENT_SECONDS=0 if database == "sqlite" else FOR_EVER):
        site.advance(days=31)
    assert len(site.rows(ClosedMonth)) == 1


def test_a_row_that_was_cleared_away_before_its_lock_is_not_found(site):
    site.guest("Jo")
    with site.app.app_context():
        player = db.session.scalars(select(Player)).one()
        site.change(delete(Player))
        with pytest.raises(NotFound):
            transaction(lambda: lock(player).nickname)()


@on_sqlite
def test_the_wal_shrinks_once_a_long_reader_has_ended(site, monkeypatch, caplog):
    monkeypatch.setattr(engine, "LARGEST_WAL", 100_000)
    monkeypatch.setattr(sqlite_writers, "TRIM_SECONDS", 0)
    wal = Path(f"{engine_of(site).url.database}-wal")
    with outsider(site) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM players").fetchall()
        Party(site, 4)
        assert wal.stat().st_size > 200_000
    assert caplog.text.count("A long read keeps the database's WAL file") == 1
    site.beat()
    assert wal.stat().st_size == 0
