"""One site with people playing on it, the faults that can strike it, and the wait for play."""

import asyncio
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

import psutil

from bench.faults.disk import filled
from bench.faults.parts import Part, Parts, is_gone
from bench.faults.players import Company
from bench.faults.probes import Probes
from bench.faults.stuck import stalled_forms, stuck_lock, watching_writers
from bench.kit.postgresql import PostgreSQL
from bench.kit.server import Server
from mnemosaic.rules.mosaic.modes.room import READY_TIME

PATIENCE_SECONDS = 120
SYSTEMD_RESTART_SECONDS = 1
LONG_SECONDS = READY_TIME.total_seconds() + 2
"""An outage that would cost the turn of everyone who is at Ready, if their clocks ran on."""
HEAP = 20
STALLED_FORMS, STALL_SECONDS = 200, 5
NOTICE_SECONDS = 3
"""How much longer clocks may run when only some cannot play, since that must first be noticed."""


@dataclass(frozen=True)
class Recovery:
    """In seconds."""

    fault: str
    until_back: float
    then_until_play: float
    struck_at: float
    """Monotonic."""
    downtime: float
    """All that the site had counted, once play had resumed."""

    @property
    def resumed_at(self) -> float:
        return self.struck_at + self.until_back + self.then_until_play


@dataclass
class Record:
    company: Company
    began: float = field(default_factory=time.monotonic)
    kills: Counter[Part] = field(default_factory=Counter)
    recoveries: list[Recovery] = field(default_factory=list)
    long_outages: list[tuple[float, float]] = field(default_factory=list)
    """From and to, in monotonic seconds."""
    replacements: list[float] = field(default_factory=list)
    """For each process that hung, the seconds until another was at work."""
    beside_stalls: list[float] = field(default_factory=list)
    """How long others waited for an answer while forms stalled."""
    lapsed: int = 0
    """Turns so far, for a run that never gets to its audit."""
    false_alarms: int = 0
    """Failing pictures that failed /healthz."""


class Drill:
    def __init__(self, server: Server, company: Company, playing: Future[None]) -> None:
        self.record = Record(company)
        self._server, self._company, self._playing = server, company, playing
        self._parts, self._probes = Parts(server), Probes(server.settings.database_url)
        self._wait("the parts to start", self._parts.are_back)
        self._wait("everyone to be playing", lambda: company.is_under_way)

    def kill(self, *parts: Part, amid_jobs: bool = False) -> None:
        name = f"kill -9 {' + '.join(parts)}{', amid jobs' * amid_jobs}"
        if amid_jobs:
            self._heap_up_jobs()
        with self._recovering(name):
            self._kill(*parts)
            if Part.SUPERVISOR in parts:
                time.sleep(SYSTEMD_RESTART_SECONDS)
                self._server.start()

    def hang(self, part: Part, *, is_parent: bool = False, amid_a_write: bool = False) -> None:
        find = partial(self._parts.one_of, part, is_parent=is_parent)
        self._wait(f"the {part}", lambda: bool(find()), pause=0.5)
        victim = find()
        assert victim
        if amid_a_write:
            self._stop_amid_a_write(victim)
        victim.suspend()
        name = f"SIGSTOP {part}" + "'s parent" * is_parent + ", amid a write" * amid_a_write
        with self._recovering(name):
            began = time.monotonic()
            self._wait(f"a replacement after: {name}", lambda: is_gone(victim))
            if part is Part.WEB and not is_parent:
                self.record.long_outages.append((began + NOTICE_SECONDS, time.monotonic()))
            self._wait(f"a new {part} to start", lambda: bool(find()), pause=0.5)
        self.record.replacements.append(self.record.recoveries[-1].until_back)

    def hold_a_lock(self) -> None:
        lock = stuck_lock(self._server.settings.database_url)
        self._keep_down("a stuck lock", lock, NOTICE_SECONDS)

    def stall_forms(self) -> None:
        name, port = f"{STALLED_FORMS} stalled forms", self._server.port
        with self._recovering(name), stalled_forms(port, STALLED_FORMS):
            for _ in range(STALL_SECONDS):
                time.sleep(1)
                asked_at = time.monotonic()
                self._parts.health()
                self.record.beside_stalls.append(time.monotonic() - asked_at)

    def fail_a_picture(self) -> None:
        with self._recovering("a failing picture"), self._probes.failing_picture():
            with self._probes.watching() as watch:
                self._wait("its job to fail", watch.has_a_failing_picture)
            self.record.false_alarms += self._parts.health() != 200

    def empty_redis(self) -> None:
        with self._parts.redis() as redis:
            self._heap_up_jobs()
            with self._recovering("Redis emptied, amid jobs"):
                redis.flushall()

    def restart(self, postgresql: PostgreSQL) -> None:
        with self._recovering("PostgreSQL restarted"):
            postgresql.restart()

    def crash(self, postgresql: PostgreSQL) -> None:
        self._keep_down("PostgreSQL crashed", _between(postgresql.crash, postgresql.start))

    def kill_the_site_for_long(self) -> None:
        kill = partial(self._kill, Part.SUPERVISOR)
        self._keep_down("kill -9 supervisor", _between(kill, self._server.start))

    def fill_the_disk(self) -> None:
        self._keep_down("disk full", self._without_room())

    def finish(self) -> None:
        """A drill in which no stake was ever paid would prove nothing about credits."""
        self._wait("a duel to end", lambda: bool(self._company.results))

    def _kill(self, *parts: Part) -> None:
        doomed = self._parts.kill(*parts)
        self.record.kills.update(parts)
        self._server.process.poll()
        self._wait("the killed to leave nothing behind", lambda: all(map(is_gone, doomed)))

    def _stop_amid_a_write(self, victim: psutil.Process) -> None:
        """Stop it whenever anyone writes, until that write then stays unfinished."""

        def is_caught() -> bool:
            self._probes.set(1)
            for _ in range(300):
                if is_writing():
                    victim.suspend()
                    for _ in range(30):
                        time.sleep(0.01)
                        if not is_writing():
                            break
                    else:
                        return True
                    victim.resume()
                time.sleep(0.0005)
            return False

        with watching_writers(self._server.settings.database_url) as is_writing:
            self._wait("it to be caught writing", is_caught, pause=0)

    def _heap_up_jobs(self) -> None:
        """Returns while they are on their way, so that the fault loses some."""
        with self._probes.watching() as watch:
            due_at = self._probes.set(HEAP)
            self._wait("a dispatcher", lambda: watch.has_claimed(due_at), pause=0.005)

    @contextmanager
    def _without_room(self) -> Iterator[None]:
        def failures() -> int:
            return sum(n for what, n in self._company.tally.errors.copy().items() if "503" in what)

        self._wait("a checkpoint", self._probes.empty_the_log)
        before = failures()
        with filled(self._server.settings.data_dir):
            self._wait("a write to fail", lambda: failures() > before)
            yield

    def _keep_down(
        self, name: str, outage: AbstractContextManager[None], notice: float = 0
    ) -> None:
        self._company.holds_ready = True
        self._wait("someone to be at Ready", lambda: self._company.held > 0)
        with self._recovering(f"{name}, for {LONG_SECONDS:.0f} s"), outage:
            self._company.holds_ready, began = False, time.monotonic()
            time.sleep(LONG_SECONDS)
            self.record.long_outages.append((began + notice, time.monotonic()))

    @contextmanager
    def _recovering(self, fault: str) -> Iterator[None]:
        """Play has resumed once nobody waits, a write is acknowledged and due timers are done."""
        company, struck_at = self._company, time.monotonic()
        yield
        self._wait(f"the parts to be back after: {fault}", self._parts.are_back)
        back_at, written = time.monotonic(), len(company.acknowledged) + len(company.moves)
        due_at = self._probes.set(1)
        self._wait(
            f"play to resume after: {fault}",
            lambda: (
                min(company.waiting_since.copy(), default=back_at) >= back_at
                and len(company.acknowledged) + len(company.moves) > written
            ),
        )
        with self._probes.watching() as watch:
            self._wait(f"timers to run after: {fault}", lambda: watch.has_done(due_at))
            until_play = time.monotonic() - back_at
            recovery = Recovery(fault, back_at - struck_at, until_play, struck_at, watch.downtime())
            self.record.lapsed = watch.lapsed_turns()
        self.record.recoveries.append(recovery)

    def _wait(self, what: str, condition: Callable[[], bool], pause: float = 0.05) -> None:
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            if self._playing.done():
                self._playing.result()  # People play for ever, so one has met what they cannot use.
            if time.monotonic() > give_up_at:
                log = self._server.output[-3000:]
                raise TimeoutError(f"Waited {PATIENCE_SECONDS} s for {what}. The log ends:\n{log}")
            time.sleep(pause)


@contextmanager
def drilling(server: Server) -> Iterator[Drill]:
    """People play on a thread of their own, so that a fault is free to block."""
    company, playing = Company(server.port), Future[None]()
    with asyncio.Runner() as runner:
        loop = runner.get_loop()
        play = loop.create_task(company.play())

        def run() -> None:
            try:
                with suppress(asyncio.CancelledError):
                    loop.run_until_complete(play)
            except Exception as error:
                playing.set_exception(error)

        thread = threading.Thread(target=run)
        thread.start()
        try:
            yield Drill(server, company, playing)
        finally:
            loop.call_soon_threadsafe(play.cancel)
            thread.join()
    if playing.done():
        playing.result()


@contextmanager
def _between(stop: Callable[[], None], start: Callable[[], None]) -> Iterator[None]:
    stop()
    yield
    start()
