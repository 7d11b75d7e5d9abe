"""The forms that a seat has already sent, so that none is taken twice.

A move that changed nothing has no row in the log, but its repeat may arrive once it would change
something. Digests of the latest such nonces ride in the match's settings, where no game reads them.
"""

from hashlib import blake2s

from sqlalchemy import exists, select

from mnemosaic.models.base import db
from mnemosaic.models.matches import Contender, LoggedMove

MOST_UNLOGGED = 200
"""For a seat. A page sends one move at a time, so a repeat is never far behind."""


def is_spent(contender: Contender, nonce: str) -> bool:
    if not nonce:
        return False
    logged = exists().where(
        LoggedMove.match_id == contender.match_id,
        LoggedMove.seat == contender.number,
        LoggedMove.nonce == nonce,
    )
    return _digest(nonce) in _unlogged(contender) or bool(db.session.scalar(select(logged)))


def spend_unlogged(contender: Contender, nonce: str) -> None:
    if nonce:
        match, kept = contender.match, [*_unlogged(contender), _digest(nonce)][-MOST_UNLOGGED:]
        match.settings = match.settings | {_key(contender): " ".join(kept)}


def _unlogged(contender: Contender) -> list[str]:
    return contender.match.settings.get(_key(contender), "").split()


def _key(contender: Contender) -> str:
    return f"nonces-{contender.number}"


def _digest(nonce: str) -> str:
    return blake2s(nonce.encode(), digest_size=6).hexdigest()
