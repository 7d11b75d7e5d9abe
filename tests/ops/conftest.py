import pytest

from mnemosaic.config import load_settings
from tests.kit.commands import succeeds


@pytest.fixture
def settings(site, tmp_path):
    """Those of `site`, as its operator would give them."""
    folder = tmp_path / "data"
    folder.mkdir()
    (folder / "secret_key").touch(0o600)
    (folder / "secret_key").write_text(site.app.secret_key)
    url = site.app.config["SQLALCHEMY_DATABASE_URI"]
    return load_settings(folder, {"MNEMOSAIC_DATABASE_URL": url})


@pytest.fixture
def migrated(new_settings):
    """The settings of a site that a test may spoil."""
    settings = new_settings()
    succeeds(settings, "migrate")
    return settings


@pytest.fixture
def nowhere(tmp_path):
    """The settings of an SQLite site whose folder does not exist."""
    return load_settings(tmp_path / "nowhere", {}, create=False)
