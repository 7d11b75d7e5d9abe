import pytest
from sqlalchemy.exc import DBAPIError

from tests.kit.commands import fails, install_next_release, sql, succeeds

only_sqlite = pytest.mark.parametrize("database", ["sqlite"])
A_CODE = "INSERT INTO codes VALUES ('KWTPZH', 'chain')"
RENAME = "op.execute('ALTER TABLE codes RENAME COLUMN kind TO sort')"
ODD_TABLE = (
    "op.create_table('order', sa.Column('id', sa.Integer, primary_key=True), "
    "sa.Column('next_id', sa.ForeignKey('order.id')), sa.Column('day', sa.Date), "
    "sa.Column('share', sa.Double), sa.Column('picture', sa.LargeBinary), "
    "sa.Column('extra', sa.JSON))"
)


def test_a_migration_is_backed_up_first_and_can_be_rolled_back(migrated, monkeypatch, tmp_path):
    sql(migrated, A_CODE)
    assert not (migrated.data_dir / "backups").exists()
    with monkeypatch.context() as patch:
        install_next_release(patch, tmp_path, RENAME, ODD_TABLE)
        assert "Restart the site, which backs it up" in fails(migrated, "doctor")
        succeeds(migrated, "backup", tmp_path / "backup")
        assert sql(migrated, "SELECT kind FROM codes") == [("chain",)]
        assert "It is backed up in" in succeeds(migrated, "migrate")
        assert succeeds(migrated, "migrate") == ""
        assert sql(migrated, "SELECT sort FROM codes") == [("chain",)]

    for command in ("migrate", "doctor"):
        assert "from a newer Mnemosaic" in fails(migrated, command)
    (backup,) = (migrated.data_dir / "backups").iterdir()
    succeeds(migrated, "restore", backup, "--force")
    assert sql(migrated, "SELECT kind FROM codes") == [("chain",)]
    with pytest.raises(DBAPIError):
        sql(migrated, 'SELECT * FROM "order"')


@pytest.mark.parametrize("database", ["postgresql"])
def test_an_older_backup_is_migrated_and_new_tables_are_saved_unasked(
    migrated, new_settings, nowhere, monkeypatch, tmp_path
):
    sql(migrated, A_CODE)
    succeeds(migrated, "backup", tmp_path / "old")
    install_next_release(monkeypatch, tmp_path, RENAME, ODD_TABLE)
    newer = new_settings()
    succeeds(newer, "restore", tmp_path / "old", "--force")
    assert sql(newer, "SELECT sort FROM codes") == [("chain",)]

    rows = [
        (1, 2, "2030-03-04", 0.123456789012345, b"\0\xff", "null"),
        (2, 1, None, None, None, None),
    ]
    sql(
        newer,
        r"""INSERT INTO "order" VALUES (1, 2, '2030-03-04', 0.123456789012345, '\x00ff', 'null'),
        (2, 1, NULL, NULL, NULL, NULL)""",
    )
    succeeds(newer, "backup", tmp_path / "new")
    succeeds(nowhere, "restore", tmp_path / "new")
    assert sql(nowhere, 'SELECT * FROM "order" ORDER BY id') == rows


@only_sqlite
def test_nothing_is_migrated_when_the_backup_fails(migrated, monkeypatch, tmp_path):
    install_next_release(monkeypatch, tmp_path, RENAME)
    (migrated.data_dir / "backups").touch()
    assert "not migrated without a backup" in fails(migrated, "migrate")
    assert sql(migrated, "SELECT kind FROM codes") == []
