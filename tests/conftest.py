import gc
from unittest.mock import patch

import pytest
from argon2 import PasswordHasher
from flask import Flask
from jinja2 import FileSystemBytecodeCache
from sqlalchemy import text

from mnemosaic import clock
from mnemosaic.app import create_migrated_app
from mnemosaic.config import load_settings
from mnemosaic.models import waits
from mnemosaic.models.base import db
from mnemosaic.services import accounts, policy, uptime
from mnemosaic.services.transaction import light_transaction
from mnemosaic.web import limits, turnstile
from tests.kit import lanes
from tests.kit.programs import NOT_RUN, running_postgresql, running_redis
from tests.kit.site import Site

CHEAP_HASHER = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)
DATABASES = ["sqlite", "postgresql"]
# On a loaded machine a race may outlast any real bound. Tests of the bounds set their own.
waits.ROW_SECONDS = waits.WRITERS_SECONDS = waits.POOL_SECONDS = 60
waits.STATEMENT_SECONDS = waits.IDLE_WRITER_SECONDS = 60


def pytest_addoption(parser):
    parser.addoption("--both-databases", action="store_true", help="for every test that has one")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported stays, so no collection of garbage need walk it, then or later."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


def pytest_collection_modifyitems(config, items):
    def is_spared(item):
        database = hasattr(item, "callspec") and item.callspec.params.get("database")
        return database == "postgresql" and item.get_closest_marker("sqlite_by_default")

    if not config.getoption("both_databases"):
        config.hook.pytest_deselected(items=list(filter(is_spared, items)))
        items[:] = [item for item in items if not is_spared(item)]
    if config.getoption("loadgroup", False):
        for item in filter(_shares_with_its_module, items):
            item.add_marker(pytest.mark.xdist_group(item.module.__name__))
        items.sort(key=lanes.place)
        lanes.take(config.workerinput["workerid"])


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_make_scheduler(config, log):
    return lanes.scheduler(config, log) if config.getoption("dist") == "loadgroup" else None


def _shares_with_its_module(item):
    """Such tests stay in one process, which makes what they share once."""
    return any(each[-1].scope == "module" for each in item._fixtureinfo.name2fixturedefs.values())


@pytest.fixture(scope="session", autouse=True)
def templates_are_compiled_once(request, tmp_path_factory):
    """In each run, for all its applications and all its processes of xdist."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if hasattr(request.config, "workerinput") else own) / "templates"
    folder.mkdir(exist_ok=True)
    with patch.dict(Flask.jinja_options, bytecode_cache=FileSystemBytecodeCache(folder)):
        yield


@pytest.fixture(scope="session")
def postgresql():
    with running_postgresql() as server:
        yield server


@pytest.fixture(scope="session")
def redis_url():
    with running_redis() as url:
        yield url


@pytest.fixture(params=DATABASES)
def database(request):
    return request.param


@pytest.fixture
def new_settings(database, request, tmp_path_factory):
    """Makes the settings of a site with an empty database."""

    def make():
        env = {}
        if database == "postgresql":
            env["MNEMOSAIC_DATABASE_URL"] = request.getfixturevalue("postgresql").new_database()
        return load_settings(tmp_path_factory.mktemp("data"), env)

    return make


@pytest.fixture(scope="session")
def apps():
    """One migrated application for each database, emptied between tests."""
    return {}


@pytest.fixture
def site(apps, database, new_settings, monkeypatch):
    if database not in apps:
        with patch.object(turnstile, "AT_ONCE", 99):  # Races get every chance to happen.
            apps[database] = create_migrated_app(new_settings())
        apps[database].testing = True
        gc.freeze()  # Otherwise every collection walks all of Flask and SQLAlchemy again.
    app = apps[database]
    limits.forget_counts(app)
    uptime.forget_heartbeats()
    with app.app_context():
        _empty_tables()
        policy.forget()
        policy.refresh()
    # The cost of a hash is not the subject here. One test checks the real one.
    monkeypatch.setattr(accounts, "_hasher", CHEAP_HASHER)
    site = Site(app)
    monkeypatch.setattr(clock, "unshifted", lambda: site.now)
    return site


@pytest.fixture
def players_from_1(site, database):
    """For tests that name players by id. On SQLite, emptying a table is enough."""
    if database == "postgresql":
        site.change(text("ALTER SEQUENCE players_id_seq RESTART"))


@light_transaction
def _empty_tables():
    for table in reversed(db.metadata.sorted_tables):
        db.session.execute(table.delete())


def pytest_terminal_summary(terminalreporter):
    reasons = {report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])}
    for reason in sorted(reason for reason in reasons if NOT_RUN in reason):
        terminalreporter.write_sep("!", reason.removeprefix("Skipped: "), red=True, bold=True)
