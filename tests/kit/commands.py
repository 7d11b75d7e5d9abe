"""The operator's commands, called in this process."""

import os
import shutil

from click.testing import CliRunner

from mnemosaic.cli import main
from mnemosaic.models import schema
from mnemosaic.models.engine import lone_engine


def mnemosaic(settings, *words, **variables):
    env = {name: None for name in os.environ if name.startswith("MNEMOSAIC_")}
    env |= {"MNEMOSAIC_DATABASE_URL": settings.database_url, **variables}
    arguments = [*map(str, words), "--data-dir", str(settings.data_dir)]
    return CliRunner().invoke(main, arguments, env=env, catch_exceptions=False)


def succeeds(settings, *words, **variables):
    result = mnemosaic(settings, *words, **variables)
    assert result.exit_code == 0, result.output
    return result.output


def fails(settings, *words, **variables):
    result = mnemosaic(settings, *words, **variables)
    assert result.exit_code == 1, result.output
    return result.output


def sql(settings, *statements):
    """Returns the rows of the last statement."""
    with schema.changing(lone_engine(settings.database_url)) as connection:
        for statement in statements:
            result = connection.exec_driver_sql(statement)
        return result.all() if result.returns_rows else None


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def install_next_release(monkeypatch, folder, *lines):
    """A release with one more migration, whose revision is `next`."""
    copy = shutil.copytree(schema.MIGRATIONS, folder / "migrations")
    (copy / "versions/next.py").write_text(
        "import sqlalchemy as sa\nfrom alembic import op\n"
        f"revision, down_revision = 'next', {schema.revisions()[-1]!r}\n"
        f"def upgrade(): {'; '.join(lines)}\n"
    )
    monkeypatch.setattr(schema, "MIGRATIONS", copy)
