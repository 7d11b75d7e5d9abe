"""Who may make an account, and the link that invites them to."""

import hmac

from flask import current_app, session

from mnemosaic.services import policy
from mnemosaic.services.policy import SignUps

_INVITATION = "invitation"


def key() -> str:
    """The secret of the sign-up link. It is stored nowhere, and the next number ends it."""
    secret, text = current_app.config["SECRET_KEY"], f"sign-up {policy.current().invitation_number}"
    return hmac.digest(secret.encode(), text.encode(), "sha256")[:8].hex()


def take_invitation(given: str) -> None:
    """The cookie keeps a right key, so that its reader may look around before signing up."""
    policy.refresh()  # Another process may have made the link a moment ago.
    if _is_right(given.lower()):
        session[_INVITATION] = key()


def may_sign_up() -> bool:
    way = policy.current().sign_ups
    if way == SignUps.INVITED:
        return _is_right(session.get(_INVITATION, ""))
    return way == SignUps.OPEN


def _is_right(given: str) -> bool:
    return hmac.compare_digest(given.encode(), key().encode())
