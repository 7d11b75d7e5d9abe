"""A player's subscriptions to push: starting and ending one, and what it is sent."""

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import delete, exists, select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Seat
from mnemosaic.models.notice_kinds import KINDS, NoticeKind
from mnemosaic.models.players import Device, Player, PlayerRecord
from mnemosaic.models.push import Push, Subscription
from mnemosaic.models.timers import TimerKind
from mnemosaic.services import inbox, timers, uptime
from mnemosaic.services.errors import Forbidden
from mnemosaic.services.notifications import pushes
from mnemosaic.services.transaction import lock, transaction
from mnemosaic.webpush import Recipient

MOST_OF_A_PLAYER = 5
MOST_A_DAY = 20
"""For each subscription."""
GIVE_UP_AFTER = timedelta(hours=24)
FIRST_BACK_OFF, LONGEST_BACK_OFF = timedelta(seconds=30), timedelta(hours=1)


@dataclass(frozen=True)
class Outcome:
    """Of one try. With nothing set, the message is dropped."""

    was_sent: bool = False
    is_gone: bool = False
    retry_after: timedelta | None = None


@transaction
def start(player: Player, browser: str, to: Recipient, host: str, system: str | None) -> None:
    """One too many takes the place of the oldest."""
    here = select(Device).filter_by(browser=browser, player_id=lock(player).id)
    if db.session.scalar(here) is None:
        raise Forbidden("This browser was signed out a moment ago.")
    given = {"browser": browser, "endpoint": to.endpoint, "p256dh": to.p256dh, "auth": to.auth}
    if db.session.scalar(select(Subscription.id).filter_by(**given)):
        return
    db.session.execute(delete(Subscription).filter_by(endpoint=to.endpoint))
    for oldest in of(player)[: 1 - MOST_OF_A_PLAYER]:
        db.session.delete(oldest)
    db.session.add(new := Subscription(**given, host=host, system=system, created_at=clock.now()))
    db.session.flush()
    for item in inbox.awaiting(player):
        if KINDS[kind := NoticeKind(item.kind)].calls:
            pushes.post_last_call(new.id, kind, item.subject, item.due_at)


@transaction
def end(player: Player, subscription_id: int | None) -> None:
    for each in of(lock(player)):
        if each.id == subscription_id:
            db.session.delete(each)


def of(player: PlayerRecord) -> list[Subscription]:
    theirs = select(Subscription).join(Device).where(Device.player_id == player.id)
    return list(db.session.scalars(theirs.order_by(Subscription.id)))


def is_on(browser: str | None) -> bool:
    return bool(db.session.scalar(select(exists().where(Subscription.browser == browser))))


def news_of(push: Push) -> inbox.Item | None:
    """What there is to say by now, if anything."""
    subscription, now = push.subscription, clock.now()
    player = subscription.device.player
    is_capped = subscription.sent_on == now.date() and subscription.sent >= MOST_A_DAY
    if is_capped or player.blocked_at or now >= push.due_at + GIVE_UP_AFTER:
        return None
    if push.kind is NoticeKind.MATCH_TURN and _is_at_the_match(player, push.subject):
        return None
    return inbox.new_item(player, push.kind, push.subject)


def settle(push_id: int, plan: Outcome) -> None:
    """The job of a push's timer, once its sending has been tried."""
    if (push := db.session.get(Push, push_id)) is None:
        return
    subscription, now = lock(push.subscription), clock.now()
    if plan.is_gone:
        db.session.delete(subscription)
    elif plan.retry_after is not None:
        wait = max(plan.retry_after, min(FIRST_BACK_OFF * 2**push.tries, LONGEST_BACK_OFF))
        push.tries += 1
        timers.schedule(TimerKind.PUSH, push.id, now + wait)
    else:
        so_far = subscription.sent if subscription.sent_on == now.date() else 0
        subscription.sent_on, subscription.sent = now.date(), so_far + plan.was_sent
        db.session.delete(push)


def _is_at_the_match(player: Player, lobby_id: int) -> bool:
    """Its polls never reach a view, which could have spared them."""
    seen_at = db.session.scalar(
        select(Seat.seen_at).filter_by(lobby_id=lobby_id, player_id=player.id)
    )
    return seen_at is not None and uptime.live_now() < seen_at + pushes.QUIET
