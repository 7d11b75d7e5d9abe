"""What a database can tell about itself, whatever its tables."""

from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError

from mnemosaic import roles
from mnemosaic.config import SetupError
from mnemosaic.models.engine import snapshot, sqlite_file

_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


def damage(url: str) -> str | None:
    """The first flaw in an SQLite file. PostgreSQL looks after its own."""
    file = sqlite_file(url)
    if not (file and file.exists() and file.stat().st_size):
        return None
    try:
        with snapshot(url) as connection:
            verdict = str(connection.scalar(text("PRAGMA integrity_check(1)")))
    except SetupError as error:
        fault = error.__cause__.orig if isinstance(error.__cause__, DBAPIError) else None
        if not getattr(fault, "sqlite_errorname", "").startswith(_DAMAGE):
            raise
        return str(fault)
    return None if verdict == "ok" else verdict.splitlines()[-1]


def connected_roles(connection: Connection) -> set[str]:
    """Those of the processes on any machine. SQLite has only this one."""
    if connection.dialect.name == "sqlite":
        return set()
    names = "SELECT application_name FROM pg_stat_activity WHERE datname = current_database()"
    return roles.in_labels(name for name in connection.scalars(text(names)) if name)
