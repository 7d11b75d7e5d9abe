"""Settings, from the environment and the data folder. The supervisor loads this, so no Flask."""

import os
import re
import secrets
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from email.utils import parseaddr
from functools import cached_property
from pathlib import Path

from mnemosaic.addressing import ServerUrl, ascii_domain, parse_url
from mnemosaic.push_origins import KNOWN, parse_origins

WEB_THREADS = 16
# granian's default turns new phones away once about a thousand hold a connection open.
CONNECTIONS = 8192
SHORTEST_SECRET = 16
DEMO_FILE = "DEMO"
KEY_FILE = "secret_key"
SMTP_SCHEMES = {"smtp": ("starttls", 587), "smtps": ("tls", 465), "smtp+plain": ("none", 25)}
_BLANKS = " \t\r\n\v\f\u00a0\u200b\ufeff"
_QUOTES = ('""', "''", "“”", "‘’")
_UNREADABLE = re.compile(r"[\x00-\x08\x0a-\x1f\ud800-\udfff]")


class SetupError(Exception):
    """A fault that the operator must mend, told in one line."""


@dataclass(frozen=True)
class MailSettings:
    host: str
    port: int
    security: str
    """One of tls, starttls and none."""
    user: str
    password: str = field(repr=False)
    sender: str


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str = field(repr=False)
    secret_key: str = field(repr=False)
    redis_url: str | None = field(default=None, repr=False)
    trusted_proxies: int = 0
    base_url: str | None = None
    """For links in mail. A request's own host could be made up by whoever asks for the mail."""
    mail: MailSettings | None = None
    metrics_token: str | None = field(default=None, repr=False)
    log_level: str = "warning"
    web_processes: int = 1
    push_origins: tuple[str, ...] = KNOWN

    @cached_property
    def is_demo(self) -> bool:
        return (self.data_dir / DEMO_FILE).exists()


def load_settings(
    data_dir: Path | None = None, env: Mapping[str, str] = os.environ, *, create: bool = True
) -> Settings:
    """Read the settings, creating the data folder and the secret key on first use.

    Without `create` nothing is written, and a key that does not exist yet is empty.
    """
    folder = _data_dir(data_dir, env)
    try:
        if create:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        secret_key = _given_secret(env) or _stored_secret(folder / KEY_FILE, create)
    except OSError as error:
        reason = "it is a file" if os.path.isfile(folder) else error.strerror  # noqa: PTH113
        raise SetupError(
            f"Cannot {'write to' if create else 'read'} the data folder {folder} ({reason}). "
            "Choose another with --data-dir."
        ) from error
    if create and len(secret_key) < SHORTEST_SECRET:
        raise SetupError(
            f"The secret key needs at least {SHORTEST_SECRET} characters. "
            f"Mend MNEMOSAIC_SECRET_KEY, or else delete {folder / KEY_FILE}."
        )
    return Settings(
        data_dir=folder,
        database_url=_database_url(env, folder),
        secret_key=secret_key,
        redis_url=_redis_url(_setting(env, "REDIS_URL")),
        trusted_proxies=_trusted_proxies(_setting(env, "TRUSTED_PROXIES") or "0"),
        base_url=_base_url(_setting(env, "BASE_URL")),
        mail=_mail(env) if _setting(env, "SMTP_URL") else None,
        metrics_token=_metrics_token(env),
        log_level=_log_level(_setting(env, "LOG_LEVEL") or "warning"),
        web_processes=_web_processes(_setting(env, "WEB_PROCESSES")),
        push_origins=_push_origins(_setting(env, "PUSH_ORIGINS")),
    )


def unwrapped(text: str) -> str:
    """Without the line ending, spaces and quotes that a file of settings may leave around it."""
    text = text.strip(_BLANKS)
    while len(text) > 1 and text[0] + text[-1] in _QUOTES:
        text = text[1:-1].strip(_BLANKS)
    return text


def _setting(env: Mapping[str, str], name: str) -> str:
    value = unwrapped(env.get(f"MNEMOSAIC_{name}", ""))
    if _UNREADABLE.search(value):
        raise SetupError(
            f"MNEMOSAIC_{name} holds a line break, a control character or bytes that are not UTF-8."
        )
    return value


def _data_dir(chosen: Path | None, env: Mapping[str, str]) -> Path:
    if chosen:
        return _meant_path("--data-dir", str(chosen))
    if unwrapped(given := env.get("MNEMOSAIC_DATA_DIR", "")):
        return _meant_path("MNEMOSAIC_DATA_DIR", given)
    home = env.get("XDG_DATA_HOME", "")
    return _meant_path("XDG_DATA_HOME", home if unwrapped(home) else "~/.local/share", "mnemosaic")


def _meant_path(name: str, given: str, inside: str = "") -> Path:
    """A site that already lives under the name with its stray signs is never left behind."""
    try:
        literal, meant = (
            Path(each, inside).expanduser().absolute() for each in (given, unwrapped(given))
        )
    except RuntimeError:
        raise SetupError(f"{name} begins with the ~ of a user who has no home folder.") from None
    if not os.path.exists(literal):  # noqa: PTH110 (which never raises)
        if unwrapped(given).startswith(tuple("".join(_QUOTES))):
            raise SetupError(f"{name} begins with a quote that is never closed.")
        return meant
    if literal != meant and os.path.exists(meant):  # noqa: PTH110
        raise SetupError(
            f"{name} has a carriage return, spaces or quotes around it, and both "
            f"{str(literal)!r} and {str(meant)!r} exist. Move away the one that is not the site's."
        )
    return literal


def _given_secret(env: Mapping[str, str]) -> str:
    """Exactly as given, stray signs included: any other key would sign everyone out."""
    key = env.get("MNEMOSAIC_SECRET_KEY", "")
    if re.search(r"[\ud800-\udfff]", key):
        raise SetupError("MNEMOSAIC_SECRET_KEY holds bytes that are not UTF-8.")
    return key if unwrapped(key) else ""


def _metrics_token(env: Mapping[str, str]) -> str | None:
    """With its quotes, which whoever reads the metrics may be sending."""
    return env["MNEMOSAIC_METRICS_TOKEN"].strip(_BLANKS) if _setting(env, "METRICS_TOKEN") else None


def _stored_secret(path: Path, create: bool) -> str:
    if not path.exists():
        if not create:
            return ""
        # Linking a finished file (mode 600) lets processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_hex(32))
            draft.flush()
            os.fsync(draft.fileno())
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return read_key(path)


def read_key(path: Path) -> str:
    try:
        return path.read_text().strip()
    except UnicodeDecodeError:
        raise SetupError(f"The secret key in {path} is damaged. Delete that file.") from None


def _database_url(env: Mapping[str, str], folder: Path) -> str:
    url = _setting(env, "DATABASE_URL")
    if not url:
        return f"sqlite:///{folder / 'mnemosaic.sqlite3'}"
    scheme, _, rest = url.partition("://")
    if scheme in ("postgres", "postgresql", "postgresql+psycopg"):
        server = _server("DATABASE_URL", url, "postgresql://user:password@host:5432/database")
        if not server.password:  # SQLAlchemy would find one between the port's : and a later @.
            server = replace(server, tail=server.tail.replace("@", "%40"))
        return replace(server, scheme="postgresql+psycopg").encoded()
    if scheme == "sqlite":
        if not rest.startswith("//"):  # Every process and command must mean the same file.
            raise SetupError("MNEMOSAIC_DATABASE_URL needs a whole path: sqlite:////folder/file.")
        given = env["MNEMOSAIC_DATABASE_URL"]
        if given == url or not given.startswith(url):
            return url
        return f"sqlite:///{_meant_path('MNEMOSAIC_DATABASE_URL', given.partition(':///')[2])}"
    raise SetupError("MNEMOSAIC_DATABASE_URL must start with postgresql:// or sqlite://.")


def _redis_url(url: str) -> str | None:
    if not url:
        return None
    if not url.startswith(("redis://", "rediss://", "unix://")):
        raise SetupError("MNEMOSAIC_REDIS_URL must start with redis://, rediss:// or unix://.")
    return _server("REDIS_URL", url, "redis://:password@host:6379/0").encoded()


def _server(name: str, url: str, example: str) -> ServerUrl:
    try:
        server = parse_url(url)
        if server.host.startswith(("[", "%")):  # An IPv6 address, or a socket's folder.
            return server
        return replace(server, host=ascii_domain(server.host))
    except ValueError:
        raise SetupError(
            f"MNEMOSAIC_{name} has no host and port that can be read. It must look like {example}."
        ) from None


def _trusted_proxies(count: str) -> int:
    if not count.isdecimal():
        raise SetupError("MNEMOSAIC_TRUSTED_PROXIES must be a number of proxies, such as 1.")
    return int(count)


def _base_url(url: str) -> str | None:
    if not url:
        return None
    if not re.fullmatch(r"https?://[^\s/:?#][^\s?#]*", url):
        raise SetupError(
            "MNEMOSAIC_BASE_URL must be the site's address, such as https://example.org."
        )
    origin, *path = re.split(r"(?<=[^/:])(?=/)", url, maxsplit=1)  # An @ in the path is no login.
    server = _server("BASE_URL", origin, "https://example.org")
    return "".join([server.encoded(), *path]).rstrip("/")


def _mail(env: Mapping[str, str]) -> MailSettings:
    url, example = _setting(env, "SMTP_URL"), "smtp://user:password@host:587"
    if not url.lower().startswith(tuple(f"{scheme}://" for scheme in SMTP_SCHEMES)):
        raise SetupError(
            f"MNEMOSAIC_SMTP_URL must look like {example}, with smtp, smtps or smtp+plain."
        )
    server = _server("SMTP_URL", url, example)
    security, usual_port = SMTP_SCHEMES[server.scheme]
    sender = _setting(env, "MAIL_FROM")
    if "@" not in sender or not _setting(env, "BASE_URL"):
        raise SetupError("Mail also needs MNEMOSAIC_MAIL_FROM (an address) and MNEMOSAIC_BASE_URL.")
    host, port = server.host.strip("[]") or "localhost", server.port or usual_port
    return MailSettings(host, port, security, server.user, server.password, _sender(sender))


def _sender(given: str) -> str:
    if named := re.fullmatch(r'([^"<>]*[][,;:()@][^"<>]*)<(.*)>', given):  # These need quotes.
        given = f'"{named[1].strip()}" <{named[2]}>'
    mailbox, _, domain = parseaddr(given)[1].rpartition("@")
    with suppress(UnicodeError):
        if mailbox and domain:
            return given.replace(f"@{domain}", f"@{ascii_domain(domain)}")
    raise SetupError("MNEMOSAIC_MAIL_FROM must look like Mnemosaic <games@example.org>.")


def _push_origins(setting: str) -> tuple[str, ...]:
    try:
        return parse_origins(setting) or KNOWN
    except ValueError:
        raise SetupError(
            "MNEMOSAIC_PUSH_ORIGINS must list origins, with no path: https://push.example.org."
        ) from None


def _log_level(level: str) -> str:
    if level.lower() not in ("error", "warning", "info"):
        raise SetupError("MNEMOSAIC_LOG_LEVEL must be error, warning or info.")
    return level.lower()


def _web_processes(count: str | None) -> int:
    """SQLite takes one writer at a time, so more than two would mostly wait."""
    if not count:
        return min(os.cpu_count() or 1, 2)
    if not count.isdecimal() or int(count) < 1:
        raise SetupError("MNEMOSAIC_WEB_PROCESSES must be a number from 1 up.")
    return int(count)
