"""Records, and how they share a transaction with the ORM."""

import os
import socket
from datetime import UTC, datetime, timedelta, timezone

import pytest
from sqlalchemy import inspect, select, update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm.exc import StaleDataError

from mnemosaic.models import driver, records
from mnemosaic.models.base import Base, Record, UtcDateTime, db
from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.models.queries import Query
from mnemosaic.models.turns import Turn
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.rules.mosaic.variants import VARIANTS
from mnemosaic.services import players
from mnemosaic.services.lobbies import snapshots, stamps
from mnemosaic.services.modes.training import start
from mnemosaic.services.transaction import lock, transaction
from mnemosaic.services.turns import claims, play
from mnemosaic.services.turns.mode import MODES, Mode
from tests.kit.party import Party


@pytest.fixture
def ann(site):
    site.guest("Ann")
    with site.app.app_context():
        yield Query(PlayerRecord, lambda players: players).first()


def nickname(site):
    return site.rows(Player)[0].nickname


def test_every_record_holds_what_the_orm_reads(site):
    Party(site, 2, houses=1).launch().play_round()
    site.beat()
    site.chooses(site_name="Class 4B")
    kinds = [kind for kind in Record.__subclasses__() if not issubclass(kind, Base)]
    assert len(kinds) == 10
    with site.app.app_context():
        for kind in kinds:
            rows = db.session.scalars(select(kind.shape().model)).all()
            read = {records.name_of(each): vars(each) for each in Query(kind, lambda q: q).all()}
            assert rows
            assert read == {
                inspect(row).key: {name: getattr(row, name) for name in kind.shape().columns}
                for row in rows
            }


@pytest.mark.parametrize("microsecond", [0, 50, 999_999])
def test_a_moment_is_stored_on_sqlite_as_sqlalchemy_stores_it(microsecond):
    moment = datetime(2030, 1, 1, 0, 30, 5, microsecond, timezone(timedelta(hours=2)))
    dialect, in_utc = sqlite.dialect(), moment.astimezone(UTC).replace(tzinfo=None)
    own = UtcDateTime().bind_processor(dialect)
    assert (own(moment), own(None)) == (sqlite.DATETIME().bind_processor(dialect)(in_utc), None)


def test_a_record_cannot_be_set_or_locked_outside_a_use_case(ann):
    with pytest.raises(AttributeError):
        ann.nickname = "Bo"
    with pytest.raises(RuntimeError):
        lock(ann)


def test_each_kind_sees_what_the_other_has_written(site, ann):
    @transaction
    def take_turns():
        row = records.tracked(Player, lock(ann))
        records.write(ann, nickname="Bo")
        row.nickname += " Cy"
        records.write(ann, nickname=lock(ann).nickname + " Di")

    take_turns()
    assert nickname(site) == "Bo Cy Di"


def test_the_orms_row_is_written_at_once_too_and_one_that_is_not_stored_is_refused(site, ann):
    @transaction
    def rename():
        records.write(row := records.tracked(Player, lock(ann)), nickname="Bo")
        stored = driver.run(db.lease.connection, "SELECT nickname FROM players", has_rows=True)
        assert stored == [("Bo",)]
        assert not inspect(row).expired_attributes
        row.nickname += " Cy"
        with pytest.raises(AssertionError, match="not yet stored"):
            records.write(Player(), nickname="Di")

    rename()
    assert nickname(site) == "Bo Cy"


def test_a_second_attempt_writes_again_what_the_first_one_lost(site, ann):
    faults = [StaleDataError()]

    @transaction
    def rename():
        records.write(lock(ann), nickname="Bo")
        if faults:
            raise faults.pop()

    rename()
    assert nickname(site) == "Bo"


def test_a_statement_fails_as_the_orm_does_and_names_no_value(site, ann):
    with pytest.raises(IntegrityError) as caught:
        transaction(lambda: records.write(lock(ann), nickname="Secret", credits=-1))()
    assert "Secret" not in caught.value.statement + str(caught.value.params)
    assert nickname(site) == "Ann"


def test_a_rollback_undoes_a_write_made_outside_a_use_case(site, ann):
    for write in (
        lambda: records.write(ann, nickname="Bo"),
        lambda: db.session.execute(update(Player).values(nickname="Cy")),
    ):
        write()
        db.session.rollback()
        assert nickname(site) == "Ann"


def test_a_lobby_is_read_once_for_a_page_and_again_after_a_use_case(site):
    Party(site, 3).launch()
    (lobby,) = site.rows(Lobby)
    with site.app.app_context():
        before = snapshots.of(lobby)
        site.change(update(Turn).values(draft_number=9))
        assert snapshots.of(before) is before
        assert db.session.scalar(select(Turn.draft_number)) == 0
        transaction(stamps.touch)(before)
        assert snapshots.of(before).stamp == before.stamp + 1


@pytest.mark.parametrize("database", ["postgresql"])
@pytest.mark.parametrize("uses_the_orm", [False, True])
def test_a_connection_that_is_lost_after_its_last_read_spoils_no_answer(site, ann, uses_the_orm):
    db.lease.begin()
    assert (db.session.get(Player, ann.id) if uses_the_orm else ann).nickname == "Ann"
    with socket.socket(fileno=os.dup(db.lease.connection.connection.fileno())) as line:
        line.shutdown(socket.SHUT_RDWR)
    db.end_lease()
    assert records.get_one(PlayerRecord, ann.id).nickname == "Ann"


def test_a_plain_modes_functions_may_change_the_turn(site, monkeypatch):
    def turn_ended(turn):
        turn.points = 7

    training = MODES["training"]
    own = Mode("training", True, training.lock, turn_ended, training.setting, training.sequel)
    monkeypatch.setitem(MODES, "training", own)
    with site.app.app_context():
        guest = players.welcome_guest("browser").player
        claim = claims.Claim(start(guest, LEVELS[1], VARIANTS["standard"]).id, guest.id)
        play.ready(claim, "nonce")
        sent, _ = play.send(claim, {"grid": str(claims.read(claim).prompt)})
        assert (sent.points, claims.read(claim).points) == (7, 7)


def test_any_modes_draft_needs_no_orm_and_its_turn_is_read_as_it_now_stands(site):
    with site.app.app_context():
        guest = players.welcome_guest("browser").player
        claim = claims.Claim(start(guest, LEVELS[1], VARIANTS["standard"]).id, guest.id)
        play.ready(claim, "nonce")
    with site.app.app_context():
        play.save_draft(claim, {"grid": str(claims.read(claim).prompt)})
        assert db.lease.session is None
        play.skip(claim)
        site.change(update(Turn).values(draft_number=9))
        assert claims.read(claim).draft_number == 9
