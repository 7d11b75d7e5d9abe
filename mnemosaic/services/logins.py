"""Finding a member by their login, and checking their password."""

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.players import Player
from mnemosaic.services import names


def find_member(login: str) -> Player | None:
    return db.session.scalar(select(Player).where(Player.login == login))


def find_account(login: str) -> Player | None:
    """For its owner's way in, which a login that an admin has replaced still opens."""
    is_theirs = (Player.login == login) | (Player.former_login == login)
    return db.session.scalar(select(Player).where(is_theirs))


def knows_password(member: Player, typed: str) -> bool:
    assert member.password_hash is not None
    try:
        # A hash names its own costs, so the hasher's play no part.
        return PasswordHasher().verify(member.password_hash, names.normal_password(typed))
    except VerificationError:
        return False
