"""A worker process: an RQ worker in the main thread, and its dispatcher beside it."""

import signal
import threading
from collections.abc import Sequence
from contextlib import suppress
from types import FrameType

from flask import Flask
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry
from rq import Queue, SimpleWorker
from rq.job import Job
from rq.serializers import JSONSerializer

from mnemosaic import pulses, roles
from mnemosaic.jobs.dispatcher import BATCH, Dispatcher
from mnemosaic.jobs.repeat import repeat
from mnemosaic.jobs.timers import OUTBOUND, SLOW
from mnemosaic.services import policy
from mnemosaic.services.activity import days

DISPATCH_SECONDS = 0.2
POST_SECONDS = 1.0
RECONNECT_SECONDS = 1.0
# An idle worker waits on Redis for 15 s less than this, then shows that it is alive.
WORKER_TTL_SECONDS = 45


class Worker(SimpleWorker):
    """Runs jobs in its own process: a fork for each would cost six times the job itself."""

    max_connection_wait_time = RECONNECT_SECONDS

    def __init__(self, redis: Redis, queue_names: Sequence[str], stop: threading.Event) -> None:
        super().__init__(
            list(queue_names),
            connection=redis,
            serializer=JSONSerializer,
            worker_ttl=WORKER_TTL_SECONDS,
        )
        self._stop_event = stop

    def subscribe(self) -> None:
        """Nobody sends RQ commands, and leaving their channel can hang for a minute."""

    def execute_job(self, job: Job, queue: Queue) -> None:
        with pulses.watched(pulses.LONGEST_SECONDS):
            super().execute_job(job, queue)

    def request_stop(self, signum: int, frame: FrameType | None) -> None:
        self._stop_event.set()
        super().request_stop(signum, frame)  # type: ignore[no-untyped-call]


def connect(url: str, timeout_seconds: float) -> Redis:
    # The callers have a better answer to a failure than waiting through retries.
    return Redis.from_url(
        url, socket_timeout=timeout_seconds, socket_connect_timeout=1, retry=Retry(NoBackoff(), 0)
    )


def work(app: Flask, redis_url: str | None, queue_names: Sequence[str]) -> None:
    """Run until SIGTERM or SIGINT."""
    pulses.Pulse(app.config["SETTINGS"].data_dir, roles.WORKER).start()
    stop = threading.Event()
    dispatcher = Dispatcher(connect(redis_url, 1) if redis_url else None, queue_names)
    dispatching = repeat(
        app, "dispatcher", lambda: dispatcher.dispatch() >= BATCH, DISPATCH_SECONDS, stop
    )
    repeat(app, "policy", policy.refresh, policy.REFRESH_SECONDS, stop)
    if SLOW in queue_names:
        repeat(app, "daily count", days.keep_next, days.LOOK_SECONDS, stop)
    for name in OUTBOUND if SLOW in queue_names else ():
        repeat(app, f"{name} sender", Dispatcher(None, [name]).dispatch, POST_SECONDS, stop)
    while not stop.is_set():
        for signum in (signal.SIGTERM, signal.SIGINT):  # RQ replaces these while it works.
            signal.signal(signum, lambda *_: stop.set())
        if redis_url:
            with suppress(RedisError), app.app_context():
                redis = connect(redis_url, WORKER_TTL_SECONDS)
                Worker(redis, queue_names, stop).work(logging_level="WARNING")
        stop.wait(RECONNECT_SECONDS)
    dispatching.join()
