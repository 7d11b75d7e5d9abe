import string
import traceback
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import pytest
from redis.connection import parse_url
from sqlalchemy import make_url

from mnemosaic.cli import address
from mnemosaic.config import SetupError, load_settings
from mnemosaic.models.engine import place
from tests.kit.commands import fails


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


@pytest.mark.parametrize("form", ["{}\r", " {} ", '"{}"', "'{}'\r", "“{}”\n"])
def test_line_endings_spaces_and_quotes_around_a_setting_change_nothing(tmp_path, form):
    env = {
        "MNEMOSAIC_DATA_DIR": str(tmp_path / "data"),
        "MNEMOSAIC_DATABASE_URL": f"sqlite:///{tmp_path}/site.db",
        "MNEMOSAIC_REDIS_URL": "redis://127.0.0.1:1/0",
        "MNEMOSAIC_TRUSTED_PROXIES": "1",
        "MNEMOSAIC_BASE_URL": "https://example.org/play",
        "MNEMOSAIC_SMTP_URL": "smtps://me:secret@mail.example.org",
        "MNEMOSAIC_MAIL_FROM": '"The Site" <games@example.org>',
        "MNEMOSAIC_LOG_LEVEL": "info",
        "MNEMOSAIC_WEB_PROCESSES": "3",
    }
    plain = load_settings(None, env)
    assert load_settings(None, {name: form.format(env[name]) for name in env}) == plain
    assert load_settings(Path(form.format(plain.data_dir)), env) == plain
    blank = dict.fromkeys(
        [*env, "MNEMOSAIC_SECRET_KEY", "MNEMOSAIC_METRICS_TOKEN"], form.format("")
    )
    assert load_settings(plain.data_dir, blank) == load_settings(plain.data_dir, {})
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


@pytest.mark.parametrize("token", ["token", '"token"', "'token'"])
def test_the_metrics_token_keeps_its_quotes_and_loses_what_no_header_can_carry(tmp_path, token):
    for given in (token, f" {token} \r\n"):
        assert load_settings(tmp_path, {"MNEMOSAIC_METRICS_TOKEN": given}).metrics_token == token


def test_a_site_that_was_made_with_stray_signs_keeps_its_folder_database_and_key(tmp_path):
    (tmp_path / "data\r").mkdir()
    (tmp_path / "site.db\r").touch()
    env = {
        "MNEMOSAIC_DATA_DIR": f"{tmp_path}/data\r",
        "MNEMOSAIC_DATABASE_URL": f"sqlite:///{tmp_path}/site.db\r",
        "MNEMOSAIC_SECRET_KEY": "sixteen letters!\r",
    }
    settings = load_settings(None, env)
    assert [str(settings.data_dir), settings.database_url, settings.secret_key] == [*env.values()]
    (tmp_path / "site.db").touch()
    with pytest.raises(SetupError, match=r"DATABASE_URL has a carriage return.* both"):
        load_settings(None, env)


def test_a_password_may_hold_any_sign_encoded_or_not(tmp_path):
    signs = [*string.punctuation, " ", "ü", "%ff", "%00"]
    for password in (f"Zq{one}Xj{other}" for one in signs for other in "@/?#:&"):
        for typed in (password, quote(password, safe="")):
            env = {
                "MNEMOSAIC_DATABASE_URL": f"postgres://me:{typed}@db:5/site?application_name=a@b",
                "MNEMOSAIC_REDIS_URL": f"redis://:{typed}@[::1]:6/2",
            }
            settings = load_settings(tmp_path, env, create=False)
            url = make_url(settings.database_url)
            assert (url.password, url.host, url.port, url.database) == (password, "db", 5, "site")
            redis = {"password": password, "host": "::1", "port": 6, "db": 2}
            assert parse_url(settings.redis_url) == redis
            assert "Xj" not in place(settings.database_url) + repr(settings)


def test_an_at_sign_elsewhere_is_not_taken_for_the_end_of_a_password(tmp_path):
    env = {
        "MNEMOSAIC_DATABASE_URL": "postgresql://db:5/site?password=a@b&c=d&sslmode=require",
        "MNEMOSAIC_REDIS_URL": "unix://:p@ss@/run/redis@1/socket",
    }
    settings = load_settings(tmp_path, env)
    url, redis = make_url(settings.database_url), parse_url(settings.redis_url)
    assert (url.host, url.query) == ("db", {"password": "a@b&c=d", "sslmode": "require"})
    assert (redis["password"], redis["path"]) == ("p@ss", "/run/redis@1/socket")


@pytest.mark.parametrize(
    ("given", "password", "host", "name"),
    [
        ("me:pw@db/my@site", "pw", "db", "my@site"),
        ("me:pw@db/my%40site", "pw", "db", "my@site"),
        ("me:p@s/s@db:5/a@b@c?sslrootcert=/a@b/c", "p@s/s", "db", "a@b@c"),
        ("me:pw@/my@site?host=/run", "pw", None, "my@site"),
        ("me@db/my@site", None, "db", "my@site"),
        ("me@db:5/my@site", None, "db", "my@site"),
        ("/my@site", None, None, "my@site"),
        ("me:p/s@s@db", "p/s@s", "db", None),
    ],
)
def test_a_databases_name_may_hold_an_at_sign(tmp_path, given, password, host, name):
    settings = load_settings(tmp_path, {"MNEMOSAIC_DATABASE_URL": f"postgresql://{given}"})
    url = make_url(settings.database_url)
    assert (url.password, url.host, url.database) == (password, host, name)


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ("me:hunter@hunter/hunter@db?host={}/hunter", "%40"),
        ("me@/site?host={}&sslpassword=hunter@2&x=hunter&sslmode=allow", "sslmode=allow"),
    ],
)
def test_no_command_prints_a_part_of_what_may_be_a_password(nowhere, tmp_path, given, told):
    away = replace(nowhere, database_url=f"postgresql://{given.format(tmp_path)}")
    backup = Path(__file__).parents[1] / "released/9d622fe.backup"
    for words in (
        ["doctor"],
        ["migrate"],
        ["admin"],
        ["backup", tmp_path / "b"],
        ["restore", backup],
    ):
        output = fails(away, *words)
        assert (told in output, "hunter" in output) == (True, False), output


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "postgresql://me:hunter2/site"),
        ("DATABASE_URL", "postgresql://me:hunter2@db:99999/site"),
        ("DATABASE_URL", "postgresql://me:hunter2\n@db/site"),
        ("REDIS_URL", "redis://:hunter2"),
        ("SMTP_URL", "smtp://me:hunter2@mail..example"),
        ("SMTP_URL", "smtp://me:hunter2\udcff@mail.example"),
        ("SECRET_KEY", "hunter2\udcff" * 4),
        ("BASE_URL", "https://"),
        ("DATA_DIR", '"/unclosed'),
    ],
)
def test_a_setting_that_cannot_be_read_is_named_and_not_quoted(tmp_path, name, value):
    env = {"MNEMOSAIC_DATA_DIR": str(tmp_path), f"MNEMOSAIC_{name}": value}
    with pytest.raises(SetupError, match=f"^MNEMOSAIC_{name}") as error:
        load_settings(None, env, create=False)
    assert "hunter" not in "".join(traceback.format_exception(error.value))


def test_the_sites_own_domain_is_read_by_idna_2008(tmp_path):
    settings = load_settings(tmp_path, {"MNEMOSAIC_BASE_URL": "https://straße.example/play/"})
    assert settings.base_url == "https://xn--strae-oqa.example/play"


@pytest.mark.parametrize("name", ["Mnemosaic, the game", "Mnemosaic [club]"])
def test_a_senders_name_may_hold_signs_and_the_sites_path_an_at(tmp_path, name):
    env = {
        "MNEMOSAIC_SMTP_URL": "smtp://host",
        "MNEMOSAIC_MAIL_FROM": f"{name} <games@example.org>",
        "MNEMOSAIC_BASE_URL": "https://example.org:8443/@games/",
    }
    settings = load_settings(tmp_path, env)
    assert settings.mail.sender == f'"{name}" <games@example.org>'
    assert settings.base_url == "https://example.org:8443/@games"
