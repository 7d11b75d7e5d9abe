"""A guest's browser signs in as another player, their heir. What is in play follows at once."""

from sqlalchemy import exists, select, update

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain
from mnemosaic.models.chat import ChatLine
from mnemosaic.models.guests import FormerGuest
from mnemosaic.models.mail import Purpose
from mnemosaic.models.players import Player
from mnemosaic.models.turns import OPEN_STATES, Turn
from mnemosaic.services import players
from mnemosaic.services.guests import history, tries
from mnemosaic.services.lobbies import door
from mnemosaic.services.mail import tokens
from mnemosaic.services.transaction import lock


def lock_with_guest_of(browser: str, heir: Player) -> Player | None:
    """Lock the heir and this browser's guest, and return the guest if there is one."""
    guest = guest_of(browser)
    lock_players(heir, guest or heir)
    # During the wait, they may have signed up, logged in or moved.
    return guest if guest is not heir and guest_of(browser) is guest else None


def lock_players(*both: Player) -> None:
    for player in sorted(both, key=lambda player: player.id):
        lock(player)


def succeed(guest: Player | None, heir: Player) -> None:
    """Inside a use case that holds both their locks, before it signs the guest out."""
    if guest is None:
        return
    tokens.revoke(guest, Purpose.MOVE)
    heir.bar(*guest.barred_names)
    if heir.blocked_at or guest.blocked_at:
        return
    for seat in door.seats_of(guest):
        if door.bequeath(seat.lobby, guest, heir):
            said = update(ChatLine).filter_by(lobby_id=seat.lobby_id, player_id=guest.id)
            db.session.execute(said.values(player_id=heir.id))
    _pass_open_turns(guest, heir)
    if history.has_any(guest):
        db.session.add(FormerGuest(guest_id=guest.id, heir_id=heir.id))


def guest_of(browser: str) -> Player | None:
    device = players.device_of(browser)
    return device.player if device and not device.player.is_member else None


def _pass_open_turns(guest: Player, heir: Player) -> None:
    """Those outside a lobby. One that the heir could not have taken is left to run out."""
    is_open = (Turn.player_id == guest.id) & Turn.state.in_(OPEN_STATES)
    in_a_chain = select(Chain).join(Turn).where(is_open, Chain.room_id.is_(None))
    for chain in db.session.scalars(in_a_chain.order_by(Chain.id)).all():
        if _may_take(lock(chain), heir):
            turn = update(Turn).where(is_open, Turn.chain_id == chain.id)
            has_passed = db.session.scalar(turn.values(player_id=heir.id).returning(Turn.id))
            if has_passed and chain.opener_id == guest.id:
                chain.opener_id = heir.id
    tries.hand_over(guest, heir, Turn.state.in_(OPEN_STATES))


def _may_take(chain: Chain, heir: Player) -> bool:
    has_seen_it = (Turn.chain_id == chain.id) & Turn.shown_at.is_not(None)
    holds_another = (Turn.mode == chain.mode) & Turn.state.in_(OPEN_STATES)
    is_barred = exists().where(Turn.player_id == heir.id, has_seen_it | holds_another)
    return not db.session.scalar(select(is_barred))
