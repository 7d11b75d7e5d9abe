"""How a session is kept in the browser. A guest's history hangs on it, so it is never given up.

Beside the usual cookie there may be a spare, named after the secret key. It takes the session when
the usual one cannot be read: that may be another site's on this host, or be signed with a key that
the operator will bring back. It also keeps a sign-in, against a slow answer to another tab that
renews the cookie from before it.
"""

import hmac
from collections.abc import Sequence
from copy import copy
from datetime import timedelta
from functools import cache, lru_cache
from typing import Any

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadData, TimestampSigner, URLSafeTimedSerializer

from mnemosaic import clock
from mnemosaic.web import current

RENEWAL = timedelta(days=1)
_LONGEST_KEPT = 512
"""Anyone can pad a cookie of their own, and its signature still holds."""
_CONSTANT = (str, int, bool)
_USER, _SIGN_INS, _WAS_RENEWED = "_user_id", "sign_ins", "renewed"


class Session(SecureCookieSession):
    is_due = False
    """For renewal."""
    is_displaced = False
    """The usual cookie cannot be read."""
    opened_by: str | None = None


class _Signer(TimestampSigner):
    def get_timestamp(self) -> int:
        return int(clock.now().timestamp())


class Cookie(SecureCookieSessionInterface):
    """Secure under HTTPS, yet working over plain HTTP on a home network."""

    def __init__(self) -> None:
        # Only the signature's check is kept. Whether its device is signed in is read each time.
        self._verified = lru_cache(maxsize=4096)(self._verify)

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"

    def get_signing_serializer(self, app: Flask) -> URLSafeTimedSerializer:
        serializer = super().get_signing_serializer(app)
        assert serializer is not None
        serializer.signer = _Signer
        return serializer

    def open_session(self, app: Flask, request: Request) -> Session:
        usual, spare = _values(request, self._names(app))
        session, kept = self._read(app, usual), self._read(app, spare)
        is_displaced = bool(usual) and session is None
        if kept is not None and (session is None or _is_later(kept, than=session)):
            session = kept
            session.is_due |= not is_displaced
        session = Session() if session is None else session
        session.is_displaced, session.opened_by = is_displaced, session.get(_USER)
        return session

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        assert isinstance(session, Session)
        # What is never stored has its Vary from `responses`.
        is_stored = response.headers.get("Cache-Control") != "no-store"
        if is_stored and response.status_code != 204 and not response.cache_control.public:
            response.vary.add("Cookie")
        if session.is_due and response.cache_control.no_store:
            session[_WAS_RENEWED] = True
        if not session.modified or is_withheld():
            return
        usual, spare = self._names(app)
        names = [spare if session.is_displaced else usual]
        if session.get(_WAS_RENEWED) and session.get(_USER) != session.opened_by:
            session[_SIGN_INS] = session.get(_SIGN_INS, 0) + 1
            names = [spare] if session.is_displaced else [spare, usual]
        for name in names:
            response.set_cookie(
                name,
                self.get_signing_serializer(app).dumps(dict(session)),
                # Browsers prefer it to the date, which is only as good as the server's clock.
                max_age=app.permanent_session_lifetime if session.permanent else None,
                path=self.get_cookie_path(app),
                secure=self.get_cookie_secure(app),
                httponly=True,
                samesite=self.get_cookie_samesite(app),
            )

    def _names(self, app: Flask) -> tuple[str, str]:
        usual = self.get_cookie_name(app)
        return usual, f"{usual}-{_mark(app.config['SECRET_KEY'])}"

    def _read(self, app: Flask, values: list[str]) -> Session | None:
        """Of any age: the browser ends a cookie's life, and the server's clock may be wrong."""
        for value in values:
            verify = self._verified if len(value) <= _LONGEST_KEPT else self._verify
            try:
                data, signed_at = verify(app, app.config["SECRET_KEY"], value)
            except BadData:
                continue
            session = Session({k: v if type(v) in _CONSTANT else copy(v) for k, v in data.items()})
            session.is_due = abs(clock.now() - signed_at) >= RENEWAL
            return session
        return None

    def _verify(self, app: Flask, key: str, value: str) -> Any:
        return self.get_signing_serializer(app).loads(value, return_timestamp=True)


@cache
def _mark(key: str) -> str:
    return hmac.digest(key.encode(), b"spare cookie", "sha256")[:3].hex()


def is_withheld() -> bool:
    """granian's WSGI empties a Cookie header that is not ASCII. A browser sends no empty one."""
    return current.request().environ.get("HTTP_COOKIE") == ""


def _values(request: Request, names: Sequence[str]) -> list[list[str]]:
    """Split as browsers join them. For Werkzeug, a quote in one cookie can swallow the next."""
    found: dict[str, list[str]] = {name: [] for name in names}
    for pair in request.environ.get("HTTP_COOKIE", "").split(";"):
        name, _, value = pair.strip().partition("=")
        if value and name in found:
            found[name].append(value)
    return list(found.values())


def _is_later(session: dict[str, Any], than: dict[str, Any]) -> bool:
    is_same_browser = session.get("browser") == than.get("browser")
    return is_same_browser and bool(session.get(_SIGN_INS, 0) > than.get(_SIGN_INS, 0))
