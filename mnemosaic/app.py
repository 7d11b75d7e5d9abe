"""Assembly: the Flask application, from its settings."""

from flask import Flask
from flask_migrate import Migrate
from sqlalchemy.exc import DBAPIError

from mnemosaic import blueprints, web
from mnemosaic.config import Settings, SetupError, load_settings
from mnemosaic.jobs.gauges import Gauges
from mnemosaic.jobs.heartbeat import Heart
from mnemosaic.logs import start_logging
from mnemosaic.models import schema
from mnemosaic.models.base import db
from mnemosaic.models.engine import engine_options, prepare_engine


def create_app(settings: Settings | None = None) -> Flask:
    """The application alone. It touches no database and starts no thread."""
    settings = settings or load_settings()
    app = Flask("mnemosaic", static_folder=None)
    app.config.update(
        SETTINGS=settings,
        SECRET_KEY=settings.secret_key,
        SQLALCHEMY_DATABASE_URI=settings.database_url,
        SQLALCHEMY_ENGINE_OPTIONS=engine_options(settings.database_url),
    )
    db.init_app(app)
    with app.app_context():
        prepare_engine(db.engine)
    Migrate(app, db, directory=str(schema.MIGRATIONS))
    web.install(app, settings)
    blueprints.register(app)
    app.extensions["metrics"].register(Gauges())
    return app


def create_migrated_app(settings: Settings | None = None) -> Flask:
    """The application as a running process needs it: logging, on an up-to-date database."""
    settings = settings or load_settings()
    start_logging(settings.log_level)
    app = create_app(settings)
    with app.app_context():
        try:
            schema.upgrade()
        except DBAPIError as error:
            reason = str(error.orig).splitlines()[0]
            raise SetupError(f"Cannot use the database at {db.engine.url}: {reason}") from error
    return app


def create_site() -> Flask:
    """The application of a web process."""
    app = create_migrated_app()
    Heart(app)
    return app
