"""Break a real site while people play on it: `python -m bench.faults [--faults N]`.

It drills SQLite and then PostgreSQL, and exits with 1 if a target is missed or a part is not run.
"""

import argparse
import shutil
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, count, islice, takewhile
from math import ceil, inf
from pathlib import Path

from sqlalchemy.orm import Session

from bench.faults.audit import audit
from bench.faults.disk import small_disk
from bench.faults.drill import Drill, Record, drilling
from bench.faults.parts import Part
from bench.faults.timeline import timeline
from bench.faults.verdicts import describe, judge, progress
from bench.kit.postgresql import find_programs, running_postgresql
from bench.kit.server import serving
from mnemosaic.models.engine import snapshot

Fault = Callable[[Drill], None]

DATABASES = ("sqlite", "postgresql")
FEWEST_KILLS = 100
LAST_ROUND_SECONDS = 210
"""No round begins this long after the first. A machine that is too slow misses kills instead."""


STUCK: Sequence[Fault] = (
    partial(Drill.hang, part=Part.WEB, amid_a_write=True),
    Drill.hold_a_lock,
    Drill.fail_a_picture,
    Drill.stall_forms,
    partial(Drill.hang, part=Part.DEADLINES, amid_a_write=True),
    partial(Drill.hang, part=Part.WEB),
    partial(Drill.hang, part=Part.SLOW),
    partial(Drill.hang, part=Part.REDIS),
    partial(Drill.hang, part=Part.WEB, is_parent=True),
    partial(Drill.hang, part=Part.POOL),
    partial(Drill.hang, part=Part.DEADLINES),
    partial(Drill.hang, part=Part.SLOW, amid_a_write=True),
)


def a_round(number: int) -> Iterator[Fault]:
    """9 faults, of 14 kills."""

    def kill(*parts: Part, amid_jobs: bool = False) -> Fault:
        return lambda drill: drill.kill(*parts, amid_jobs=amid_jobs)

    yield from map(kill, Part)
    yield kill(Part.WEB, Part.DEADLINES, Part.SLOW, Part.REDIS)
    yield kill(Part.WEB, Part.REDIS)
    yield kill(Part.DEADLINES, Part.REDIS if number % 2 else Part.SLOW, amid_jobs=True)


def one_pass(own: Sequence[Fault], rounds: int, seconds: float = inf) -> Iterator[Fault]:
    """Each fault once, and then the kills, of which no round begins after `seconds`."""
    yield from (*STUCK, Drill.empty_redis, *own)
    began = time.monotonic()
    for number in range(rounds):
        if time.monotonic() - began < seconds:
            yield from a_round(number)


def run(
    name: str, faults: Iterable[Fault], folder: Path, **settings: str
) -> tuple[Record, dict[str, list[str]]]:
    """A drill that gives up waiting is audited all the same."""
    print(f"Drilling {name}...", flush=True)
    gave_up = []
    with serving(folder, **settings) as server:
        with drilling(server) as drill:
            try:
                for fault in faults:
                    fault(drill)
                    print(progress(drill.record), file=sys.stderr)
                drill.finish()
            except TimeoutError as error:
                gave_up.append(str(error))
            finally:
                with (folder / "timeline").open("w") as file:
                    file.writelines(timeline(drill.record))
        with snapshot(server.settings.database_url) as connection:
            findings = audit(Session(connection), drill.record)
    describe(drill.record, time.monotonic() - drill.record.began)
    return drill.record, {"the site always comes back": gave_up} | findings


@contextmanager
def _folder(logs: Path | None, database: str) -> Iterator[Path]:
    if logs:
        logs.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=f"{database}-", dir=logs and logs.resolve()))
    try:
        yield folder
    finally:
        if not logs:
            shutil.rmtree(folder)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4, help="of 14 kills, on each database")
    parser.add_argument("--faults", type=int, help="in all: repeat the drill, or cut it short")
    parser.add_argument("--database", choices=DATABASES, help="drill only this one")
    parser.add_argument("--logs", type=Path, help="keep the site's log and a timeline here")
    options = parser.parse_args()
    databases = [options.database] if options.database else DATABASES
    if options.faults is not None and options.faults < 1:
        parser.error("--faults must be 1 or more")

    def plan(own: Sequence[Fault]) -> Iterable[Fault]:
        if options.faults is None:
            return one_pass(own, options.rounds, LAST_ROUND_SECONDS)
        passes = chain.from_iterable(one_pass(own, options.rounds) for _ in count())
        return islice(passes, ceil(options.faults / len(databases)))

    # SIGTERM ends the drill after the fault in hand, with its audit.
    cut = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: cut.set())

    def until_cut(own: Sequence[Fault]) -> Iterable[Fault]:
        return takewhile(lambda _: not cut.is_set(), plan(own))

    runs, not_run = [], []
    if "sqlite" in databases:
        with _folder(options.logs, "sqlite") as folder, small_disk(folder / "data") as is_mounted:
            faults = [Drill.kill_the_site_for_long, *[Drill.fill_the_disk] * is_mounted]
            not_run += ["the full disk, since this user cannot mount a tmpfs"] * (not is_mounted)
            runs.append(run("SQLite", until_cut(faults), folder))
    if "postgresql" in databases and find_programs():
        with running_postgresql() as postgresql, _folder(options.logs, "postgresql") as folder:
            own = [partial(fault, postgresql=postgresql) for fault in (Drill.restart, Drill.crash)]
            url = postgresql.new_database()
            runs.append(run("PostgreSQL", until_cut(own), folder, MNEMOSAIC_DATABASE_URL=url))
    elif "postgresql" in databases:
        not_run.append("PostgreSQL, which is not installed")
    fewest_kills = 0 if options.faults else FEWEST_KILLS * len(databases) // len(DATABASES)
    verdicts = list(judge(runs, fewest_kills)) if runs else []
    for is_met, line in verdicts:
        print(f"{'met' if is_met else 'MISSED':7} {line}")
    for what in not_run:
        print(f"NOT RUN {what}")
    return 0 if all(is_met for is_met, _ in verdicts) and not not_run else 1


if __name__ == "__main__":
    sys.exit(main())
