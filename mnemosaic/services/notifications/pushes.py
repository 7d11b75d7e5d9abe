"""Push as a channel. Each message waits in SQL, with its timer, until a worker has sent it."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from sqlalchemy import Select, delete, select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.notice_kinds import NoticeKind
from mnemosaic.models.players import Device, PlayerRecord
from mnemosaic.models.push import Push, Subscription
from mnemosaic.models.statements import Statement, is_among
from mnemosaic.models.timers import TimerKind
from mnemosaic.services import timers
from mnemosaic.services.transaction import light_transaction

QUIET = timedelta(seconds=35)
"""A page that is open polls within this time, and its player then gets no push."""
LAST_CALL = timedelta(hours=2)
"""Before a deadline, if that was at least twice as far off."""


def _subscribed() -> Select[int]:
    return select(Subscription.id).join(Device).where(is_among(Device.player_id, "players"))


@Statement
def _held() -> Select[int]:
    """On PostgreSQL, a logout at this moment would otherwise fail the use case with the news."""
    return _subscribed().with_for_update(
        read=True, key_share=True, of=Subscription, skip_locked=True
    )


def post(player_ids: list[int], kind: NoticeKind, subject: int, due_at: datetime | None) -> None:
    for (subscription_id,) in _held(players=player_ids):
        about = {"subscription_id": subscription_id, "kind": kind, "subject": subject}
        db.session.execute(delete(Push).filter_by(**about))  # Those of a match's last round.
        _add(Push(**about, is_last_call=False, due_at=clock.now() + QUIET))
        post_last_call(subscription_id, kind, subject, due_at)


def post_last_call(
    subscription_id: int, kind: NoticeKind, subject: int, due_at: datetime | None
) -> None:
    if due_at and due_at - clock.now() >= 2 * LAST_CALL:
        about = {"subscription_id": subscription_id, "kind": kind, "subject": subject}
        _add(Push(**about, is_last_call=True, due_at=due_at - LAST_CALL))


def spare(player: PlayerRecord, kinds: Iterable[NoticeKind], subject: int) -> None:
    """They are at the page. A last call that is still far off stays."""
    soon: Select[int] = select(Push.id).where(
        Push.subscription_id.in_(_subscribed()),
        Push.kind.in_(kinds),
        Push.subject == subject,
        Push.due_at <= clock.now() + QUIET,
    )
    if found := db.session.scalars(soon, {"players": [player.id]}).all():
        light_transaction(db.session.execute)(delete(Push).where(Push.id.in_(found)))


def _add(push: Push) -> None:
    db.session.add(push)
    db.session.flush()
    timers.schedule(TimerKind.PUSH, push.id, push.due_at)
