"""Settings, from the environment and the data folder. The supervisor loads this, so no Flask."""

import os
import secrets
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote, urlsplit

WEB_THREADS = 16
# granian's default turns new phones away once about a thousand hold a connection open.
CONNECTIONS = 8192
SHORTEST_SECRET = 16
DEMO_FILE = "DEMO"
KEY_FILE = "secret_key"
SMTP_SCHEMES = {"smtp": ("starttls", 587), "smtps": ("tls", 465), "smtp+plain": ("none", 25)}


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
    database_url: str
    secret_key: str
    redis_url: str | None = None
    trusted_proxies: int = 0
    base_url: str | None = None
    """For links in mail. A request's own host could be made up by whoever asks for the mail."""
    mail: MailSettings | None = None
    metrics_token: str | None = None
    log_level: str = "warning"
    web_processes: int = 1

    @cached_property
    def is_demo(self) -> bool:
        return (self.data_dir / DEMO_FILE).exists()


def load_settings(
    data_dir: Path | None = None, env: Mapping[str, str] = os.environ, *, create: bool = True
) -> Settings:
    """Read the settings, creating the data folder and the secret key on first use.

    Without `create` nothing is written, and a key that does not exist yet is empty.
    """
    folder = (data_dir or _default_data_dir(env)).expanduser().absolute()
    try:
        if create:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        secret_key = env.get("MNEMOSAIC_SECRET_KEY") or _stored_secret(folder / KEY_FILE, create)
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
        database_url=_database_url(env.get("MNEMOSAIC_DATABASE_URL"), folder),
        secret_key=secret_key,
        redis_url=_redis_url(env.get("MNEMOSAIC_REDIS_URL")),
        trusted_proxies=_trusted_proxies(env.get("MNEMOSAIC_TRUSTED_PROXIES") or "0"),
        base_url=_base_url(env.get("MNEMOSAIC_BASE_URL")),
        mail=_mail(env) if env.get("MNEMOSAIC_SMTP_URL") else None,
        metrics_token=env.get("MNEMOSAIC_METRICS_TOKEN") or None,
        log_level=_log_level(env.get("MNEMOSAIC_LOG_LEVEL") or "warning"),
        web_processes=_web_processes(env.get("MNEMOSAIC_WEB_PROCESSES")),
    )


def _default_data_dir(env: Mapping[str, str]) -> Path:
    if chosen := env.get("MNEMOSAIC_DATA_DIR"):
        return Path(chosen)
    return Path(env.get("XDG_DATA_HOME") or "~/.local/share") / "mnemosaic"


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
    return path.read_text().strip()


def _database_url(url: str | None, folder: Path) -> str:
    if not url:
        return f"sqlite:///{folder / 'mnemosaic.sqlite3'}"
    scheme, _, rest = url.partition("://")
    if scheme in ("postgres", "postgresql", "postgresql+psycopg"):
        return f"postgresql+psycopg://{rest}"
    if scheme == "sqlite":
        if not rest.startswith("//"):  # Every process and command must mean the same file.
            raise SetupError("MNEMOSAIC_DATABASE_URL needs a whole path: sqlite:////folder/file.")
        return url
    raise SetupError("MNEMOSAIC_DATABASE_URL must start with postgresql:// or sqlite://.")


def _redis_url(url: str | None) -> str | None:
    if url and not url.startswith(("redis://", "rediss://", "unix://")):
        raise SetupError("MNEMOSAIC_REDIS_URL must start with redis://, rediss:// or unix://.")
    return url or None


def _trusted_proxies(count: str) -> int:
    if not count.isdecimal():
        raise SetupError("MNEMOSAIC_TRUSTED_PROXIES must be a number of proxies, such as 1.")
    return int(count)


def _base_url(url: str | None) -> str | None:
    if url and not url.startswith(("http://", "https://")):
        raise SetupError(
            "MNEMOSAIC_BASE_URL must be the site's address, such as https://example.org."
        )
    return url.rstrip("/") if url else None


def _mail(env: Mapping[str, str]) -> MailSettings:
    try:
        url = urlsplit(env["MNEMOSAIC_SMTP_URL"])
        security, usual_port = SMTP_SCHEMES[url.scheme]
        host, port = url.hostname or "localhost", url.port or usual_port
    except (KeyError, ValueError):
        raise SetupError(
            "MNEMOSAIC_SMTP_URL must look like smtp://user:password@host:587, with smtp, smtps or "
            "smtp+plain, and with signs in the password percent-encoded."
        ) from None
    sender = env.get("MNEMOSAIC_MAIL_FROM", "").strip()
    if "@" not in sender or not env.get("MNEMOSAIC_BASE_URL"):
        raise SetupError("Mail also needs MNEMOSAIC_MAIL_FROM (an address) and MNEMOSAIC_BASE_URL.")
    return MailSettings(
        host, port, security, unquote(url.username or ""), unquote(url.password or ""), sender
    )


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
