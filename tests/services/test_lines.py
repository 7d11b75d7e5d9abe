"""Lines to the database, and those that wait outside the pool for the next request."""

import pytest
from sqlalchemy import select

from mnemosaic.models import records, spare_lines
from mnemosaic.models.base import db
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.models.queries import Query
from mnemosaic.models.statements import Statement, is_among
from tests.kit.locks import engine_of, outsider

EVERYONE = Query(PlayerRecord, lambda players: players.order_by(Player.id))


@pytest.fixture
def engine(site):
    site.guest("Ann")
    spare_lines.close_all(engine := engine_of(site))
    return engine


def test_the_next_request_gets_the_same_line_and_nothing_that_was_left_on_it(site, engine):
    with site.app.app_context():
        records.write(EVERYONE.first(), nickname="Bo")
        first = db.lease.line
    with site.app.app_context():
        assert db.lease.line is first
        assert not first.is_in_transaction
        assert EVERYONE.first().nickname == "Ann"


def test_only_a_few_lines_stay_out_of_the_pool_and_none_once_it_is_disposed(engine):
    lines = [spare_lines.take(engine) for _ in range(spare_lines.MOST + 2)]
    assert len(set(lines)) == len(lines)
    for line in lines:
        spare_lines.give_back(line)
    assert engine.pool.checkedout() == spare_lines.MOST
    engine.dispose()
    assert all(line.connection.closed for line in lines)


@pytest.mark.parametrize("database", ["postgresql"])
def test_a_spare_line_that_the_server_has_ended_fails_no_request(site, engine):
    with site.app.app_context():
        ((backend,),) = db.lease.line.run("SELECT pg_backend_pid()", has_rows=True)
    with outsider(site) as connection:
        connection.execute("SELECT pg_terminate_backend(%s, 30000)", [backend])
    with site.app.app_context():
        assert EVERYONE.first().nickname == "Ann"


def test_a_statement_takes_a_list_of_ids_of_any_length(site):
    for name in ("Ann", "Bo", "Cy"):
        site.guest(name)
    named = Statement(lambda: select(Player.nickname).where(is_among(Player.id, "ids")))
    with site.app.app_context():
        ann, _, cy = (player.id for player in EVERYONE.all())
        assert named(ids=[]) == []
        assert named(ids=[None, cy]) == [["Cy"]]
        assert sorted(named(ids=[cy, ann, *range(10**6, 10**6 + 40_000)])) == [["Ann"], ["Cy"]]
