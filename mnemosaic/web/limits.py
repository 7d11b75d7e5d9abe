"""Rate limits. They go by player first, since a whole classroom may share one address."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from flask import Flask, request
from werkzeug.exceptions import TooManyRequests

from mnemosaic.rules.messages import _, ngettext
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import names
from mnemosaic.services.errors import UnknownCode
from mnemosaic.web import current
from mnemosaic.web.sessions import current_viewer, known_browser, viewer
from mnemosaic.web.windows import Windows

MINUTE, HOUR = 60, 3600


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    seconds: int
    message: str


_TOO_MANY_CODES = _("Too many wrong codes were tried.")
_TOO_MANY_PASSWORDS = _("Too many wrong logins or passwords were tried.")
_TOO_MANY_MAILS = _("Too many mails were asked for.")
# Without script, each painted cell is a POST.
POSTS_BY_PLAYER = Limit("posts by player", 300, MINUTE, _("You are sending forms too quickly."))
POSTS_BY_NEWCOMERS = Limit("posts by newcomers", 1200, MINUTE, _("Too many people just arrived."))
HASHES_BY_ADDRESS = Limit("hashes by address", 240, MINUTE, _("Too many accounts are signing in."))
CODES_BY_PLAYER = Limit("codes by player", 15, MINUTE, _TOO_MANY_CODES)
CODES_BY_ADDRESS = Limit("codes by address", 180, MINUTE, _TOO_MANY_CODES)
PASSWORDS_BY_ADDRESS = Limit("passwords by address", 10, 5 * MINUTE, _TOO_MANY_PASSWORDS)
PASSWORDS_BY_LOGIN = Limit("passwords by login", 100, HOUR, _TOO_MANY_PASSWORDS)
STARTS_BY_PLAYER = Limit("starts by player", 600, HOUR, _("You have started too many games."))
REACTIONS_BY_PLAYER = Limit("reactions by player", 10, 10, _("You are reacting too quickly."))
DOWNLOADS_BY_PLAYER = Limit(
    "downloads by player", 10, 10 * MINUTE, _("That is too many downloads.")
)
REPORTS_BY_ADDRESS = Limit("reports by address", 120, HOUR, _("Too many reports were sent."))
MAIL_BY_LOGIN = Limit("mail by login", 5, HOUR, _TOO_MANY_MAILS)
MAIL_BY_ADDRESS = Limit("mail by address", 60, HOUR, _TOO_MANY_MAILS)
RESETS_BY_BROWSER = Limit("resets by browser", 4, HOUR, _TOO_MANY_MAILS)
RESETS_BY_ADDRESS = Limit("resets by address", 60, HOUR, _TOO_MANY_MAILS)


def install(app: Flask) -> None:
    # Counted in memory, so that a limit never waits for Redis.
    forget_counts(app)
    app.before_request(_count_post)


def forget_counts(app: Flask) -> None:
    limits = (value for value in globals().values() if isinstance(value, Limit))
    app.extensions["limiter"] = {limit.name: Windows(limit.seconds) for limit in limits}


@contextmanager
def guessing_codes() -> Iterator[None]:
    """Past the limit even a right code is refused: its answer would tell it from a wrong one."""
    counted = [(CODES_BY_ADDRESS, _address())]
    if browser := known_browser():
        counted.append((CODES_BY_PLAYER, browser))
    with _counting(UnknownCode, counted):
        yield


@contextmanager
def checking_password(typed_login: str) -> Iterator[None]:
    _spend(HASHES_BY_ADDRESS, _address())
    login = names.normal_login(typed_login)[: max(names.LOGIN_LENGTHS)]
    counted = [(PASSWORDS_BY_ADDRESS, f"{_address()} {login}"), (PASSWORDS_BY_LOGIN, login)]
    with _counting(Refused, counted):
        yield


def count_sign_up() -> None:
    _spend(HASHES_BY_ADDRESS, _address())


def count_start() -> None:
    """Of anything that leaves rows behind even if it is given up at once."""
    if player := viewer():
        _spend(STARTS_BY_PLAYER, str(player.id))


def count_reaction() -> None:
    _spend(REACTIONS_BY_PLAYER, str(current_viewer().id))


def count_download() -> None:
    _spend(DOWNLOADS_BY_PLAYER, str(current_viewer().id))


def count_report() -> None:
    _spend(REPORTS_BY_ADDRESS, _address())


def count_mail(login: str) -> None:
    _spend(MAIL_BY_ADDRESS, _address())
    _spend(MAIL_BY_LOGIN, login)


def count_reset(login: str) -> None:
    """Against whoever asks, since anyone can type a login. The outbox spares the mailbox."""
    _spend(RESETS_BY_BROWSER, f"{known_browser() or _address()} {login}")
    _spend(RESETS_BY_ADDRESS, _address())


def _count_post() -> None:
    if current.request().method != "POST":
        return
    if player := viewer():
        _spend(POSTS_BY_PLAYER, str(player.id))
    else:
        _spend(POSTS_BY_PLAYER, known_browser() or _address())
        _spend(POSTS_BY_NEWCOMERS, _address())


@contextmanager
def _counting(failure: type[Exception], counted: list[tuple[Limit, str]]) -> Iterator[None]:
    for limit, key in counted:
        if _windows(limit).state(key)[0] >= limit.most:
            raise _too_many(limit, key)
    try:
        yield
    except failure:
        for limit, key in counted:
            _windows(limit).hit(key)
        raise


def _spend(limit: Limit, key: str) -> None:
    if _windows(limit).hit(key) > limit.most:
        raise _too_many(limit, key)


def _too_many(limit: Limit, key: str) -> TooManyRequests:
    seconds = max(_windows(limit).state(key)[1], 1)
    # Translators: {reason} is a whole sentence.
    message = ngettext(
        "{reason} Try again in {n} second.",
        "{reason} Try again in {n} seconds.",
        seconds,
        reason=limit.message,
    )
    return TooManyRequests(message, retry_after=seconds)


def _windows(limit: Limit) -> Windows:
    windows: Windows = current.app().extensions["limiter"][limit.name]
    return windows


def _address() -> str:
    return request.remote_addr or "unknown"
