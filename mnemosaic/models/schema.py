"""Bringing a database up to date with the migrations."""

from pathlib import Path

import flask_migrate

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the migrations inside the package. A checkout keeps them beside it.
MIGRATIONS = next(
    folder
    for folder in (_PACKAGE / "migrations", _PACKAGE.parent / "migrations")
    if (folder / "env.py").exists()
)


def upgrade() -> None:
    """Safe in several processes at once: the migrations' `env.py` takes a lock."""
    flask_migrate.upgrade()
