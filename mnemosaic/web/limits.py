"""Rate limits. They go by player first, since a whole classroom may share one address."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil

from flask import Flask, current_app, request
from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from mnemosaic import clock
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import names
from mnemosaic.services.errors import UnknownCode
from mnemosaic.web.sessions import known_browser, visitor


@dataclass(frozen=True)
class Limit:
    name: str
    rate: RateLimitItem
    message: str


_TOO_MANY_CODES = "Too many wrong codes were tried."
_TOO_MANY_PASSWORDS = "Too many wrong logins or passwords were tried."
# Without script, each painted cell is a POST.
POSTS_BY_PLAYER = Limit("posts", parse("300/minute"), "You are sending forms too quickly.")
POSTS_BY_NEWCOMERS = Limit("newcomers", parse("1200/minute"), "Too many people just arrived.")
HASHES_BY_ADDRESS = Limit("hashes", parse("240/minute"), "Too many accounts are signing in.")
CODES_BY_PLAYER = Limit("codes", parse("15/minute"), _TOO_MANY_CODES)
CODES_BY_ADDRESS = Limit("all-codes", parse("180/minute"), _TOO_MANY_CODES)
PASSWORDS_BY_ADDRESS = Limit("passwords", parse("10/5 minutes"), _TOO_MANY_PASSWORDS)
PASSWORDS_BY_LOGIN = Limit("all-passwords", parse("100/hour"), _TOO_MANY_PASSWORDS)
REPORTS_BY_ADDRESS = Limit("reports", parse("120/hour"), "Too many reports were sent.")
MAIL_BY_LOGIN = Limit("mail", parse("5/hour"), "Too many mails were asked for.")
MAIL_BY_ADDRESS = Limit("all-mail", parse("60/hour"), "Too many mails were asked for.")


def install(app: Flask) -> None:
    # Counted in each web process, so that a limit never waits for Redis.
    app.extensions["limiter"] = FixedWindowRateLimiter(MemoryStorage())
    app.before_request(_count_post)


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


def count_report() -> None:
    _spend(REPORTS_BY_ADDRESS, _address())


def count_mail(login: str) -> None:
    _spend(MAIL_BY_ADDRESS, _address())
    _spend(MAIL_BY_LOGIN, login)


def _count_post() -> None:
    if request.method != "POST":
        return
    if player := visitor():
        _spend(POSTS_BY_PLAYER, str(player.id))
    else:
        _spend(POSTS_BY_PLAYER, known_browser() or _address())
        _spend(POSTS_BY_NEWCOMERS, _address())


@contextmanager
def _counting(failure: type[Exception], counted: list[tuple[Limit, str]]) -> Iterator[None]:
    for limit, key in counted:
        if not _limiter().test(limit.rate, limit.name, key):
            raise _too_many(limit, key)
    try:
        yield
    except failure:
        for limit, key in counted:
            _limiter().hit(limit.rate, limit.name, key)
        raise


def _spend(limit: Limit, key: str) -> None:
    if not _limiter().hit(limit.rate, limit.name, key):
        raise _too_many(limit, key)


def _too_many(limit: Limit, key: str) -> TooManyRequests:
    resets_at = _limiter().get_window_stats(limit.rate, limit.name, key).reset_time
    seconds = min(max(ceil(resets_at - clock.unshifted().timestamp()), 1), limit.rate.get_expiry())
    return TooManyRequests(f"{limit.message} Try again in {seconds} seconds.", retry_after=seconds)


def _limiter() -> FixedWindowRateLimiter:
    limiter: FixedWindowRateLimiter = current_app.extensions["limiter"]
    return limiter


def _address() -> str:
    return request.remote_addr or "unknown"
