"""An invitation by a link. It names nobody, so its game is made only when a member accepts it."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Generic

from sqlalchemy import delete, select

from mnemosaic.models.base import db
from mnemosaic.models.invitations import Block, Offer
from mnemosaic.models.players import Player
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import decency, uptime
from mnemosaic.services.errors import Forbidden
from mnemosaic.services.guests.succession import lock_players
from mnemosaic.services.modes.invitation_refusals import HAS_BEGUN
from mnemosaic.services.modes.invitations import ACCEPTING_TIME, Game, Invitations
from mnemosaic.services.transaction import lock, transaction

TICKET = "[0-9a-f]{24}"


@dataclass(frozen=True)
class OfferView:
    ticket: str
    sender: str
    sender_login: str | None
    label: str
    level: int
    stake: int | None
    length: int | None
    closes_at: datetime


@dataclass(frozen=True)
class Offers(Generic[Game]):
    """The offers of one kind of game."""

    invitations: Invitations[Game]
    make_game: Callable[[Offer, Player], Game]
    """Stores it, as its sender would have by inviting this member."""

    def find(self, ticket: str) -> Offer | None:
        """One that is open, or has been taken."""
        if not re.fullmatch(TICKET, ticket):
            return None
        offer = db.session.scalar(select(Offer).filter_by(key=ticket, game=self.invitations.noun))
        return offer if offer and uptime.live_now() < offer.closes_at else None

    def of(self, sender: Player) -> Sequence[Offer]:
        theirs = select(Offer).where(self.invitations.is_offered_by(sender.id))
        return db.session.scalars(theirs.order_by(Offer.id.desc())).all()

    def game_for(self, offer: Offer | None, player: Player | None) -> Game | None:
        """The game that it became, for its two players."""
        if offer is None or offer.game_id is None or player is None:
            return None
        game = db.session.get_one(self.invitations.table, offer.game_id)
        return game if player.id in (game.sender_id, game.recipient_id) else None

    def make(self, offer: Offer) -> None:
        """Inside a use case that holds the sender's lock."""
        offer.game, now = self.invitations.noun, uptime.live_now()
        same = select(Offer).filter_by(
            sender_id=offer.sender_id, game=offer.game, nonce=offer.nonce
        )
        if offer.nonce and any(each.terms == offer.terms for each in db.session.scalars(same)):
            return
        self.invitations.check_room(offer.sender_id)
        db.session.execute(delete(Offer).where(Offer.closes_at <= now))
        offer.key, offer.closes_at = secrets.token_hex(12), now + ACCEPTING_TIME
        db.session.add(offer)

    @transaction
    def accept(self, ticket: str, by: Player) -> Game | None:
        """None if the link is spent, unless it gave this member their game."""
        if offer := self.find(ticket):
            lock_players(offer.sender, by)  # The sender's lock covers the offer.
        offer = self.find(ticket)
        if offer is None or offer.game_id:
            return self.game_for(offer, by)
        _check_pair(offer.sender, by)
        game = self.make_game(offer, by)
        offer.game_id = game.id
        self.invitations.accept(game, by)
        return game

    @transaction
    def withdraw(self, ticket: str, by: Player) -> None:
        lock(by)
        if offer := self.find(ticket):
            if offer.sender_id != by.id:
                raise Forbidden(_("Only the member who made a link can withdraw it."))
            if offer.game_id:
                raise Refused(HAS_BEGUN[offer.game])
            db.session.delete(offer)


def view_of(offer: Offer) -> OfferView:
    return OfferView(
        ticket=offer.key,
        sender=decency.shown(offer.sender.nickname),
        sender_login=decency.shown_login(offer.sender),
        label=offer.label,
        level=offer.level_number,
        stake=offer.stake,
        length=offer.length,
        closes_at=uptime.on_the_calendar(offer.closes_at),
    )


def _check_pair(sender: Player, reader: Player) -> None:
    if sender is reader:
        raise Refused(_("This link is your own. Send it to a friend."))
    name = decency.shown(sender.nickname)
    if db.session.get(Block, (reader.id, sender.id)):
        raise Refused(_("You have blocked invitations from {name}.", name=name))
    if db.session.get(Block, (sender.id, reader.id)):
        raise Refused(_("{name} is not taking invitations from you.", name=name))
