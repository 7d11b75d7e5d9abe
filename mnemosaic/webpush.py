"""Web Push: delivery (RFC 8030), encryption (RFC 8291) and VAPID (RFC 8292).

The libraries are imported on first use, so that a worker that pushes nothing spares their memory.
"""

import hmac
import socket
import threading
from base64 import b64decode, urlsafe_b64encode
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import timedelta
from email.utils import parsedate_to_datetime
from functools import lru_cache
from http.client import HTTPConnection, HTTPSConnection
from typing import Any

from mnemosaic import clock, push_origins
from mnemosaic.config import Settings
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused

LONGEST_WAIT_SECONDS = 5.0
"""For the connection, for its TLS, and then for the whole exchange."""
TOKEN_LIFETIME = timedelta(hours=12)
LONGEST_RETRY_AFTER = timedelta(days=1)
_AUTH_BYTES, _POINT_BYTES = 16, 65


@dataclass(frozen=True)
class Recipient:
    """As a browser gives it."""

    endpoint: str
    p256dh: str
    auth: str


@dataclass(frozen=True)
class Reply:
    status: int
    retry_after: timedelta


def parse_recipient(endpoint: str, p256dh: str, auth: str, settings: Settings) -> Recipient:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        push_origins.split(endpoint := endpoint.strip(), settings.push_origins)
    except ValueError:
        raise Refused(_("This site does not send to your browser's push service.")) from None
    with suppress(ValueError):
        point, secret = _decoded(p256dh), _decoded(auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        if (len(point), len(secret)) == (_POINT_BYTES, _AUTH_BYTES):
            return Recipient(endpoint, _encoded(point), _encoded(secret))
    raise Refused(_("Your browser's keys for notifications cannot be read."))


def public_key(settings: Settings) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    key = _vapid(settings.secret_key).public_key
    return _encoded(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def send(to: Recipient, message: bytes, keep: timedelta, host: str, settings: Settings) -> Reply:
    """Raises ValueError for a service that is no longer allowed, and whatever the network does."""
    import http_ece
    from cryptography.hazmat.primitives.asymmetric import ec

    origin, path = push_origins.split(to.endpoint, settings.push_origins)
    body = http_ece.encrypt(
        message,
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=_decoded(to.p256dh),
        auth_secret=_decoded(to.auth),
    )
    expiry = int((clock.now() + TOKEN_LIFETIME).timestamp())
    claims = {"aud": origin, "exp": expiry, "sub": f"https://{host}"}
    headers = _vapid(settings.secret_key).sign(claims) | {
        "TTL": str(max(int(keep.total_seconds()), 0)),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
    }
    return _post(origin, path, body, headers)


def _post(origin: str, path: str, body: bytes, headers: dict[str, str]) -> Reply:
    """It follows no redirect, and reads no more of the reply than its head."""
    scheme, place = origin.split("://", 1)
    connect = HTTPSConnection if scheme == "https" else HTTPConnection
    with closing(connect(place, timeout=LONGEST_WAIT_SECONDS)) as connection:
        connection.connect()
        # A timeout begins again with every byte that trickles in.
        guillotine = threading.Timer(LONGEST_WAIT_SECONDS, _cut, [connection.sock])
        guillotine.start()
        try:
            connection.request("POST", path, body, headers)
            with connection.getresponse() as reply:
                return Reply(reply.status, _retry_after(reply.getheader("Retry-After", "")))
        finally:
            guillotine.cancel()


def _cut(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)


def _retry_after(header: str) -> timedelta:
    with suppress(ValueError, TypeError, OverflowError):
        if header.strip().isdecimal():
            return min(timedelta(seconds=int(header)), LONGEST_RETRY_AFTER)
        return min(parsedate_to_datetime(header) - clock.now(), LONGEST_RETRY_AFTER)
    return timedelta(0)


@lru_cache(maxsize=1)
def _vapid(secret_key: str) -> Any:
    """From the secret key, which a site's machines already share, and its backups hold."""
    from cryptography.hazmat.primitives.asymmetric import ec
    from py_vapid import Vapid

    curve, drawn = ec.SECP256R1(), hmac.digest(secret_key.encode(), b"vapid", "sha512")
    scalar = int.from_bytes(drawn) % (curve.group_order - 1) + 1
    return Vapid(ec.derive_private_key(scalar, curve), {"no-strict": True})


def _decoded(text: str) -> bytes:
    bare = text.strip().rstrip("=")
    return b64decode(bare + "=" * (-len(bare) % 4), "-_", validate=True)


def _encoded(value: bytes) -> str:
    return urlsafe_b64encode(value).decode().rstrip("=")
