"""A loop: two members play one chain in turn, and a missed turn ends it."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, ChainState
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.invitations import InvitationState, Loop, Offer
from mnemosaic.models.players import Player
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.topics import Ending
from mnemosaic.models.turns import OPEN_STATES, Turn, TurnState
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic import combinations
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.modes import loop as rules
from mnemosaic.rules.mosaic.timing import Flag
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.services import accounts, inbox, timers, uptime
from mnemosaic.services.chains import links, views
from mnemosaic.services.honours import awards
from mnemosaic.services.modes.invitations import (
    Invitations,
    InvitationView,
    find_recipient,
    view_of,
)
from mnemosaic.services.modes.offers import Offers
from mnemosaic.services.notifications import notify
from mnemosaic.services.transaction import lock, transaction
from mnemosaic.services.turns import dealing
from mnemosaic.services.turns.mode import Mode, Setting

ENDINGS = (NoticeKind.LOOP, NoticeKind.LOOP_YOU_MISSED, NoticeKind.LOOP_THEY_MISSED)


@dataclass(frozen=True)
class Miss:
    """The turn that ended a loop early."""

    is_yours: bool
    is_excused: bool


@dataclass(frozen=True)
class LoopView:
    game: InvitationView
    length: int
    chain: views.Progress | None
    your_turn_id: int | None
    turn_closes_at: datetime | None
    miss: Miss | None = None

    @property
    def showing(self) -> str:
        """Changes whenever its page should."""
        return f"{self.game.state}-{self.chain.links if self.chain else 0}"


@transaction
def invite(by: Player, login: str, level: Level, variant: Variant, length: int, nonce: str) -> Loop:
    combinations.check_length(MODE.name, variant, length)
    loop = Loop(
        sender_id=lock(by).id,
        recipient_id=find_recipient(login, by).id,
        level_number=level.number,
        variant_name=variant.name,
        length=length,
        nonce=nonce,
    )
    if sent := INVITATIONS.already_sent(loop):
        return sent
    INVITATIONS.send(loop)
    return loop


@transaction
def offer(by: Player, level: Level, variant: Variant, length: int, nonce: str) -> None:
    combinations.check_length(MODE.name, variant, length)
    terms = {"level_number": level.number, "variant_name": variant.name, "length": length}
    OFFERS.make(Offer(sender_id=lock(by).id, nonce=nonce, **terms))


def _from_offer(offer: Offer, recipient: Player) -> Loop:
    loop = Loop(sender_id=offer.sender_id, recipient_id=recipient.id, length=offer.length, nonce="")
    loop.level_number, loop.variant_name = offer.level_number, offer.variant_name
    return INVITATIONS.store(loop)


def expire_if_due(loop_id: int) -> None:
    """The job of an invitation's timer."""
    loop = db.session.get_one(Loop, loop_id)
    if INVITATIONS.is_open(loop):
        timers.schedule_live(TimerKind.LOOP, loop.id, loop.closes_at)


def view(loop: Loop, viewer: Player) -> LoopView:
    turn = _open_turn(loop.chain) if loop.state is InvitationState.PLAYING else None
    return LoopView(
        game=view_of(loop, viewer),
        length=loop.length,
        chain=views.progress(loop.chain) if loop.chain else None,
        your_turn_id=turn.id if turn and turn.player_id == viewer.id else None,
        turn_closes_at=uptime.on_the_calendar(turn.closes_at) if turn else None,
        miss=_miss(loop, viewer),
    )


def _open_turn(chain: Chain | None) -> Turn | None:
    return db.session.scalar(select(Turn).where(Turn.chain == chain, Turn.state.in_(OPEN_STATES)))


def _miss(loop: Loop, viewer: Player) -> Miss | None:
    if loop.chain is None or loop.state is InvitationState.PLAYING:
        return None
    latest = select(Turn).where(Turn.chain == loop.chain).order_by(Turn.id.desc()).limit(1)
    turn = db.session.scalars(latest).one()
    if turn.state is TurnState.SENT or loop.chain.link_count == loop.length:
        return None
    return Miss(turn.player_id == viewer.id, turn.is_excused)


def _begin(loop: Loop) -> None:
    loop.chain = links.new_chain(MODE.name, loop.level, loop.variant, loop.length)
    dealing.assign_link(loop.sender, MODE, loop.chain, rules.TURN_TIME)


def _turn_ended(turn: Turn) -> None:
    loop, chain = _loop_of(turn), links.chain_of(turn)
    if turn.state is TurnState.SENT:
        if _is_between_linked_accounts(loop, chain):
            turn.flag = Flag.LINKED
        links.add_link(turn)
    elif turn.is_excused:
        links.add_house_link(chain)
    is_missed = chain.link_count < turn.position
    if not is_missed and chain.link_count < chain.length:
        dealing.assign_link(loop.other_than(turn.player), MODE, chain, rules.TURN_TIME)
        return
    _end(loop, chain)
    if is_missed:
        other = loop.other_than(turn.player)
        notify([turn.player_id], NoticeKind.LOOP_YOU_MISSED, loop.id, loop.label, other)
        notify([other.id], NoticeKind.LOOP_THEY_MISSED, loop.id, loop.label, turn.player)
    else:
        INVITATIONS.tell_both(loop, Ending.REVEALED)


def _excused_late(turn: Turn) -> None:
    """A cancelled loop can go on after all. A revealed one has no secret left to play."""
    loop, chain = _loop_of(turn), links.chain_of(turn)
    for kind in ENDINGS:
        inbox.withdraw(kind, loop.id)
    if loop.state is InvitationState.UNPLAYED:
        loop.state, chain.state = InvitationState.PLAYING, ChainState.WAITING
        _turn_ended(turn)
    else:
        INVITATIONS.tell_both(loop, Ending.REVEALED)


def _end(loop: Loop, chain: Chain) -> None:
    if chain.links:
        loop.state = InvitationState.FINISHED
        if _is_between_linked_accounts(loop, chain):
            for link in chain.links:
                link.flag = Flag.LINKED if link.player_id else None
        links.reveal(chain, at_least=rules.SHORTEST)
        awards.conclude(chain)
    else:
        loop.state, chain.state = InvitationState.UNPLAYED, ChainState.DISCARDED


def _is_between_linked_accounts(loop: Loop, chain: Chain) -> bool:
    """An earlier flag stands, even if one of the accounts has been closed since."""
    was_flagged = any(link.flag is Flag.LINKED for link in chain.links)
    return was_flagged or accounts.are_linked(*loop.players)


def _loop_of(turn: Turn) -> Loop:
    return db.session.get_one(Loop, links.chain_of(turn).loop_id)


MODE = Mode(
    name="loop",
    takes_blank=False,
    takes_draft=False,
    lock=lambda turn: lock(_loop_of(turn)),
    turn_ended=_turn_ended,
    setting=lambda turn: Setting(
        _("loop, link {number} of {total}", number=turn.position, total=links.chain_of(turn).length)
    ),
    sequel=lambda turn: view(_loop_of(turn), turn.player),
    excused_late=_excused_late,
)

INVITATIONS = Invitations(
    noun="loop",
    table=Loop,
    timer=TimerKind.LOOP,
    invited=NoticeKind.LOOP_INVITATION,
    news=NoticeKind.LOOP,
    begin=_begin,
    cancelled=lambda loop: None,
)
OFFERS = Offers(INVITATIONS, _from_offer)
