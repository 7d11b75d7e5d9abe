"""`mnemosaic restore`: every check first, then one transaction."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine, inspect
from sqlalchemy.exc import DBAPIError, OperationalError

from mnemosaic import clock, roles
from mnemosaic.backups import archive, noting, saving, tables
from mnemosaic.config import KEY_FILE, SHORTEST_SECRET, Settings, SetupError
from mnemosaic.models import inspection, schema
from mnemosaic.models.engine import lone_engine, naming_faults, place, snapshot, sqlite_file

Tell = Callable[[str], None]

RUNNING = "The site is running. Stop it, and every worker, before you restore."


def restore(
    settings: Settings, path: Path, *, force: bool, tell: Tell, longest_row: int | None = None
) -> None:
    try:
        header, rows = _check_file(path, longest_row)
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        with roles.alone_in(settings.data_dir) as is_alone:
            if not is_alone:
                raise SetupError(RUNNING)
            _make_way(settings, header, force, tell)
            with _replacing_key(settings, header.secret_key, tell):
                _replace_database(settings.database_url, path, longest_row, tell)
    except OSError as error:
        raise SetupError(f"Cannot use {error.filename or path} ({error.strerror}).") from error
    except MemoryError:
        raise SetupError(f"Nothing was restored. There is too little memory for {path}.") from None
    tell(f"Restored {rows:,} rows, as of {header.made_at}, to {place(settings.database_url)}")


def _check_file(path: Path, longest_row: int | None) -> tuple[archive.Header, int]:
    if not path.is_file():  # A pipe will not do: it is read more than once.
        raise SetupError(f"There is no file at {path}.")
    with archive.reading(path) as (header, _):
        if header.revision not in schema.revisions():
            raise SetupError(
                f"{path} is from a newer Mnemosaic (revision {header.revision}). Upgrade first."
            )
    if header.secret_key is not None and not archive.is_key(header.secret_key):
        raise SetupError(
            f"{path} is damaged: its secret key is not a text of at least {SHORTEST_SECRET} "
            "characters. Use another copy."
        )
    _rehearse(path, longest_row)
    return archive.verify(path)


def _rehearse(path: Path, longest_row: int | None) -> None:
    """Restore into a scratch database, which meets every flaw that the real one would."""
    # With an empty name, SQLite uses a private temporary file that not even a crash leaves behind.
    scratch = create_engine("sqlite://", creator=lambda: sqlite3.connect(""), poolclass=NullPool)
    try:
        with scratch.connect() as connection:
            _load(connection, path, longest_row)
    except SetupError as error:
        raise SetupError(f"Nothing was restored. {error}") from error
    except DBAPIError as error:
        if isinstance(error, OperationalError) and _lacks_room(error):
            return  # A restore must not fail for this, and is still all or nothing.
        raise SetupError(
            f"Nothing was restored. {path} is damaged ({error.orig}). Use another copy."
        ) from error


def _lacks_room(error: OperationalError) -> bool:
    name: str = getattr(error.orig, "sqlite_errorname", "")
    return name.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_CANTOPEN"))


def _load(connection: Connection, path: Path, longest_row: int | None) -> list[str]:
    """Returns the tables that were left out."""
    with archive.reading(path, longest_row) as (header, entries):
        schema.migrate(connection, to=header.revision)
        left_out = tables.load(connection, entries)
    schema.migrate(connection)
    noting.note(connection, header)
    return left_out


def _make_way(settings: Settings, header: archive.Header, force: bool, tell: Tell) -> None:
    """Refuse, or keep a copy of what is about to be replaced."""
    url, file = settings.database_url, sqlite_file(settings.database_url)
    is_damaged = inspection.damage(url) is not None
    is_occupied = is_damaged or _holds_a_site(url)
    has_other_key = header.secret_key and saving.stored_key(settings) not in (
        None,
        header.secret_key,
    )
    if is_occupied and not force:
        raise SetupError(f"There is already a database at {place(url)}. --force overwrites it.")
    if has_other_key and not force:
        raise SetupError(f"{settings.data_dir} already has another key. --force overwrites it.")
    if not is_occupied:
        return
    stem = saving.safety_folder(settings) / f"before-restoring-{clock.now():%Y%m%d-%H%M%S-%f}"
    if file and is_damaged:
        # Beside the database, which may be on another disk than the data folder.
        kept = f"{file}.{stem.name}"
        for suffix in ("-wal", "-shm", ""):
            if (part := Path(f"{file}{suffix}")).exists():
                part.rename(f"{kept}{suffix}")
    else:
        kept = f"{stem}.backup"
        saving.save(settings, Path(kept))
    tell(f"The database that was there is kept in {kept}")


def _holds_a_site(url: str) -> bool:
    if (file := sqlite_file(url)) and not (file.exists() and file.stat().st_size):
        return False
    with snapshot(url) as connection:
        if inspection.connected_roles(connection):
            raise SetupError(RUNNING)
        has_tables = bool(inspect(connection).get_table_names())
        if has_tables and schema.revision_of(connection) is None:
            raise SetupError(f"The database at {place(url)} is not Mnemosaic's. Use an empty one.")
    return has_tables


def _replace_database(url: str, path: Path, longest_row: int | None, tell: Tell) -> None:
    try:
        with naming_faults(url), schema.changing(lone_engine(url)) as connection:
            tables.drop_all(connection)
            left_out = _load(connection, path, longest_row)
    except SetupError as error:
        raise SetupError(f"Nothing was restored. {error}") from error
    if left_out:
        tell(f"These tables are not Mnemosaic's, and were left out: {', '.join(left_out)}")


@contextmanager
def _replacing_key(settings: Settings, key: str | None, tell: Tell) -> Iterator[None]:
    """The key is written first and takes its place last, so a full disk cannot part the two."""
    is_overridden = settings.secret_key not in ("", saving.stored_key(settings))
    if key is None:
        yield
        tell("The backup holds no secret key. Set MNEMOSAIC_SECRET_KEY as it was when it was made.")
        return
    with archive.replacing(settings.data_dir / KEY_FILE) as draft:
        draft.write(key.encode())
        draft.flush()
        yield
    if is_overridden and settings.secret_key != key:
        tell("MNEMOSAIC_SECRET_KEY is not the backup's key. Unset it, or everyone is signed out.")
