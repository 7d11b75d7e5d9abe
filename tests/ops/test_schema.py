import subprocess

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from bench.kit.server import MNEMOSAIC, clean_env
from mnemosaic.models import schema
from mnemosaic.models.base import db


def test_the_migrations_build_exactly_the_models(site):
    with site.app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), db.metadata) == []


def test_processes_that_start_together_migrate_once(new_settings):
    settings = new_settings()
    env = clean_env(MNEMOSAIC_DATABASE_URL=settings.database_url)
    command = [MNEMOSAIC, "migrate", "--data-dir", settings.data_dir]
    processes = [subprocess.Popen(command, env=env) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]


def test_file_names_give_the_revisions_in_alembics_order():
    scripts = ScriptDirectory(schema.MIGRATIONS).walk_revisions()
    assert schema.revisions() == [script.revision for script in scripts][::-1]
