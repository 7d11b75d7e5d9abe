"""Letters wait in SQL, each with its timer, until a worker has sent them."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from sqlalchemy import delete, func, select

from mnemosaic import clock
from mnemosaic.models.base import db, upsert
from mnemosaic.models.mail import Letter, Purpose, Token
from mnemosaic.models.players import Player
from mnemosaic.models.timers import Timer, TimerKind
from mnemosaic.services import timers
from mnemosaic.services.mail.tokens import LIFETIMES

REMIND_AFTER = timedelta(minutes=10)
"""Whoever is at the site anyway has played by then, and gets no mail."""
GIVE_UP_AFTER = timedelta(hours=24)
REPEAT_WITHIN = timedelta(minutes=1)
RESETS_AT_ONCE = 5
RESETS_APART = timedelta(hours=1)


def post(player_id: int, purpose: Purpose, address: str, delay: timedelta = timedelta(0)) -> None:
    """Inside a use case. A member has at most one letter of each purpose waiting."""
    row = upsert(Letter).values(
        player_id=player_id, purpose=purpose, address=address, created_at=clock.now()
    )
    letter_id = db.session.scalar(row.on_conflict_do_nothing().returning(Letter.id))
    if letter_id:
        timers.schedule(TimerKind.MAIL, letter_id, clock.now() + delay)


def post_once(
    player_id: int, purpose: Purpose, address: str, delay: timedelta = timedelta(0)
) -> None:
    """For a form, whose repeat may arrive when the first letter has already left."""
    same = {"player_id": player_id, "purpose": purpose, "address": address}
    is_fresh = Token.expires_at > clock.now() + LIFETIMES[purpose] - REPEAT_WITHIN
    asked = [select(Letter.id).filter_by(**same), select(Token).filter_by(**same).where(is_fresh)]
    if not any(db.session.scalar(query.limit(1)) for query in asked):
        post(player_id, purpose, address, delay)


def wait_for_a_reset(member: Player) -> timedelta:
    """Anyone can ask, so a mailbox that holds several working links gets the next one later."""
    mailed = select(func.count(), func.max(Token.expires_at)).where(Token.expires_at > clock.now())
    working, last_expiry = db.session.execute(
        mailed.filter_by(player_id=member.id, purpose=Purpose.RESET, address=member.email)
    ).one()
    if working < RESETS_AT_ONCE:
        return timedelta(0)
    last_sent_at: datetime = last_expiry - LIFETIMES[Purpose.RESET]
    return max(last_sent_at + RESETS_APART - clock.now(), timedelta(0))


def hurry(member: Player, purpose: Purpose) -> None:
    """Send now a letter that was posted with a delay."""
    is_delayed = (Timer.kind == TimerKind.MAIL) & (Timer.due_at > clock.now())
    letters = select(Letter.id).filter_by(player_id=member.id, purpose=purpose)
    delayed = select(Timer.subject).where(is_delayed, Timer.subject.in_(letters))
    if letter_id := db.session.scalar(delayed):
        timers.schedule(TimerKind.MAIL, letter_id, clock.now())


def remind(player_ids: Iterable[int]) -> None:
    willing = select(Player.id, Player.email).where(
        Player.id.in_(player_ids), Player.wants_reminders
    )
    for player_id, address in db.session.execute(willing).all():
        if address:
            post(player_id, Purpose.REMIND, address, REMIND_AFTER)


def cancel(player: Player, *purposes: Purpose) -> None:
    db.session.execute(
        delete(Letter).where(Letter.player_id == player.id, Letter.purpose.in_(purposes))
    )


def to_send(letter_id: int) -> Letter | None:
    letter = db.session.get(Letter, letter_id)
    return letter if letter and clock.now() < letter.created_at + GIVE_UP_AFTER else None


def discard(letter_id: int) -> None:
    db.session.execute(delete(Letter).where(Letter.id == letter_id))
