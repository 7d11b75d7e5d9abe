"""Assembly: the Flask application, from its settings."""

import os
import sys
from collections.abc import Sequence

from flask import Flask

from mnemosaic import blueprints, roles, web
from mnemosaic.backups.upgrading import upgrade
from mnemosaic.config import Settings, load_settings
from mnemosaic.jobs.gauges import Gauges
from mnemosaic.jobs.heartbeat import Heart
from mnemosaic.logs import start_logging
from mnemosaic.models import schema
from mnemosaic.models.base import db
from mnemosaic.models.engine import engine_options, prepare_engine
from mnemosaic.web import current
from mnemosaic.web.site import Site


def create_app(settings: Settings | None = None, playing: Sequence[str] = ()) -> Flask:
    """The application alone. It touches no database and starts no thread."""
    settings = settings or load_settings()
    app = Site("mnemosaic", static_folder=None)
    app.config.update(
        SETTINGS=settings,
        SECRET_KEY=settings.secret_key,
        SQLALCHEMY_DATABASE_URI=settings.database_url,
        SQLALCHEMY_ENGINE_OPTIONS=engine_options(settings.database_url, roles.label(playing)),
    )
    db.init_app(app)
    db.scope = current.app_context  # A lease per context still, in fewer calls.
    with app.app_context():
        prepare_engine(db.engine)
    # It brings Alembic along, which only `flask db` and its like have a use for.
    if os.environ.get("FLASK_RUN_FROM_CLI") or "flask_migrate" in sys.modules:
        from flask_migrate import Migrate

        Migrate(app, db, directory=str(schema.MIGRATIONS))
    web.install(app, settings)
    blueprints.register(app)
    app.extensions["metrics"].register(Gauges())
    return app


def create_migrated_app(settings: Settings | None = None, playing: Sequence[str] = ()) -> Flask:
    """The application as a running process needs it: logging, on an up-to-date database.

    `playing` names the roles in which the process shows itself, until it ends.
    """
    settings = settings or load_settings()
    start_logging(settings.log_level)
    roles.take(settings.data_dir, playing)
    upgrade(settings)
    return create_app(settings, playing)


def create_site() -> Flask:
    """The application of a web process."""
    app = create_migrated_app(playing=[roles.WEB])
    Heart(app)
    return app
