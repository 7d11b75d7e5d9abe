"""The job behind each kind of timer, and the queue that it waits in."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from mnemosaic.jobs import mail, pictures, push
from mnemosaic.logs import labelled
from mnemosaic.models import waits
from mnemosaic.models.base import db, is_sqlite
from mnemosaic.models.timers import TimerKind
from mnemosaic.services import cleanup, subscriptions, timers
from mnemosaic.services.honours import month
from mnemosaic.services.lobbies import reactions, stamps
from mnemosaic.services.mail import tokens
from mnemosaic.services.matches import bots, runner
from mnemosaic.services.modes import loop
from mnemosaic.services.modes.duel import mode as duel
from mnemosaic.services.modes.open_chain import mode as open_chain
from mnemosaic.services.modes.open_chain import recall, vote
from mnemosaic.services.modes.relay import seats as relay
from mnemosaic.services.modes.room import game as room
from mnemosaic.services.modes.room import show
from mnemosaic.services.turns import play

log = logging.getLogger(__name__)

DEADLINES = "deadlines"
"""Somebody is watching these count down."""
SLOW = "slow"
"""Work that may come in heaps, or take long. It never delays a deadline."""
QUEUES = (DEADLINES, SLOW)
MAIL = "mail"
PUSH = "push"
OUTBOUND = (MAIL, PUSH)
"""Each has a thread of the slow worker, so that a server that hangs holds up nothing else."""
PAUSES_AFTER_MAIL = (1.0,) * 15
"""In seconds. A message that has left would leave again, unless the database learns of it."""


@dataclass(frozen=True)
class Job:
    run: Callable[..., None]
    """Takes the timer's subject. It locks it, checks that it is due, and may run twice."""
    queue: str
    plan: Callable[[int], object] | None = None
    """Slow work that holds no lock. It is done before the transaction, and handed to `run`."""

    @property
    def may_share(self) -> bool:
        """Whether timers of this kind that fall due together go as one job."""
        return self.queue == SLOW and self.plan is None


JOBS = {
    TimerKind.TURN: Job(play.close_if_due, DEADLINES),
    TimerKind.ROOM: Job(room.end_stage_if_due, DEADLINES),
    TimerKind.SHOW: Job(show.move_if_due, DEADLINES),
    TimerKind.MATCH: Job(runner.expire_if_due, DEADLINES),
    TimerKind.BOTS: Job(bots.carry_out, SLOW, plan=bots.think),
    TimerKind.REVEAL: Job(open_chain.reveal_if_due, SLOW),
    TimerKind.RECALL: Job(recall.offer_if_due, SLOW),
    TimerKind.VOTE: Job(vote.close_if_due, SLOW),
    TimerKind.LOOP: Job(loop.expire_if_due, SLOW),
    TimerKind.DUEL: Job(duel.end_if_due, SLOW),
    TimerKind.RELAY: Job(relay.cancel_if_unfilled, SLOW),
    TimerKind.MONTH: Job(month.close_if_due, SLOW),
    TimerKind.LOBBY: Job(cleanup.close_lobby_if_abandoned, SLOW),
    TimerKind.REACTIONS: Job(reactions.forget, SLOW),
    TimerKind.GUEST: Job(cleanup.forget_guest_if_idle, SLOW),
    TimerKind.MAIL: Job(mail.forget, MAIL, plan=mail.send),
    TimerKind.ADDRESS: Job(tokens.erase_expired_addresses, SLOW),
    TimerKind.PUSH: Job(subscriptions.settle, PUSH, plan=push.send),
    TimerKind.PICTURES: Job(pictures.keep, SLOW, plan=pictures.draw),
    TimerKind.NAMES: Job(lambda subject: stamps.touch_all(), SLOW),
}


def run_timer(kind_name: str, subject: int, *others: int) -> None:
    """The one function that RQ calls. A failure is kept in the timer's row, not in Redis."""
    kind, subjects = TimerKind(kind_name), (subject, *others)
    if others and is_sqlite() and _ran_together(kind, subjects):
        return
    for each in subjects:
        with labelled(f"{kind}-{each}"):
            _run(kind, each)


def _ran_together(kind: TimerKind, subjects: Sequence[int]) -> bool:
    """Every player waits for SQLite's one lock, and a commit holds it as long as a reveal does."""
    try:
        with labelled(kind):
            timers.fire_together(kind, subjects, JOBS[kind].run)
    except Exception as error:  # The one at fault fails again on its own, and is reported then.
        log.info("Some %s timers failed, and are run apart: %s", kind, type(error).__name__)
        return False
    finally:
        db.end_lease()
    return True


def _run(kind: TimerKind, subject: int) -> None:
    try:
        job = JOBS[kind]
        run = partial(job.run, plan=job.plan(subject)) if job.plan else job.run
        for pause in PAUSES_AFTER_MAIL if job.queue in OUTBOUND else ():
            with _unless_put_off(kind, subject):
                return timers.fire(kind, subject, run)
            time.sleep(pause)
        timers.fire(kind, subject, run)
    except Exception as error:
        if waits.is_passing(error):
            _note_put_off(kind, subject, error)
        else:
            log.exception("The %s timer of %d failed, and will be tried again", kind, subject)
        if not waits.is_locked_out(error):  # Otherwise it is claimed again when its lease ends.
            with _unless_put_off(kind, subject):
                timers.back_off(kind, subject, type(error).__name__)
    finally:
        db.end_lease()


@contextmanager
def _unless_put_off(kind: TimerKind, subject: int) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not waits.is_passing(error):
            raise
        _note_put_off(kind, subject, error)


def _note_put_off(kind: TimerKind, subject: int, error: Exception) -> None:
    log.warning("The %s timer of %d waits for the database: %s", kind, subject, waits.reason(error))
