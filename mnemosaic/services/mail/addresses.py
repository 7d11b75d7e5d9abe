"""A member's address: naming it, proving it, and choosing what is sent to it."""

import re
import unicodedata
from email.utils import parseaddr

from sqlalchemy import select

from mnemosaic import clock
from mnemosaic.addressing import ascii_domain
from mnemosaic.models.base import db
from mnemosaic.models.mail import Letter, Purpose, Token
from mnemosaic.models.players import BrowserUse, Player
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import logins
from mnemosaic.services.mail import outbox, tokens
from mnemosaic.services.transaction import lock, transaction

LONGEST = 254
_ATOM = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"
_ADDRESS = re.compile(rf"{_ATOM}(\.{_ATOM})*@([a-z0-9-]+\.)+[a-z][a-z0-9-]+")


def parse(typed: str) -> str:
    """Also as it is copied from a mail program: with a name before it, or after "mailto:"."""
    text = unicodedata.normalize("NFKC", typed).strip().removeprefix("mailto:")
    name, domain = (parseaddr(text)[1] if text.endswith(">") else text).rpartition("@")[::2]
    try:
        address = f"{name}@{ascii_domain(domain)}"
    except UnicodeError:
        address = ""
    if len(address) > LONGEST or not _ADDRESS.fullmatch(address) or "=?" in name:
        raise Refused(_("That is not a mail address. Type one like name@example.org."))
    return address


def propose(member: Player, typed: str, password: str) -> None:
    """The password is asked for, since whoever sets the address can reset it."""
    address = parse(typed)
    if not logins.knows_password(member, password):
        raise Refused(_("That password is wrong, so nothing was changed."))
    _ask_for_proof(member, address)


def unproved(member: Player) -> str | None:
    """The address whose link is on its way, or waits to be opened."""
    waiting = select(Letter.address).filter_by(player_id=member.id, purpose=Purpose.VERIFY)
    sent = select(Token.address).filter_by(player_id=member.id, purpose=Purpose.VERIFY)
    address = db.session.scalar(waiting) or db.session.scalar(
        sent.where(Token.expires_at > clock.now())
    )
    return address if address != member.email else None


@transaction
def _ask_for_proof(member: Player, address: str) -> None:
    if unproved(lock(member)) != address:  # A form that is sent twice spoils no link.
        remove_unproved(member)
    outbox.post_once(member.id, Purpose.VERIFY, address)


@transaction
def verify(secret: str) -> None:
    """The link stays good for its two days, so that a second tap on it is no error."""
    token = tokens.find(secret, Purpose.VERIFY)
    if token and lock(token.player).email != token.address:
        _forget_the_old_one(token.player)
        token.player.email = token.address


@transaction
def remove(member: Player) -> None:
    _forget_the_old_one(lock(member))
    remove_unproved(member)
    member.email, member.wants_reminders = None, False


@transaction
def remove_unproved(member: Player) -> None:
    outbox.cancel(lock(member), Purpose.VERIFY)
    tokens.revoke(member, Purpose.VERIFY)


@transaction
def set_reminders(member: Player, is_wanted: bool) -> None:
    if is_wanted and not lock(member).email:
        raise Refused(_("Reminders need a verified address first."))
    member.wants_reminders = is_wanted
    if not is_wanted:
        outbox.cancel(member, Purpose.REMIND)


@transaction
def ask_for_a_reset(login: str, browser: str | None = None) -> None:
    """A browser in which the member has been logged in never waits behind strangers."""
    member = logins.find_account(login)
    if member:
        lock(member)  # Or the letter could go to an address that has just been given up.
    if not (member and member.email):
        return
    if browser and db.session.get(BrowserUse, (browser, member.id)):
        outbox.post_once(member.id, Purpose.RESET, member.email)
        outbox.hurry(member, Purpose.RESET)
    else:
        outbox.post_once(member.id, Purpose.RESET, member.email, outbox.wait_for_a_reset(member))


def _forget_the_old_one(member: Player) -> None:
    outbox.cancel(member, Purpose.RESET, Purpose.REMIND)
    tokens.revoke(member, Purpose.RESET, Purpose.REMIND)
