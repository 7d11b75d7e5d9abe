"""Moving a guest to another browser, by a link. A member just logs in there."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete

from mnemosaic.models.base import db
from mnemosaic.models.mail import Purpose
from mnemosaic.models.players import Device, Player
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import players
from mnemosaic.services.guests import succession
from mnemosaic.services.lobbies import stamps
from mnemosaic.services.mail import tokens
from mnemosaic.services.transaction import lock, transaction


@dataclass(frozen=True)
class MoveLink:
    secret: str
    expires_at: datetime


@transaction
def offer(guest: Player, browser: str, nonce: str) -> MoveLink:
    """A new link ends the last one. The same form sent twice gets the same link."""
    if lock(guest).is_member:
        raise Refused(_("You have an account, so just log in on the other phone."))
    device = players.device_of(browser)
    if device is None or device.player is not guest:
        raise Refused(_("You have just moved to another phone."))
    return MoveLink(*tokens.issue_once(guest, Purpose.MOVE, nonce and f"{device.key} {nonce}"))


def guest_of(secret: str) -> Player | None:
    """Whom this link would move."""
    token = tokens.find(secret, Purpose.MOVE)
    return token.player if token else None


def arrival(secret: str, browser: str | None) -> Device | None:
    """This browser's sign-in, if the link has moved its guest here."""
    token = tokens.find(secret, Purpose.MOVED)
    device = players.device_of(browser) if token and browser else None
    return device if token and device and device.player_id == token.player_id else None


@transaction
def move(secret: str, browser: str) -> Device | None:
    """None if the link is spent, unless this very browser spent it."""
    guest = guest_of(secret)
    former = succession.lock_with_guest_of(browser, guest) if guest else None
    token = tokens.find(secret, Purpose.MOVE)  # It may have been spent during that wait.
    if token is None:
        return arrival(secret, browser)
    here = players.device_of(browser)
    if here and here.player is token.player:
        raise Refused(_("This browser is already you. Open the link on the other phone."))
    token.purpose = Purpose.MOVED
    succession.succeed(former, token.player)
    db.session.execute(delete(Device).where(Device.player_id == token.player_id))
    stamps.revoke_polls_of(token.player_id)
    return players.sign_in(token.player, browser)
