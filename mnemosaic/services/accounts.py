"""Members: signing up, logging in, changing a password.

Hashing is slow by design, so it is done before the transaction and its locks.
"""

from argon2 import PasswordHasher
from sqlalchemy import delete, exists, select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.mail import Purpose
from mnemosaic.models.players import BrowserUse, Device, Player
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import decency, logins, names, players, policy
from mnemosaic.services.guests import succession
from mnemosaic.services.honours import credits
from mnemosaic.services.lobbies import stamps
from mnemosaic.services.logins import find_member as find_member
from mnemosaic.services.logins import knows_password as knows_password
from mnemosaic.services.mail import outbox, tokens
from mnemosaic.services.transaction import lock, transaction

# 19 MiB a hash, where the default 64 would let a few logins fill a small server.
_hasher = PasswordHasher(time_cost=2, memory_cost=19456, parallelism=1)


def sign_up(typed_login: str, typed_password: str, browser: str, guest: Player | None) -> Device:
    login, password = names.parse_new_login(typed_login), names.parse_password(typed_password)
    decency.checked(login)
    password_hash = _hasher.hash(password)
    try:
        return _enrol(login, password_hash, browser, guest)
    except Refused:
        # The same form sent twice: the first one took the login, for this very browser.
        device = players.device_of(browser)
        if device and device.player.login == login and knows_password(device.player, password):
            return device
        raise


@transaction
def _enrol(login: str, password_hash: str, browser: str, guest: Player | None) -> Device:
    if guest:
        player = lock(guest)
    else:
        player = Player(nickname=names.parse_nickname(login), created_at=clock.now())
    if player.is_member:
        raise Refused(
            _("You are logged in as {login}. Log out to make another account.", login=player.login)
        )
    if guest and succession.guest_of(browser) is not guest:
        raise Refused(_("You have just moved to another phone, or logged in. Reload this page."))
    if logins.find_account(login):
        raise Refused(
            _("The login {login} is taken. Choose another, or log in if it is yours.", login=login)
        )
    if guest:
        guest.check_name(login)
    player.login, player.password_hash = login, password_hash
    if guest:
        tokens.revoke(guest, Purpose.MOVE)  # Or its link would open the account.
    device = _sign_in(player, browser)
    credits.move(player, credits.WELCOME, "welcome", f"Welcome to {policy.current().site_name}")
    return device


def log_in(typed_login: str, password: str, browser: str) -> Device:
    # Logins are public (members invite each other by them), so the message may name the cause.
    login = names.parse_login(typed_login)
    member = logins.find_account(login)
    if member is None and policy.current().sign_ups != policy.SignUps.OPEN:
        raise Refused(_("No account has the login {login}. Check the spelling.", login=login))
    if member is None:
        raise Refused(
            _("No account has the login {login}. Check the spelling, or sign up.", login=login)
        )
    checked_hash = member.password_hash
    if not knows_password(member, password):
        raise Refused(_("That is the wrong password for {login}.", login=login))
    return _admit(member, checked_hash, browser)


@transaction
def _admit(member: Player, checked_hash: str | None, browser: str) -> Device:
    guest = succession.lock_with_guest_of(browser, member)
    if member.password_hash != checked_hash:
        raise Refused(_("The password of this account has just been changed."))
    succession.succeed(guest, member)
    device = players.device_of(browser)
    return device if device and device.player is member else _sign_in(member, browser)


def _sign_in(member: Player, browser: str) -> Device:
    device = players.sign_in(member, browser)
    db.session.merge(BrowserUse(browser=browser, player_id=member.id))
    return device


def are_linked(one: Player, other: Player) -> bool:
    browsers = select(BrowserUse.browser).where(BrowserUse.player_id == one.id)
    shared = exists().where(BrowserUse.player_id == other.id, BrowserUse.browser.in_(browsers))
    return bool(db.session.scalar(select(shared)))


def change_password(member: Player, current: str, typed_new: str, browser: str) -> None:
    new = names.parse_password(typed_new)
    # If the password already is the new one, the form was sent twice.
    if not (knows_password(member, current) or knows_password(member, new)):
        raise Refused(_("Your current password is wrong, so nothing was changed."))
    _replace_password(member, _hasher.hash(new), browser)


@transaction
def _replace_password(member: Player, password_hash: str, browser: str) -> None:
    lock(member).password_hash = password_hash
    db.session.execute(delete(Device).where(Device.player == member, Device.browser != browser))
    stamps.revoke_polls_of(member.id)
    outbox.cancel(member, Purpose.RESET, Purpose.VERIFY)
    tokens.revoke(member, Purpose.RESET, Purpose.VERIFY)


def reset_password(secret: str, typed_new: str, browser: str) -> Device:
    new = names.parse_password(typed_new)
    if tokens.find(secret, Purpose.RESET) and (
        device := _reset(secret, _hasher.hash(new), browser)
    ):
        return device
    # The same form sent twice: the first one spent the link, for this very browser.
    device = players.device_of(browser)
    if device and device.player.is_member and knows_password(device.player, new):
        return device
    raise Refused(_("This link is spent."))


@transaction
def _reset(secret: str, password_hash: str, browser: str) -> Device | None:
    token = tokens.find(secret, Purpose.RESET)
    if token is None:
        return None
    member = token.player
    guest = succession.lock_with_guest_of(browser, member)
    if tokens.find(secret, Purpose.RESET) is None:  # Spent while this waited for the lock.
        return None
    succession.succeed(guest, member)
    _replace_password(member, password_hash, browser)
    return _sign_in(member, browser)
