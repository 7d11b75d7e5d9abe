import errno
import gzip
import os

import pytest
from sqlalchemy import delete, select

from mnemosaic.app import create_app
from mnemosaic.backups import archive, counters
from mnemosaic.config import load_settings
from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Seat
from tests.kit.commands import fails, files_in, sql, succeeds
from tests.kit.locks import outsider
from tests.kit.matches import Table
from tests.kit.party import Party, standings

only_sqlite = pytest.mark.parametrize("database", ["sqlite"])


def contents(app):
    with app.app_context():
        return {
            table.name: db.session.execute(select(table).order_by(*table.primary_key)).all()
            for table in db.metadata.sorted_tables
        }


@pytest.mark.parametrize(
    ("database", "target"),
    [("sqlite", "postgresql"), ("postgresql", "sqlite")],
)
def test_a_room_backed_up_in_play_is_finished_in_an_empty_folder_on_either_database(
    site, settings, target, request, tmp_path
):
    site.member("ada").renames("Zoë 👩‍👩‍👧")
    match = Table(site, people=1).launch()
    party = Party(site, 3).launch()
    party.play_round()
    party.start_round()
    party.host.sends(party.host.seen)
    site.guest().creates_room()
    last_seat = site.rows(Seat)[-1].id
    site.change(delete(Seat).where(Seat.id == last_seat))
    site.beat()
    succeeds(settings, "backup", tmp_path / "backup")

    env = {}
    if target == "postgresql":
        env["MNEMOSAIC_DATABASE_URL"] = request.getfixturevalue("postgresql").new_database()
    succeeds(load_settings(tmp_path / "new", env, create=False), "restore", tmp_path / "backup")
    moved = load_settings(tmp_path / "new", env)
    before, site.app = contents(site.app), create_app(moved)
    assert contents(site.app) == before
    if target == "sqlite":
        assert sql(moved, "PRAGMA integrity_check") == [("ok",)]
    assert (moved.data_dir / "secret_key").stat().st_mode & 0o777 == 0o600

    site.go_down(hours=3)
    for person in party.people + match.people:
        person.client.application = site.app
    for person in party.people[1:]:
        assert person.visits(party.url).heading == "Rebuild it"
        person.sends(person.seen, after=1)
    assert [points for _, _, points in standings(party.play_out(rounds=1))] == [1000] * 3
    assert match.host.visits(match.url).status == 200
    site.guest().creates_room()
    assert site.rows(Seat)[-1].id == last_seat + 1


def test_a_backup_is_of_one_moment_and_holds_up_no_player(site, settings, tmp_path, monkeypatch):
    site.member("ada")
    last_id = counters.last_id

    def sign_up_midway(connection, table):
        if table.name == "movements":
            site.member("bob")
        return last_id(connection, table)

    monkeypatch.setattr(counters, "last_id", sign_up_midway)
    succeeds(settings, "backup", tmp_path / "backup")
    saved = gzip.decompress((tmp_path / "backup").read_bytes())
    assert (b'"ada"' in saved, b'"bob"' in saved) == (True, False)
    assert sql(settings, "SELECT count(login) FROM players") == [(2,)]


@only_sqlite
def test_a_backup_is_private_and_replaces_nothing_but_a_backup(settings, tmp_path):
    for _ in range(2):
        succeeds(settings, "backup", tmp_path / "backup")
    assert (tmp_path / "backup").stat().st_mode & 0o777 == 0o600
    assert "is not a backup" in fails(settings, "backup", settings.data_dir / "secret_key")
    assert "is not a backup" in fails(settings, "backup", tmp_path)
    assert "No such file" in fails(settings, "backup", tmp_path / "missing/backup")


@only_sqlite
def test_a_full_disk_leaves_the_last_backup_as_it_was(site, settings, tmp_path, monkeypatch):
    def no_space(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    succeeds(settings, "backup", tmp_path / "backup")
    before = files_in(tmp_path)
    site.member()
    monkeypatch.setattr(os, "fsync", no_space)
    assert "No space left" in fails(settings, "backup", tmp_path / "backup")
    assert files_in(tmp_path) == before


@only_sqlite
def test_a_backup_that_does_not_read_back_is_not_kept(settings, tmp_path, monkeypatch):
    line = archive._line
    monkeypatch.setattr(archive, "_line", lambda value: line(value).replace(b"rows", b"r0ws"))
    assert "damaged" in fails(settings, "backup", tmp_path / "backup")
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


def test_a_backup_of_the_wrong_folder_creates_nothing(nowhere, tmp_path):
    assert "There is no database" in fails(nowhere, "backup", tmp_path / "backup")
    assert list(tmp_path.iterdir()) == []


@only_sqlite
def test_a_key_from_the_environment_is_left_out_and_both_commands_say_so(
    settings, nowhere, tmp_path
):
    file, key = tmp_path / "backup", "kept somewhere safer"
    assert "key is not in it" in succeeds(settings, "backup", file, MNEMOSAIC_SECRET_KEY=key)
    assert key.encode() not in gzip.decompress(file.read_bytes())
    assert "holds no secret key" in succeeds(nowhere, "restore", file)


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_backup_holds_no_snapshot_while_it_is_read_back(site, settings, tmp_path, monkeypatch):
    def verify(path, verify=archive.verify):
        with outsider(site) as other:
            other.execute("PRAGMA busy_timeout=0")
            assert other.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone() == (0, 0, 0)
        return verify(path)

    site.guest("Jo")
    monkeypatch.setattr(archive, "verify", verify)
    succeeds(settings, "backup", tmp_path / "site.backup")
