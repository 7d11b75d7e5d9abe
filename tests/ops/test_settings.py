import pytest

from mnemosaic.cli import address
from mnemosaic.config import SetupError, load_settings


def test_the_secret_key_is_made_once_for_each_site_and_only_its_owner_reads_it(tmp_path):
    key = load_settings(tmp_path / "a", {}).secret_key
    assert key == load_settings(tmp_path / "a", {}).secret_key
    assert key != load_settings(tmp_path / "b", {}).secret_key
    assert (tmp_path / "a/secret_key").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "name",
    [
        "SECRET_KEY",
        "DATABASE_URL",
        "REDIS_URL",
        "TRUSTED_PROXIES",
        "BASE_URL",
        "SMTP_URL",
        "LOG_LEVEL",
        "WEB_PROCESSES",
    ],
)
def test_a_bad_setting_is_named(tmp_path, name):
    with pytest.raises(SetupError, match=f"MNEMOSAIC_{name}"):
        load_settings(tmp_path, {f"MNEMOSAIC_{name}": "wrong"})


def test_an_sqlite_path_cannot_depend_on_the_current_folder(tmp_path):
    with pytest.raises(SetupError, match="whole path"):
        load_settings(tmp_path, {"MNEMOSAIC_DATABASE_URL": "sqlite:///site.db"})


def test_on_the_local_network_the_address_comes_with_a_qr_code(capsys):
    address.announce("192.168.1.20", 8000)
    output = capsys.readouterr().out
    assert "open http://192.168.1.20:8000/" in output
    assert "█" in output


def test_on_loopback_there_is_a_hint_and_no_qr_code(capsys):
    address.announce("127.0.0.1", 8000)
    assert capsys.readouterr().out.splitlines()[1:] == [
        "To play from a phone on your network, add --host 0.0.0.0"
    ]
