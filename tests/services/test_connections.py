"""Leased connections, and those that wait outside the pool for the next request."""

import pytest
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from mnemosaic.models import driver, records, spare_connections
from mnemosaic.models.base import db
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.models.queries import Query
from mnemosaic.models.statements import Statement, is_among
from mnemosaic.services import stuck_locks
from mnemosaic.services.transaction import transaction
from tests.kit.locks import engine_of, outsider

EVERYONE = Query(PlayerRecord, lambda players: players.order_by(Player.id))


@pytest.fixture
def engine(site):
    site.guest("Ann")
    spare_connections.close_all(engine := engine_of(site))
    return engine


def test_the_next_request_gets_the_same_connection_and_nothing_that_was_left_on_it(site, engine):
    with site.app.app_context():
        records.write(EVERYONE.first(), nickname="Bo")
        first = db.lease.connection
    with site.app.app_context():
        assert db.lease.connection is first
        assert not driver.is_in_a_transaction(first)
        assert EVERYONE.first().nickname == "Ann"


def test_only_a_few_connections_stay_out_of_the_pool_and_none_once_it_is_disposed(engine):
    taken = [spare_connections.take(engine) for _ in range(spare_connections.MOST + 2)]
    assert len(set(taken)) == len(taken)
    for connection in taken:
        spare_connections.give_back(connection)
    assert engine.pool.checkedout() == spare_connections.MOST
    engine.dispose()
    assert all(connection.closed for connection in taken)


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_spare_connection_that_the_server_has_ended_fails_no_request(site, engine):
    with site.app.app_context():
        ((backend,),) = driver.run(db.lease.connection, "SELECT pg_backend_pid()", has_rows=True)
    with outsider(site) as connection:
        connection.execute("SELECT pg_terminate_backend(%s, 30000)", [backend])
    with site.app.app_context():
        assert EVERYONE.first().nickname == "Ann"


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_commit_that_fails_leaves_neither_its_writes_nor_its_lock(site, engine):
    @transaction
    def rename_and_break_a_key():
        driver.run(db.lease.connection, "PRAGMA defer_foreign_keys=ON")
        records.write(EVERYONE.first(), nickname="Bo")
        driver.run(db.lease.connection, "UPDATE devices SET player_id = -1")

    with site.app.app_context():
        with pytest.raises(IntegrityError):
            rename_and_break_a_key()
        assert EVERYONE.first().nickname == "Ann"
        with outsider(site) as connection:
            connection.execute("BEGIN IMMEDIATE")


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_connection_that_is_hung_up_behind_a_stuck_lock_hides_no_fault(site, monkeypatch):
    @transaction
    def hang_up():
        db.lease.connection.invalidate()
        raise KeyError

    monkeypatch.setattr(stuck_locks, "is_stuck", lambda key: True)
    with site.app.app_context(), pytest.raises(KeyError):
        hang_up()


def test_a_statement_takes_a_list_of_ids_of_any_length(site):
    for name in ("Ann", "Bo", "Cy"):
        site.guest(name)
    named = Statement(lambda: select(Player.nickname).where(is_among(Player.id, "ids")))
    with site.app.app_context():
        ann, _, cy = (player.id for player in EVERYONE.all())
        assert named(ids=[]) == []
        assert named(ids=[None, cy]) == [["Cy"]]
        assert sorted(named(ids=[cy, ann, *range(10**6, 10**6 + 40_000)])) == [["Ann"], ["Cy"]]
