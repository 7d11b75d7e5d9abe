"""The inbox as a channel. Its rows also say who has been told already."""

from collections.abc import Iterable
from datetime import datetime

from sqlalchemy import bindparam, delete, exists, insert, select

from mnemosaic import clock
from mnemosaic.models import topics
from mnemosaic.models.inbox import Notice, NoticeKind
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.models.statements import Statement, is_among

_IS_ABOUT = (Notice.kind == bindparam("kind")) & (Notice.subject == bindparam("subject"))
_untold = Statement(
    lambda: select(Player.id).where(
        is_among(Player.id, "players"),
        Player.closed_at.is_(None),
        ~exists().where(_IS_ABOUT, Notice.player_id == Player.id),
    )
)
_GIVEN = ("player_id", "kind", "subject", "topic", "other_id", "due_at", "created_at")
_add = Statement(
    lambda: insert(Notice).values({name: bindparam(name) for name in _GIVEN}).values(is_read=False)
)
_withdraw = Statement(lambda: delete(Notice).where(_IS_ABOUT))
_withdraw_from = Statement(
    lambda: delete(Notice).where(_IS_ABOUT, Notice.player_id == bindparam("player"))
)


def untold(player_ids: Iterable[int | None], kind: NoticeKind, subject: int) -> list[int]:
    found = _untold(players=list(player_ids), kind=kind, subject=subject)
    return [player_id for (player_id,) in found]


def add(
    player_ids: list[int],
    kind: NoticeKind,
    subject: int,
    about: str,
    other: PlayerRecord | None,
    due_at: datetime | None,
) -> None:
    topic = topics.key_of(kind, about)
    notice = {"kind": kind, "subject": subject, "topic": topic, "other_id": other and other.id}
    for player_id in player_ids:
        _add(player_id=player_id, due_at=due_at, created_at=clock.now(), **notice)


def withdraw(kind: NoticeKind, subject: int, player_id: int | None) -> None:
    (_withdraw_from if player_id else _withdraw)(kind=kind, subject=subject, player=player_id)
