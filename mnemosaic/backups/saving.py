"""`mnemosaic backup`: one snapshot of the database, and the key that signs the cookies."""

from collections.abc import Generator
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection

from mnemosaic import clock
from mnemosaic.backups import archive, tables
from mnemosaic.config import KEY_FILE, Settings, SetupError, read_key
from mnemosaic.models import schema
from mnemosaic.models.engine import place, snapshot

FOLDER = "backups"
"""In the data folder, for the copies that a migration or a restore makes unasked."""


def save(settings: Settings, path: Path) -> str:
    """Returns what to tell the operator."""
    try:
        if path.exists() and not _may_replace(path):
            raise SetupError(f"{path} exists and is not a backup. Name another file.")
        with snapshot(settings.database_url) as connection:
            revision = schema.revision_of(connection)
            if revision is None:
                raise SetupError(f"The database at {place(settings.database_url)} holds no site.")
            made_at = clock.now().isoformat(timespec="seconds")
            header = archive.Header(made_at, revision, _key_to_keep(settings))
            with closing(_dump_and_let_go(connection)) as entries:
                rows = archive.write(path, header, entries)
    except OSError as error:
        raise SetupError(f"Cannot write the backup {path} ({error.strerror}).") from error
    report = f"Saved {rows:,} rows in {path}, and read them back."
    if header.secret_key is None:
        report += " The secret key is not in it: keep MNEMOSAIC_SECRET_KEY safe yourself."
    return report


def safety_folder(settings: Settings) -> Path:
    folder = settings.data_dir / FOLDER
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise SetupError(f"Cannot make the folder {folder} ({error.strerror}).") from error
    return folder


def stored_key(settings: Settings) -> str | None:
    file = settings.data_dir / KEY_FILE
    return read_key(file) if file.exists() else None


def _dump_and_let_go(
    connection: Connection,
) -> Generator[archive.Heading | archive.Row, None, None]:
    """SQLite's WAL grows while a snapshot is held, and reading the file back needs none."""
    yield from tables.dump(connection)
    connection.rollback()


def _key_to_keep(settings: Settings) -> str | None:
    """A key from the environment is the operator's to keep, and may be kept apart on purpose."""
    key = settings.secret_key
    return key if key == stored_key(settings) and archive.is_key(key) else None


def _may_replace(path: Path) -> bool:
    """A slip of the hand must not put a backup in the place of, say, the database."""
    return path.is_file() and (path.stat().st_size == 0 or archive.is_backup(path))
