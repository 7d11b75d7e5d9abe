"""Who is playing: guests, their browsers, and what any player may change about themselves."""

import secrets
from datetime import timedelta

from sqlalchemy import bindparam, delete, insert, select

from mnemosaic import clock
from mnemosaic.models import records
from mnemosaic.models.base import db
from mnemosaic.models.players import Device, Player, PlayerRecord
from mnemosaic.models.queries import Query
from mnemosaic.models.statements import Statement
from mnemosaic.models.timers import TimerKind
from mnemosaic.services import decency, subscriptions, timers
from mnemosaic.services.lobbies import stamps
from mnemosaic.services.transaction import lock, transaction

IDLE_GUEST_LIFETIME = timedelta(hours=48)
"""For a guest who never takes a turn."""
_DEVICE = select(Device).where(Device.key == bindparam("key"))
_DEVICE_OF = select(Device).where(Device.browser == bindparam("browser"))
_signed_in_on = Statement(
    lambda: (
        select(Device.key, Player.login).join(Player).where(Device.browser == bindparam("browser"))
    )
)
_new_device = Statement(
    lambda: insert(Device).values({k: bindparam(k) for k in ("key", "browser", "player_id")})
)
_SIGNED_IN = Query(
    PlayerRecord, lambda players: players.join(Device).where(Device.key == bindparam("key"))
)


def find_device(key: str) -> Device | None:
    return db.session.scalar(_DEVICE, {"key": key})


def signed_in_as(key: str) -> PlayerRecord | None:
    return _SIGNED_IN.first(key=key)


def guests_key(browser: str) -> str | None:
    """That of the guest, if one is signed in on this browser."""
    return next((key for key, login in _signed_in_on(browser=browser) if login is None), None)


def device_of(browser: str) -> Device | None:
    return db.session.scalar(_DEVICE_OF, {"browser": browser})


@transaction
def admit_guest(browser: str) -> str:
    """Returns their device's key. A double tap sends two requests, which get the same guest."""
    for key, login in _signed_in_on(browser=browser):
        if login is None:
            return str(key)
        # Only then, so that the loser of a race fails on the winner's row, and is tried again.
        sign_out(browser)
    now = clock.now()
    guest = records.add(PlayerRecord, nickname=decency.suggest_nickname(), created_at=now)
    timers.schedule(TimerKind.GUEST, guest.id, now + IDLE_GUEST_LIFETIME)
    return _add_device(guest, browser)


def welcome_guest(browser: str) -> Device:
    return records.still_there(find_device(admit_guest(browser)))


def sign_in(player: Player, browser: str) -> Device:
    """The key is always new, so that an earlier cookie of this browser gains nothing."""
    db.session.add(player)
    db.session.flush()
    device = device_of(browser)
    if device and (device.player is player or not device.player.is_member):
        # The row stays, so that a guest who signs up or logs in keeps their push.
        stamps.revoke_polls_of(device.player_id)
        device.key, device.player = _new_key(), player
        subscriptions.keep_to_the_most(player)
        return device
    sign_out(browser)
    return records.still_there(find_device(_add_device(player, browser)))


def _new_key() -> str:
    return secrets.token_urlsafe(18)


def _add_device(player: PlayerRecord, browser: str) -> str:
    key = _new_key()
    _new_device(key=key, browser=browser, player_id=player.id)
    return key


@transaction
def sign_out(browser: str) -> None:
    signed_out = delete(Device).where(Device.browser == browser).returning(Device.player_id)
    for player_id in db.session.scalars(signed_out).all():
        stamps.revoke_polls_of(player_id)


@transaction
def save_profile(player: Player, nickname: str, *, shows_initials: bool) -> None:
    lock(player).check_name(nickname)
    if nickname != decency.shown(player.nickname):  # Keeping a stand-in is no choice of name.
        player.nickname = nickname
    # An aid left unticked here is still offered before the first mosaic.
    if shows_initials or player.shows_initials:
        player.shows_initials = shows_initials


@transaction
def choose_initials(player: PlayerRecord, wanted: bool) -> None:
    records.write(lock(player), shows_initials=wanted)


def set_language(player: PlayerRecord, code: str) -> None:
    """That of their mail and push. Only a change takes a transaction."""
    if player.language != code:
        transaction(lambda: records.write(lock(player), language=code))()
