"""A member's say over others and over their own account: blocks, and closing it."""

from sqlalchemy import delete, select, update

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.chat import ChatLine
from mnemosaic.models.guests import FormerGuest
from mnemosaic.models.honours import MonthExclusion
from mnemosaic.models.inbox import Notice
from mnemosaic.models.invitations import Block
from mnemosaic.models.lobbies import Seat
from mnemosaic.models.mail import Letter, Token
from mnemosaic.models.matches import Contender
from mnemosaic.models.moderation import OF_A_LINK, AdminAction, Report
from mnemosaic.models.players import FORMER_PLAYER, BrowserUse, Device, Player
from mnemosaic.models.rooms import Place
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import accounts
from mnemosaic.services.guests import merging
from mnemosaic.services.lobbies import door
from mnemosaic.services.modes import loop
from mnemosaic.services.modes.duel import mode as duel
from mnemosaic.services.modes.relay import seats as relay_seats
from mnemosaic.services.transaction import lock, transaction


@transaction
def set_blocked(member: Player, other: Player, is_blocked: bool) -> None:
    if other.id == member.id:
        raise Refused(_("You cannot block yourself."))
    lock(other)  # As their invitation does, which then is either refused or called off.
    db.session.execute(delete(Block).filter_by(blocker_id=member.id, blocked_id=other.id))
    if is_blocked:
        db.session.add(Block(blocker_id=member.id, blocked_id=other.id))
        loop.INVITATIONS.call_off_all(member, sender=other)
        duel.INVITATIONS.call_off_all(member, sender=other)


def blocked_logins(member: Player) -> list[str]:
    blocked = select(Player.login).join(Block, Block.blocked_id == Player.id)
    return sorted(filter(None, db.session.scalars(blocked.where(Block.blocker_id == member.id))))


def is_closed(player_id: int) -> bool:
    player = db.session.get(Player, player_id)
    return player is not None and player.closed_at is not None


def close_account(member: Player, password: str) -> None:
    if not accounts.knows_password(member, password):
        raise Refused(_("That password is wrong, so your account stays open."))
    _close(member)


@transaction
def _close(member: Player) -> None:
    """Their links stay. Games that have begun run on, and treat their turns as missed."""
    member_id = lock(member).id
    withdraw_from_games(member)
    for player in (member, *merging.merged_into(member)):
        rename_everywhere(player, FORMER_PLAYER)
        player.barred_names, player.language = [], None
    db.session.execute(delete(FormerGuest).filter_by(heir_id=member_id))
    member.closed_at = clock.now()
    member.login = member.former_login = member.password_hash = member.email = None
    member.is_admin = member.wants_reminders = False
    for owned in (Device, BrowserUse, Notice, ChatLine, Letter, Token, MonthExclusion):
        db.session.execute(delete(owned).filter_by(player_id=member_id))
    db.session.execute(
        delete(Report).filter_by(author_id=member_id).where(Report.kind.not_in(OF_A_LINK))
    )
    db.session.execute(update(AdminAction).filter_by(player_id=member_id).values(detail=""))
    in_a_block = (Block.blocker_id == member_id) | (Block.blocked_id == member_id)
    db.session.execute(delete(Block).where(in_a_block))


def withdraw_from_games(player: Player) -> None:
    """Inside a use case that holds the player's lock."""
    loop.INVITATIONS.call_off_all(player)
    duel.INVITATIONS.call_off_all(player)
    for relay in relay_seats.filling_with(player):
        relay_seats.leave(relay, player)
    for seat in door.seats_of(player):
        door.leave(seat.lobby, player)


def rename_everywhere(player: Player, name: str, only: str | None = None) -> None:
    """A player may go by another name in each lobby. `only` leaves all but that one alone."""
    player.nickname = name if only in (None, player.nickname) else player.nickname
    which = {"name": only} if only else {}
    for named in (Seat, Place, Contender, ChatLine):
        db.session.execute(update(named).filter_by(player_id=player.id, **which).values(name=name))
