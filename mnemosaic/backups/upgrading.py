"""Bringing the database up to date, with a way back."""

import sys
from contextlib import suppress

from mnemosaic.backups import saving
from mnemosaic.config import Settings, SetupError
from mnemosaic.models import schema
from mnemosaic.models.engine import lone_engine, naming_faults, place, snapshot


def upgrade(settings: Settings) -> None:
    """Of several processes that start together, one does it and the others wait."""
    url, known = settings.database_url, schema.revisions()
    # Mostly there is nothing to do, and then a lock that is stuck must not keep us from starting.
    with suppress(SetupError), snapshot(url) as connection:
        if schema.revision_of(connection) == known[-1]:
            return
    with naming_faults(url), schema.changing(lone_engine(url)) as connection:
        revision = schema.revision_of(connection)
        if revision == known[-1]:
            return
        if revision in known:
            _back_up(settings, f"before-migrating-from-{revision}.backup")
        elif revision is not None:
            raise SetupError(
                f"The database at {place(url)} is from a newer Mnemosaic (revision {revision}, "
                f"and this release knows up to {known[-1]}). Install that release again, or "
                f"restore the backup that it left in {settings.data_dir / saving.FOLDER}."
            )
        schema.migrate(connection)


def _back_up(settings: Settings, name: str) -> None:
    """The name holds no time, so a migration that fails at every restart cannot fill the disk."""
    try:
        path = saving.safety_folder(settings) / name
        saving.save(settings, path)
    except SetupError as error:
        raise SetupError(f"The database is not migrated without a backup. {error}") from error
    print(f"Migrating the database. It is backed up in {path}", file=sys.stderr)
