import pytest

from mnemosaic.app import create_app
from mnemosaic.config import load_settings
from mnemosaic.models import engine
from tests.kit.admins import make_admin
from tests.kit.commands import fails, sql, succeeds
from tests.kit.locks import outsider


def last_backup(admin):
    return next(line for line in admin.visits("/admin").texts(".status li") if "backup" in line)


def test_admins_see_the_last_backup_that_worked_and_after_a_restore_that_one(
    site, settings, nowhere, tmp_path
):
    admin = make_admin(site.member("root"))
    fails(settings, "backup", tmp_path / "missing/backup")
    assert "none is known" in last_backup(admin)
    succeeds(settings, "backup", tmp_path / "backup")
    site.advance(days=3)
    assert "3 days ago" in last_backup(admin)
    succeeds(settings, "backup", tmp_path / "backup")
    site.advance(hours=1)
    assert "Thu 7 Mar, 09:00" in last_backup(admin)
    succeeds(nowhere, "restore", tmp_path / "backup")
    admin.client.application = create_app(load_settings(nowhere.data_dir, {}))
    assert "Thu 7 Mar, 09:00" in last_backup(admin)


@pytest.mark.parametrize("database", ["sqlite"])
def test_a_database_that_takes_no_note_is_still_backed_up(
    site, settings, migrated, tmp_path, monkeypatch
):
    monkeypatch.setattr(engine, "SQLITE_WAIT_SECONDS", 0)
    with outsider(site) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "/admin will not know" in succeeds(settings, "backup", tmp_path / "backup")
    sql(migrated, "DROP TABLE last_backup")
    assert succeeds(migrated, "backup", tmp_path / "backup").endswith("read them back.\n")
