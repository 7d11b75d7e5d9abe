"""Telling players something. A notification is a kind and its parameters, and each channel decides
what to make of it. All of this runs inside the use case that has the news."""

from collections.abc import Iterable
from datetime import datetime

from mnemosaic.models.notice_kinds import KINDS, NoticeKind
from mnemosaic.models.players import PlayerRecord
from mnemosaic.services.mail import outbox
from mnemosaic.services.notifications import notices, pushes


def notify(
    player_ids: Iterable[int | None],
    kind: NoticeKind,
    subject: int,
    about: str = "",
    other: PlayerRecord | None = None,
    due_at: datetime | None = None,
    *,
    is_news: bool = True,
) -> None:
    """Once for each player, however often it is called. The house (None) is told nothing.

    What is no news only goes back into the inbox.
    """
    told = notices.untold(player_ids, kind, subject)
    if kind is not NoticeKind.TURN:
        notices.add(told, kind, subject, about, other, due_at)
    if told and is_news and KINDS[kind].calls:
        pushes.post(told, kind, subject, due_at)
        if KINDS[kind].asks:
            outbox.remind(told)
