"""A player's subscriptions to push: starting and ending one, and what it is sent."""

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import delete, exists, select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain
from mnemosaic.models.lobbies import Seat
from mnemosaic.models.notice_kinds import KINDS, NoticeKind
from mnemosaic.models.players import Device, Player, PlayerRecord
from mnemosaic.models.push import Push, Subscription
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import Turn, TurnState
from mnemosaic.rules.messages import _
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
    here = select(Device).filter_by(browser=browser, player_id=lock(player).id)
    if db.session.scalar(here) is None:
        raise Forbidden(_("This browser was signed out a moment ago."))
    given = {"browser": browser, "endpoint": to.endpoint, "p256dh": to.p256dh, "auth": to.auth}
    if db.session.scalar(select(Subscription.id).filter_by(**given)):
        return
    db.session.execute(delete(Subscription).filter_by(endpoint=to.endpoint))
    db.session.add(new := Subscription(**given, host=host, system=system, created_at=clock.now()))
    keep_to_the_most(player)
    for item in inbox.awaiting(player):
        if KINDS[kind := NoticeKind(item.kind)].calls:
            pushes.post_last_call(new.id, kind, item.subject, item.due_at)


def keep_to_the_most(player: Player) -> None:
    for oldest in of(player)[:-MOST_OF_A_PLAYER]:
        db.session.delete(oldest)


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
    if _is_in_the_game(player, push):
        return None
    return inbox.new_item(player, push.kind, push.subject)


def is_resting(subscription: Subscription) -> bool:
    return subscription.rests_until is not None and clock.now() < subscription.rests_until


def settle(push_id: int, plan: Outcome) -> None:
    """The job of a push's timer, once its sending has been tried."""
    if (push := db.session.get(Push, push_id)) is None:
        return
    subscription, now = lock(push.subscription), clock.now()
    if plan.is_gone:
        db.session.delete(subscription)
    elif plan.retry_after is not None:
        if not is_resting(subscription):
            wait = max(plan.retry_after, min(FIRST_BACK_OFF * 2**push.tries, LONGEST_BACK_OFF))
            subscription.rests_until, push.tries = now + wait, push.tries + 1
        timers.schedule(TimerKind.PUSH, push.id, subscription.rests_until or now)
    else:
        so_far = subscription.sent if subscription.sent_on == now.date() else 0
        subscription.sent_on, subscription.sent = now.date(), so_far + plan.was_sent
        db.session.delete(push)


def _is_in_the_game(player: Player, push: Push) -> bool:
    """On a page that calls no `have_seen`: a match, a duel's mosaic, or the last link's result."""
    seats = exists().where(Seat.player_id == player.id, Seat.lobby_id == push.subject)
    turns = exists().where(Turn.player_id == player.id)
    signs = {
        NoticeKind.MATCH_TURN: seats.where(Seat.seen_at > uptime.live_now() - pushes.QUIET),
        NoticeKind.DUEL_TURN: turns.where(
            Turn.duel_id == push.subject, Turn.state == TurnState.SHOWN
        ),
        NoticeKind.REVEALED: turns.where(
            Turn.chain_id == push.subject,
            Turn.chain.has(Chain.length == Turn.position),
            Turn.state == TurnState.SENT,
            ~Turn.was_cut_off,
        ),
    }
    return push.kind in signs and bool(db.session.scalar(select(signs[push.kind])))
