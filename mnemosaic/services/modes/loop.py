"""A loop: two members play one chain in turn, and a missed turn ends it."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, ChainState
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.invitations import InvitationState, Loop
from mnemosaic.models.players import Player
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import OPEN_STATES, Turn, TurnState
from mnemosaic.rules.mosaic import combinations
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.modes import loop as rules
from mnemosaic.rules.mosaic.timing import Flag
from mnemosaic.rules.mosaic.variants import Variant
from mnemosaic.services import accounts, timers, uptime
from mnemosaic.services.chains import links, views
from mnemosaic.services.honours import awards
from mnemosaic.services.modes.invitations import (
    Invitations,
    InvitationView,
    find_recipient,
    view_of,
)
from mnemosaic.services.transaction import lock, transaction
from mnemosaic.services.turns import lifecycle
from mnemosaic.services.turns.mode import Mode, Setting


@dataclass(frozen=True)
class LoopView:
    game: InvitationView
    length: int
    chain: views.Progress | None
    your_turn_id: int | None
    turn_closes_at: datetime | None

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
    )


def _open_turn(chain: Chain | None) -> Turn | None:
    return db.session.scalar(select(Turn).where(Turn.chain == chain, Turn.state.in_(OPEN_STATES)))


def _begin(loop: Loop) -> None:
    loop.chain = links.new_chain(MODE.name, loop.level, loop.variant, loop.length)
    lifecycle.assign_link(loop.sender, MODE, loop.chain, rules.TURN_TIME)


def _turn_ended(turn: Turn) -> None:
    loop, chain = _loop_of(turn), links.chain_of(turn)
    if turn.state is TurnState.SENT:
        if _is_between_linked_accounts(loop, chain):
            turn.flag = Flag.LINKED
        links.add_link(turn)
        if chain.link_count < chain.length:
            lifecycle.assign_link(loop.other_than(turn.player), MODE, chain, rules.TURN_TIME)
            return
    if chain.links:
        loop.state = InvitationState.FINISHED
        if _is_between_linked_accounts(loop, chain):
            for link in chain.links:
                link.flag = Flag.LINKED
        links.reveal(chain, at_least=rules.SHORTEST)
        awards.conclude(chain)
        was_sent = turn.state is TurnState.SENT
        INVITATIONS.tell_both(loop, "Revealed" if was_sent else "Revealed after a missed turn")
    else:
        loop.state, chain.state = InvitationState.UNPLAYED, ChainState.DISCARDED
        INVITATIONS.tell_both(loop, "Cancelled: its first link was not played")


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
    setting=lambda turn: Setting(f"loop, link {turn.position} of {links.chain_of(turn).length}"),
    sequel=lambda turn: view(_loop_of(turn), turn.player),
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
