"""The check that guards every POST. It is Flask-WTF's, with each session's token signed once."""

import hmac
from functools import lru_cache

from flask import current_app, request, session
from flask_wtf.csrf import CSRFProtect, generate_csrf
from itsdangerous import TimestampSigner, URLSafeTimedSerializer

_FIELD = "csrf_token"


class Protection(CSRFProtect):  # type: ignore[misc]
    def protect(self, apply_exemptions: bool = False) -> None:
        if request.method not in ("GET", "HEAD") and not _has_the_usual_token():
            super().protect(apply_exemptions)


class _Undated(TimestampSigner):
    """A token lasts as long as its session, so every process may as well give the same one."""

    def get_timestamp(self) -> int:
        return 0


def token() -> str:
    if _FIELD not in session:
        generate_csrf()
    return _signed(current_app.config["SECRET_KEY"], session[_FIELD])


def _has_the_usual_token() -> bool:
    sent = request.form.get(_FIELD, "").encode()
    return _FIELD in session and hmac.compare_digest(sent, token().encode())


@lru_cache(maxsize=4096)
def _signed(key: str, secret: str) -> str:
    return URLSafeTimedSerializer(key, salt="wtf-csrf-token", signer=_Undated).dumps(secret)
