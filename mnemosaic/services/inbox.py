"""The inbox: a player's open turns, and their notices.

A notice that asks for something counts until it is withdrawn. Any other counts until it is read.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, bindparam, delete, exists, func, insert, select, update

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.inbox import Notice, NoticeKind
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.models.statements import Statement
from mnemosaic.models.turns import OPEN_STATES, Turn
from mnemosaic.services.mail import outbox
from mnemosaic.services.transaction import light_transaction

ASKING = (
    NoticeKind.RECALL,
    NoticeKind.VOTE,
    NoticeKind.LOOP_INVITATION,
    NoticeKind.DUEL_INVITATION,
    NoticeKind.DUEL_TURN,
    NoticeKind.MATCH_TURN,
)
INVITATIONS = (NoticeKind.LOOP_INVITATION, NoticeKind.DUEL_INVITATION)
"""They cause no mail, or any member could send another as many as they liked."""
MOST_SHOWN = 30
_IS_ABOUT = (Notice.kind == bindparam("kind")) & (Notice.subject == bindparam("subject"))
_UNTOLD = select(Player.id).where(
    Player.id.in_(bindparam("players", expanding=True)),
    Player.closed_at.is_(None),
    ~exists().where(_IS_ABOUT, Notice.player_id == Player.id),
)
_GIVEN = ("player_id", "kind", "subject", "about", "other_id", "created_at")
_add = Statement(
    lambda: insert(Notice).values({name: bindparam(name) for name in _GIVEN}).values(is_read=False)
)
_withdraw = Statement(lambda: delete(Notice).where(_IS_ABOUT))
_withdraw_from = Statement(
    lambda: delete(Notice).where(_IS_ABOUT, Notice.player_id == bindparam("player"))
)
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


def tell(
    player_ids: Iterable[int | None],
    kind: NoticeKind,
    subject: int,
    about: str,
    other: Player | None = None,
) -> None:
    """Once for each player, however often it is called. The house (None) is told nothing."""
    asked = {"players": list(player_ids), "kind": kind, "subject": subject}
    newly_told = [player_id for (player_id,) in db.lease.execute(_UNTOLD, asked)]
    if newly_told and kind in ASKING and kind not in INVITATIONS:
        outbox.remind(newly_told)
    notice = {"kind": kind, "subject": subject, "about": about, "other_id": other and other.id}
    for player_id in newly_told:
        _add(player_id=player_id, created_at=clock.now(), **notice)


def withdraw(kind: NoticeKind, subject: int, player_id: int | None = None) -> None:
    (_withdraw_from if player_id else _withdraw)(kind=kind, subject=subject, player=player_id)


def count(player: PlayerRecord) -> int:
    ((waiting,),) = _count(reader=player.id)
    return int(waiting)


def items(player: Player) -> list[Item]:
    turns = db.session.scalars(_OPEN_TURNS, {"reader": player.id})
    mine = select(Notice).where(Notice.player_id == player.id)
    notices = db.session.scalars(mine.order_by(Notice.is_read, Notice.id.desc()).limit(MOST_SHOWN))
    return [
        *(Item("turn", t.id, f"{t.mode.capitalize()} · {t.label}", True, None) for t in turns),
        *map(_item, notices),
    ]


def awaiting(player: Player) -> list[Item]:
    """What waits for this player to do something."""
    return [item for item in items(player) if item.kind == "turn" or item.kind in ASKING]


def subjects(player: Player, kind: NoticeKind) -> list[int]:
    asked = select(Notice.subject).where(_is_unread_by(player), Notice.kind == kind)
    return list(db.session.scalars(asked))


def mark_read(player: Player, shown: Iterable[Item]) -> None:
    for item in shown:
        if item.is_new and item.created_at and item.kind not in ASKING:
            have_seen(player, [NoticeKind(item.kind)], item.subject)


def have_seen(player: Player | None, kinds: Iterable[NoticeKind], subject: int) -> None:
    """The player is looking at what these notices are about."""
    if player:
        unread = _is_unread_by(player) & Notice.kind.in_(list(kinds)) & (Notice.subject == subject)
        if db.session.scalar(select(Notice.id).where(unread).limit(1)):
            light_transaction(db.session.execute)(update(Notice).where(unread).values(is_read=True))


def _item(notice: Notice) -> Item:
    other = notice.other.nickname if notice.other else None
    return Item(
        notice.kind, notice.subject, notice.about, not notice.is_read, notice.created_at, other
    )


def _is_unread_by(player: Player) -> ColumnElement[bool]:
    return (Notice.player_id == player.id) & ~Notice.is_read
