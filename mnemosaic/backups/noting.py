"""Noting in the database when it was last backed up, for the admins' first page."""

from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection, delete, insert, inspect

from mnemosaic.backups import archive, saving
from mnemosaic.config import Settings, SetupError
from mnemosaic.models import waits
from mnemosaic.models.activity import LastBackup
from mnemosaic.models.engine import WRITES, Durability, lone_engine, naming_faults


def save_and_note(settings: Settings, path: Path) -> str:
    """For a backup that was asked for, and not the copy made before a migration or a restore."""
    report, url = saving.save(settings, path), settings.database_url
    writer = lone_engine(url).execution_options(**{WRITES: Durability.SYNCED})
    try:
        with archive.reading(path) as (header, _), naming_faults(url), writer.begin() as connection:
            if connection.dialect.name != "sqlite":
                connection.exec_driver_sql(f"SET LOCAL {waits.setting('lock', waits.ROW_SECONDS)}")
            note(connection, header)
    except (SetupError, OSError) as error:  # The backup is good, and may be needed all the more.
        return f"{report} /admin will not know of it. {error}"
    return report


def note(connection: Connection, header: archive.Header) -> None:
    """A file cannot hold the note of itself, so a restore makes that note too."""
    if inspect(connection).has_table(LastBackup.__tablename__):  # It may not be migrated yet.
        made_at = datetime.fromisoformat(header.made_at)
        connection.execute(delete(LastBackup))
        connection.execute(insert(LastBackup).values(id=1, made_at=made_at))
