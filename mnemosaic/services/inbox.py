"""The inbox: a player's open turns, and their notices.

A notice that asks for something counts until it is withdrawn. Any other counts until it is read.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, bindparam, func, select, update

from mnemosaic.models.base import db
from mnemosaic.models.inbox import Notice, NoticeKind
from mnemosaic.models.invitations import Loop
from mnemosaic.models.notice_kinds import KINDS
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.models.statements import Statement
from mnemosaic.models.turns import OPEN_STATES, Turn, TurnState
from mnemosaic.rules.messages import Labels, _
from mnemosaic.services import decency, notifications, uptime
from mnemosaic.services.notifications import notices, pushes
from mnemosaic.services.transaction import light_transaction

ASKING = tuple(kind for kind, its in KINDS.items() if its.asks)
INVITATIONS = tuple(kind for kind in ASKING if not KINDS[kind].calls)
MOST_SHOWN = 30
_MODES = {"chain": _("Chain"), "loop": _("Loop"), "relay": _("Relay"), "room": _("Room")}
"""Those whose turns are in a chain."""
_IS_OPEN_TURN = (
    (Turn.player_id == bindparam("reader"))
    & Turn.state.in_(OPEN_STATES)
    & Turn.chain_id.is_not(None)
)
"""Only turns in a chain: nobody waits for any other."""
_IS_UNREAD = (Notice.player_id == bindparam("reader")) & ~Notice.is_read
_OPEN_TURNS = select(Turn).where(_IS_OPEN_TURN).order_by(Turn.id)
_count = Statement(
    lambda: select(
        select(func.count()).where(_IS_OPEN_TURN).scalar_subquery()
        + select(func.count()).where(_IS_UNREAD).scalar_subquery()
    )
)


@dataclass(frozen=True)
class Item:
    kind: str
    subject: int
    about: str
    is_new: bool
    created_at: datetime | None
    other: str | None = None
    due_at: datetime | None = None

    @property
    def headline(self) -> str:
        return KINDS[NoticeKind(self.kind)].headline

    @property
    def page(self) -> tuple[str, dict[str, int]]:
        """Its view, and that view's arguments."""
        view, argument = KINDS[NoticeKind(self.kind)].page
        return view, {argument: self.subject}


def tell(
    player_ids: Iterable[int | None],
    kind: NoticeKind,
    subject: int,
    about: str,
    other: Player | None = None,
) -> None:
    notifications.notify(player_ids, kind, subject, about, other)


def withdraw(kind: NoticeKind, subject: int, player_id: int | None = None) -> None:
    notices.withdraw(kind, subject, player_id)


def count(player: PlayerRecord) -> int:
    ((waiting,),) = _count(reader=player.id)
    return int(waiting)


def items(player: Player) -> list[Item]:
    turns = db.session.scalars(_OPEN_TURNS, {"reader": player.id})
    mine = select(Notice).where(Notice.player_id == player.id)
    latest = db.session.scalars(mine.order_by(Notice.is_read, Notice.id.desc()).limit(MOST_SHOWN))
    return [*map(_turn_item, turns), *map(_item, latest)]


def new_item(player: Player, kind: NoticeKind, subject: int) -> Item | None:
    """Unless it has been read, withdrawn or begun."""
    if kind is NoticeKind.TURN:
        waiting = select(Turn).filter_by(id=subject, player_id=player.id, state=TurnState.ASSIGNED)
        return next(map(_turn_item, db.session.scalars(waiting)), None)
    unread = select(Notice).where(_is_unread_by(player)).filter_by(kind=kind, subject=subject)
    return next(map(_item, db.session.scalars(unread)), None)


def awaiting(player: Player) -> list[Item]:
    """What waits for this player to do something."""
    return [item for item in items(player) if item.kind in ASKING]


def subjects(player: Player, kind: NoticeKind) -> list[int]:
    asked = select(Notice.subject).where(_is_unread_by(player), Notice.kind == kind)
    return list(db.session.scalars(asked))


def mark_read(player: Player, shown: Iterable[Item]) -> None:
    for item in shown:
        if item.is_new and item.created_at and item.kind not in ASKING:
            have_seen(player, [NoticeKind(item.kind)], item.subject)


def have_seen(player: PlayerRecord | None, kinds: Iterable[NoticeKind], subject: int) -> None:
    """The player is looking at what these notices are about."""
    if player:
        pushes.spare(player, kinds := list(kinds), subject)
        news = [kind for kind in kinds if kind not in ASKING]
        unread = _is_unread_by(player) & Notice.kind.in_(news) & (Notice.subject == subject)
        if db.session.scalar(select(Notice.id).where(unread).limit(1)):
            light_transaction(db.session.execute)(update(Notice).where(unread).values(is_read=True))


def _item(notice: Notice) -> Item:
    other = decency.shown(notice.other.nickname) if notice.other else None
    about = notice.kind, notice.subject, notice.about
    return Item(*about, not notice.is_read, notice.created_at, other, notice.due_at)


def _turn_item(turn: Turn) -> Item:
    """The other player is a loop's partner, or whoever passed a relay's baton."""
    chain, other = turn.chain, None
    if chain and chain.loop_id:
        other = db.session.get_one(Loop, chain.loop_id).other_than(turn.player).nickname
    elif chain and chain.relay_id and chain.links and (before := chain.links[-1].player):
        other = before.nickname
    about = Labels(_MODES.get(turn.mode), turn.label)
    due_at = uptime.on_the_calendar(turn.closes_at)
    return Item(NoticeKind.TURN, turn.id, about, True, None, other and decency.shown(other), due_at)


def _is_unread_by(player: PlayerRecord) -> ColumnElement[bool]:
    return (Notice.player_id == player.id) & ~Notice.is_read
