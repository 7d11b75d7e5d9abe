"""The secret part of a link. Only its hash is stored, so a backup holds no link that works."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from datetime import datetime, timedelta
from hashlib import sha256

from sqlalchemy import delete, func, select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.mail import Purpose, Token
from mnemosaic.models.players import Player
from mnemosaic.models.timers import TimerKind
from mnemosaic.services import timers
from mnemosaic.services.transaction import transaction

LIFETIMES = {
    Purpose.VERIFY: timedelta(days=2),
    Purpose.RESET: timedelta(hours=24),
    Purpose.REMIND: timedelta(days=90),
    Purpose.MOVE: timedelta(minutes=10),
}


@transaction
def issue(player: Player, purpose: Purpose, address: str | None = None) -> str:
    secret = secrets.token_urlsafe(24)
    _store(secret, player, purpose, clock.now() + LIFETIMES[purpose], address)
    if purpose is Purpose.VERIFY:
        erase_expired_addresses(player.id)
    return secret


def erase_expired_addresses(player_id: int) -> None:
    """The job of a member's timer: an address that nobody confirmed is kept only with its link."""
    theirs = (Token.player_id == player_id) & (Token.purpose == Purpose.VERIFY)
    db.session.execute(delete(Token).where(theirs, Token.expires_at <= clock.now()))
    if next_expiry := db.session.scalar(select(func.min(Token.expires_at)).where(theirs)):
        timers.schedule(TimerKind.ADDRESS, player_id, next_expiry)


def issue_once(player: Player, purpose: Purpose, seed: str) -> tuple[str, datetime]:
    """Inside a use case: their only token for this purpose, and when it expires.

    The same seed gives the same one while it lasts. A seed is unguessable and stored nowhere.
    """
    seed = seed or secrets.token_urlsafe(24)
    theirs = select(Token.expires_at).filter_by(player_id=player.id, purpose=purpose)
    expires_at = db.session.scalar(theirs)
    if expires_at is None or not find(_derive(seed, expires_at), purpose):
        revoke(player, purpose)
        expires_at = clock.now() + LIFETIMES[purpose]
        _store(_derive(seed, expires_at), player, purpose, expires_at)
    return _derive(seed, expires_at), expires_at


def find(secret: str, purpose: Purpose) -> Token | None:
    token = db.session.get(Token, _digest(secret.strip()))
    return token if token and token.purpose is purpose and clock.now() < token.expires_at else None


def revoke(player: Player, *purposes: Purpose) -> None:
    db.session.execute(
        delete(Token).where(Token.player_id == player.id, Token.purpose.in_(purposes))
    )


@transaction
def withdraw(secret: str) -> None:
    db.session.execute(delete(Token).where(Token.digest == _digest(secret)))


def _store(
    secret: str, player: Player, purpose: Purpose, expires_at: datetime, address: str | None = None
) -> None:
    db.session.execute(delete(Token).where(Token.expires_at <= clock.now()))
    token = Token(digest=_digest(secret), player_id=player.id, purpose=purpose, address=address)
    token.expires_at = expires_at
    db.session.add(token)


def _derive(seed: str, expires_at: datetime) -> str:
    """With the time in it, no repeat brings an expired link back."""
    made = hmac.digest(seed.encode(), str(expires_at.timestamp()).encode(), "sha256")
    return urlsafe_b64encode(made[:24]).decode()


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
