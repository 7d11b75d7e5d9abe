"""The secret part of a link. Only its hash is stored, so a backup holds no link that works."""

import secrets
from datetime import timedelta
from hashlib import sha256

from sqlalchemy import delete

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.mail import Purpose, Token
from mnemosaic.models.players import Player
from mnemosaic.services.transaction import transaction

LIFETIMES = {
    Purpose.VERIFY: timedelta(days=2),
    Purpose.RESET: timedelta(hours=24),
    Purpose.REMIND: timedelta(days=90),
}


@transaction
def issue(player: Player, purpose: Purpose, address: str | None = None) -> str:
    db.session.execute(delete(Token).where(Token.expires_at <= clock.now()))
    secret = secrets.token_urlsafe(24)
    token = Token(digest=_digest(secret), player_id=player.id, purpose=purpose, address=address)
    token.expires_at = clock.now() + LIFETIMES[purpose]
    db.session.add(token)
    return secret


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


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
