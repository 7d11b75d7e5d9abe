"""The check that guards every POST. It is Flask-WTF's, with each session's token signed once."""

import hmac
from functools import lru_cache

from flask_wtf.csrf import CSRFProtect, generate_csrf
from itsdangerous import TimestampSigner, URLSafeTimedSerializer

from mnemosaic.web import current

_FIELD = "csrf_token"


class Protection(CSRFProtect):  # type: ignore[misc]
    def protect(self, apply_exemptions: bool = False) -> None:
        if current.request().method not in ("GET", "HEAD") and not _has_the_usual_token():
            super().protect(apply_exemptions)


class _Undated(TimestampSigner):
    """A token lasts as long as its session, so every process may as well give the same one."""

    def get_timestamp(self) -> int:
        return 0


def token() -> str:
    if _FIELD not in (session := current.session()):
        generate_csrf()
    return _signed(current.app().config["SECRET_KEY"], session[_FIELD])


def _has_the_usual_token() -> bool:
    sent = current.request().form.get(_FIELD, "").encode()
    return _FIELD in current.session() and hmac.compare_digest(sent, token().encode())


@lru_cache(maxsize=4096)
def _signed(key: str, secret: str) -> str:
    return URLSafeTimedSerializer(key, salt="wtf-csrf-token", signer=_Undated).dumps(secret)
