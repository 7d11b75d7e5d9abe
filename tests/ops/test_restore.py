import gzip
import re

import pytest

from mnemosaic.models import schema
from tests.kit.commands import fails, files_in, sql, succeeds

only_sqlite = pytest.mark.parametrize("database", ["sqlite"])
LOGINS = "SELECT login FROM players ORDER BY id"


@pytest.fixture
def backup(site, settings, tmp_path):
    site.member("ada")
    succeeds(settings, "backup", tmp_path / "backup")
    return tmp_path / "backup"


def edited(data, pattern, replacement):
    text, count = re.subn(pattern, replacement, gzip.decompress(data), count=1)
    assert count == 1
    return gzip.compress(text)


def flipped(data, position):
    return data[:position] + bytes([data[position] ^ 1]) + data[position + 1 :]


@only_sqlite
def test_a_bad_file_is_named_for_what_it_is_before_anything_is_touched(backup, nowhere):
    good = backup.read_bytes()
    for data, cause in [
        (b"", "not a Mnemosaic backup"),
        (b"SQLite format 3\0" + bytes(4000), "not a Mnemosaic backup"),
        (gzip.compress(b'{"some": "log"}\n'), "not a Mnemosaic backup"),
        (good[: len(good) // 2], "cut short"),
        (good[:-1], "cut short"),
        (edited(good, rb'\{"rows".*\n', b""), "cut short"),
        (gzip.compress(gzip.decompress(good), 0).replace(b'"ada"', b'"eda"'), "damaged"),
        (flipped(good, len(good) - 6), "damaged"),
        (edited(good, rb'\n\[.*"ada".*', b""), "damaged"),
        (good + good, "damaged"),
        (edited(good, rb'backup":1', b'backup":2'), "newer Mnemosaic"),
        (edited(good, rb'"revision":"', b'"revision":"9'), "newer Mnemosaic"),
    ]:
        backup.write_bytes(data)
        assert cause in fails(nowhere, "restore", backup, "--force")
    assert "There is no file" in fails(nowhere, "restore", backup.with_name("missing"))
    assert not nowhere.data_dir.exists()


def test_a_site_is_overwritten_only_by_force_all_or_nothing_and_a_copy_is_kept(
    backup, settings, migrated, nowhere
):
    sql(migrated, "INSERT INTO codes VALUES ('KWTPZH', 'chain')")
    before = files_in(migrated.data_dir)
    assert "--force" in fails(migrated, "restore", backup)
    assert files_in(migrated.data_dir) == before

    orphans = backup.with_name("orphans")
    orphans.write_bytes(edited(backup.read_bytes(), rb'\[\d+(,"ada")', rb"[999999\1"))
    assert "Nothing was restored" in fails(migrated, "restore", orphans, "--force")
    assert sql(migrated, "SELECT letters FROM codes") == [("KWTPZH",)]
    assert (migrated.data_dir / "secret_key").read_text() == migrated.secret_key

    kept = re.search(r"kept in (.*)", succeeds(migrated, "restore", backup, "--force"))[1]
    assert sql(migrated, LOGINS) == [("ada",)]
    assert sql(migrated, "SELECT letters FROM codes") == []
    assert (migrated.data_dir / "secret_key").read_text() == settings.secret_key
    succeeds(nowhere, "restore", kept)
    assert sql(nowhere, "SELECT letters FROM codes") == [("KWTPZH",)]


@only_sqlite
@pytest.mark.parametrize("sound_bytes", [0, 40_000])
def test_a_damaged_database_is_found_by_the_doctor_and_set_aside(backup, migrated, sound_bytes):
    file = migrated.data_dir / "mnemosaic.sqlite3"
    wreck = file.read_bytes()[:sound_bytes].ljust(file.stat().st_size, b"x")
    file.write_bytes(wreck)
    assert "is damaged" in fails(migrated, "doctor")
    assert "--force" in fails(migrated, "restore", backup)
    succeeds(migrated, "restore", backup, "--force")
    assert sql(migrated, LOGINS) == [("ada",)]
    assert wreck in files_in(migrated.data_dir).values()


@only_sqlite
def test_not_even_force_overwrites_the_database_of_something_else(backup, new_settings):
    other = new_settings()
    sql(other, "CREATE TABLE recipes (name TEXT)")
    assert "is not Mnemosaic's" in fails(other, "restore", backup, "--force")
    assert sql(other, "SELECT count(*) FROM recipes") == [(0,)]


@only_sqlite
def test_another_key_is_overwritten_only_by_force(backup, new_settings):
    assert "another key" in fails(new_settings(), "restore", backup)


@only_sqlite
def test_a_table_that_the_operator_added_does_not_stop_a_restore(migrated, nowhere, tmp_path):
    sql(migrated, "CREATE TABLE notes (text TEXT)", "INSERT INTO notes VALUES ('mine')")
    succeeds(migrated, "backup", tmp_path / "backup")
    assert "left out: notes" in succeeds(nowhere, "restore", tmp_path / "backup")
    assert sql(nowhere, "SELECT * FROM alembic_version") == [(schema.revisions()[-1],)]
