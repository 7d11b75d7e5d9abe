import gzip
import json
import random
import re
import tracemalloc

import pytest

from mnemosaic.backups import archive
from mnemosaic.models import schema
from tests.kit.commands import fails, files_in, mnemosaic, sql, succeeds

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


@only_sqlite
def test_a_file_with_a_sound_checksum_and_unsound_contents_gets_one_line(backup, nowhere):
    good, deep = backup.read_bytes(), b"[" * 100_000
    for pattern, replacement, cause in [
        (rb'"secret_key":"\w+"', b'"secret_key":12345678901234567890', "secret key"),
        (rb'"secret_key":"\w+"', b'"secret_key":"short"', "secret key"),
        (rb'"made_at":"', b'"made_at":"the ', "damaged"),
        (rb'"revision":"\w+"', b'"revision":' + deep, "damaged"),
        (rb'"last_id":\w+', b'"last_id":"7"', "damaged"),
        (rb'"ada"', deep, "damaged"),
        (rb'"ada"', b"true", "table players"),
        (rb'("ada".*?"\d{4})-\d\d', rb"\1-13", "table players"),
        (rb'\n\[.*"ada".*', rb"\g<0>" * 600, "UNIQUE"),
    ]:
        backup.write_bytes(edited(good, pattern, replacement))
        (line,) = fails(nowhere, "restore", backup).splitlines()
        assert cause in line
    assert not nowhere.data_dir.exists()


@only_sqlite
def test_a_huge_line_is_refused_without_being_held(backup, nowhere, monkeypatch):
    monkeypatch.setattr(archive, "LONGEST_ROW", 3_000_000)
    before, after = gzip.decompress(backup.read_bytes()).split(b'"ada"', 1)
    for middle in (b'"%b"' % (b"a" * 30_000_000), b"[%b0]" % (b"[]," * 900_000)):
        backup.write_bytes(gzip.compress(before + middle + after, 1))
        tracemalloc.start()
        try:
            assert "far longer" in fails(nowhere, "restore", backup)
            assert tracemalloc.get_traced_memory()[1] < 25_000_000
        finally:
            tracemalloc.stop()


@only_sqlite
def test_long_rows_that_were_really_saved_are_restored(
    site, settings, nowhere, new_settings, tmp_path, monkeypatch
):
    site.member("ada")
    name, file = 'é"\\\n' * 500_000, tmp_path / "backup"
    sql(settings, f"UPDATE players SET password_hash = '{name}'")
    succeeds(settings, "backup", file)
    succeeds(nowhere, "restore", file)
    assert sql(nowhere, "SELECT password_hash FROM players") == [(name,)]

    monkeypatch.setattr(archive, "LONGEST_ROW", 2_000_000)
    sql(nowhere, "CREATE TABLE notes AS SELECT hex(zeroblob(3000000)) AS text")
    succeeds(nowhere, "backup", file)
    other = new_settings()
    assert "--longest-row" in fails(other, "restore", file, "--force")
    assert "left out: notes" in succeeds(other, "restore", file, "--force", "--longest-row", 5)


@only_sqlite
def test_a_key_that_is_too_short_is_not_saved(migrated, nowhere, tmp_path):
    (migrated.data_dir / "secret_key").write_text("short")
    assert "key is not in it" in succeeds(migrated, "backup", tmp_path / "backup")


ODD_VALUES = [None, True, -1, 2**70, 1e999, "", "a\nb", "\ud800", "2030-02-30", [[]], {"a": 1}]


def damaged_at_random(text, chance):
    lines = text.splitlines(keepends=True)
    number = chance.choice([n for n, line in enumerate(lines) if n == 0 or line[:1] == b"["])
    number -= number > 0 and chance.random() < 0.2  # Perhaps its heading.
    line, entry = lines[number], json.loads(lines[number])
    place = chance.choice(list(entry) if isinstance(entry, dict) else range(len(entry)))
    entry[place] = chance.choice(ODD_VALUES)
    changed, cut = json.dumps(entry, separators=(",", ":")).encode(), chance.randrange(len(line))
    flawed = line[:cut] + chance.randbytes(1) + line[cut + 1 :]
    lines[number] = chance.choice([*[changed + b"\n"] * 6, flawed, line[:cut], line * 2, b""])
    return gzip.compress(b"".join(lines))


@only_sqlite
def test_a_backup_damaged_at_random_is_restored_or_gets_one_line_and_changes_nothing(
    backup, migrated
):
    text, refused = gzip.decompress(backup.read_bytes()), 0
    for seed in range(12):
        before = files_in(migrated.data_dir)
        backup.write_bytes(damaged_at_random(text, random.Random(seed)))
        result = mnemosaic(migrated, "restore", backup, "--force")
        if result.exit_code:
            refused += 1
            assert len(result.output.splitlines()) == 1, seed
            assert files_in(migrated.data_dir) == before, seed
    assert refused > 6
