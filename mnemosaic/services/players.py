"""Who is playing: guests, their browsers, and what any player may change about themselves."""

import secrets
from datetime import timedelta

from sqlalchemy import bindparam, delete, select

from mnemosaic import clock
from mnemosaic.models import records
from mnemosaic.models.base import db
from mnemosaic.models.players import Device, Player, PlayerRecord
from mnemosaic.models.queries import Query
from mnemosaic.models.statements import Statement
from mnemosaic.models.timers import TimerKind
from mnemosaic.services import names, timers
from mnemosaic.services.lobbies import stamps
from mnemosaic.services.transaction import lock, transaction

IDLE_GUEST_LIFETIME = timedelta(hours=48)
"""For a guest who never takes a turn."""
_DEVICE = select(Device).where(Device.key == bindparam("key"))
_DEVICE_OF = select(Device).where(Device.browser == bindparam("browser"))
_guests_key = Statement(
    lambda: (
        select(Device.key)
        .join(Player)
        .where(Device.browser == bindparam("browser"), Player.login.is_(None))
    )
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
    return next((key for (key,) in _guests_key(browser=browser)), None)


def device_of(browser: str) -> Device | None:
    return db.session.scalar(_DEVICE_OF, {"browser": browser})


@transaction
def welcome_guest(browser: str) -> Device:
    """A double tap sends two requests with no player yet. Both get the same guest."""
    device = device_of(browser)
    if device and not device.player.is_member:
        return device
    guest = Player(nickname=names.suggest_nickname(), created_at=clock.now())
    # With nothing to replace, nothing is deleted: the loser of a race fails, and is tried again.
    device = sign_in(guest, browser) if device else _add_device(guest, browser)
    timers.schedule(TimerKind.GUEST, guest.id, clock.now() + IDLE_GUEST_LIFETIME)
    return device


def sign_in(player: Player, browser: str) -> Device:
    """The key is always new, so that an earlier cookie of this browser gains nothing."""
    sign_out(browser)
    return _add_device(player, browser)


def _add_device(player: Player, browser: str) -> Device:
    device = Device(key=secrets.token_urlsafe(18), browser=browser, player=player)
    db.session.add(device)
    db.session.flush()
    return device


@transaction
def sign_out(browser: str) -> None:
    signed_out = delete(Device).where(Device.browser == browser).returning(Device.player_id)
    for player_id in db.session.scalars(signed_out).all():
        stamps.revoke_polls_of(player_id)


@transaction
def save_profile(player: Player, nickname: str, *, shows_initials: bool) -> None:
    player.nickname = nickname
    # An aid left unticked here is still offered before the first mosaic.
    if shows_initials or player.shows_initials:
        player.shows_initials = shows_initials


@transaction
def choose_initials(player: PlayerRecord, wanted: bool) -> None:
    records.write(lock(player), shows_initials=wanted)
