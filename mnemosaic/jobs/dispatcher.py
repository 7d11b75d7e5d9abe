"""Claims the timers that are due and hands them to RQ, or runs them while Redis is away."""

import logging
import math
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import groupby
from operator import itemgetter

from flask import current_app
from redis import Redis, RedisError
from rq import Queue
from rq.serializers import JSONSerializer

from mnemosaic import pulses
from mnemosaic.jobs.heartbeat import MISSED_PULSE_SECONDS, SPURT_SECONDS
from mnemosaic.jobs.timers import JOBS, OUTBOUND, QUEUES, SLOW, run_timer
from mnemosaic.models.base import db
from mnemosaic.models.timers import TimerKind
from mnemosaic.services import timers

log = logging.getLogger(__name__)

BATCH = 100
"""The most that a queue is filled to, so that its jobs start before their claims run out."""
HANDFUL = 12
"""The most timers of a pass that may share jobs, so that players write between a heap's parts."""
TRICKLE = 2
"""The slow queue's batch while players are kept waiting, whom its jobs would delay further."""
JOB_TIMEOUT_SECONDS = 120
FAILURE_TTL_SECONDS = 60


class Dispatcher:
    def __init__(self, redis: Redis | None, queue_names: Sequence[str] = QUEUES) -> None:
        self._queues = {
            name: Queue(name, connection=redis, serializer=JSONSerializer) if redis else None
            for name in queue_names
        }
        self._redis_is_away = False
        self._trickles_until = -math.inf

    def dispatch(self) -> int:
        """One pass over the queues. Returns how many timers it claimed."""
        try:
            return sum(self._feed(name, queue) for name, queue in self._queues.items())
        finally:
            db.end_lease()

    def _feed(self, name: str, queue: Queue | None) -> int:
        if not timers.is_any_due(kinds := _kinds_in(name)):
            return 0
        claimed = self._claim(name, kinds, waiting=self._depth(queue) or 0)
        for kind, subjects in _as_jobs(claimed):
            if queue is None or self._redis_is_away or not self._enqueue(queue, kind, subjects):
                # An outside server that dawdles is no reason to replace the worker.
                with pulses.watched(math.inf if name in OUTBOUND else pulses.LONGEST_SECONDS):
                    run_timer(kind, *subjects)
        return len(claimed)

    def _claim(
        self, name: str, kinds: frozenset[TimerKind], waiting: int
    ) -> list[tuple[TimerKind, int]]:
        """Those that share jobs are claimed apart, so that no bot waits behind a heap of them."""
        room = max(self._most(name) - waiting, 0)
        sharing = {kind for kind in kinds if JOBS[kind].may_share}
        handful = min(room, max(HANDFUL - waiting, 1))
        claimed = timers.claim_due(sharing, handful) if sharing else []
        return claimed + timers.claim_due(kinds - sharing, room - len(claimed))

    def _most(self, queue_name: str) -> int:
        if queue_name != SLOW:
            return 1 if queue_name in OUTBOUND else BATCH  # It can outlast the others' claims.
        if _players_are_kept_waiting():
            # An overloaded site says that it answers in spurts, so that its clocks run a little.
            self._trickles_until = time.monotonic() + 2 * SPURT_SECONDS
        return TRICKLE if time.monotonic() < self._trickles_until else BATCH

    def _depth(self, queue: Queue | None) -> int | None:
        if queue is None:
            return None
        try:
            depth = queue.count
        except RedisError:
            self._note_redis(is_away=True)
            return None
        self._note_redis(is_away=False)
        return depth

    def _enqueue(self, queue: Queue, kind: str, subjects: Sequence[int]) -> bool:
        try:
            queue.enqueue_call(
                run_timer,
                args=(str(kind), *subjects),
                timeout=JOB_TIMEOUT_SECONDS,
                result_ttl=0,
                failure_ttl=FAILURE_TTL_SECONDS,
            )
        except RedisError:
            self._note_redis(is_away=True)
            return False
        return True

    def _note_redis(self, *, is_away: bool) -> None:
        if is_away and not self._redis_is_away:
            log.warning("Redis does not answer. Timers run without it until it is back.")
        elif self._redis_is_away and not is_away:
            log.warning("Redis is back.")
        self._redis_is_away = is_away


def _as_jobs(claimed: Sequence[tuple[TimerKind, int]]) -> Iterator[tuple[TimerKind, list[int]]]:
    for kind, alike in groupby(claimed, key=itemgetter(0)):
        subjects = [subject for _, subject in alike]
        if JOBS[kind].may_share:
            yield kind, subjects
        else:
            yield from ((kind, [subject]) for subject in subjects)


@cache
def _kinds_in(queue_name: str) -> frozenset[TimerKind]:
    return frozenset(kind for kind, job in JOBS.items() if job.queue == queue_name)


def _players_are_kept_waiting() -> bool:
    with suppress(OSError):
        readings, now = pulses.read(current_app.config["SETTINGS"].data_dir), time.monotonic()
        return any(
            not each.is_answering and now - each.alive_at <= MISSED_PULSE_SECONDS
            for each in readings
        )
    return False
