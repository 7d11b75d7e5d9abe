"""Break a real site while people play on it: `python -m bench.faults [--faults N]`.

It drills SQLite and then PostgreSQL, and exits with 1 if a target is missed or a part is not run.
"""

import argparse
import signal
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, count, islice
from math import ceil, inf
from pathlib import Path
from statistics import median

from sqlalchemy.orm import Session

from bench.faults.audit import audit
from bench.faults.disk import small_disk
from bench.faults.drill import Drill, Record, drilling
from bench.faults.parts import Part
from bench.kit.postgresql import find_programs, running_postgresql
from bench.kit.server import serving
from mnemosaic.models.engine import snapshot

Fault = Callable[[Drill], None]

DATABASES = ("sqlite", "postgresql")
FEWEST_KILLS = 100
RESUMES_WITHIN_SECONDS = 5
REPLACED_WITHIN_SECONDS = 30
ANSWERED_WITHIN_SECONDS = 1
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
    partial(Drill.hang, part=Part.DEADLINES),
    partial(Drill.hang, part=Part.SLOW, amid_a_write=True),
)


def a_round(number: int) -> Iterator[Fault]:
    """8 faults, of 13 kills."""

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
    name: str, faults: Iterable[Fault], folder: Path | None = None, **settings: str
) -> tuple[Record, dict[str, list[str]]]:
    print(f"Drilling {name}...", flush=True)
    began = time.monotonic()
    with serving(folder, **settings) as server:
        with drilling(server) as drill:
            for number, fault in enumerate(faults, 1):
                fault(drill)
                print(f"  {number}. {drill.record.recoveries[-1].fault}", file=sys.stderr)
            drill.finish()
        with snapshot(server.settings.database_url) as connection:
            findings = audit(Session(connection), drill.record)
    describe(drill.record, time.monotonic() - began)
    return drill.record, findings


def describe(record: Record, seconds: float) -> None:
    company, by_fault = record.company, defaultdict(list)
    print(
        f"  In {seconds:.0f} s: {len(company.acknowledged)} copies, {len(company.moves)} moves and "
        f"{len(company.results)} duels. Requests that failed: {dict(company.tally.errors)}"
    )
    for recovery in record.recoveries:
        by_fault[recovery.fault].append(recovery)
    for fault, recoveries in by_fault.items():
        back = _spread([each.until_back for each in recoveries])
        play = _spread([each.then_until_play for each in recoveries])
        print(
            f"  {len(recoveries)} × {fault}: parts back in {back}, then play in {play}", flush=True
        )


def judge(
    runs: Sequence[tuple[Record, dict[str, list[str]]]], fewest_kills: int = FEWEST_KILLS
) -> Iterator[tuple[bool, str]]:
    records = [record for record, _ in runs]
    for check in runs[0][1]:
        wrong = [finding for _, findings in runs for finding in findings[check]]
        yield not wrong, "; ".join([check, *wrong[:10]])
    unseen = sum(record.company.unseen_mosaics for record in records)
    yield not unseen, f"mosaics lost with their answer: {unseen} (target 0)"
    kills = sum((record.kills for record in records), Counter[Part]())
    shares = ", ".join(f"{part} {kills[part]}" for part in Part)
    waits = [each.then_until_play for record in records for each in record.recoveries]
    yield (
        kills.total() >= fewest_kills,
        f"{len(waits)} faults, with {kills.total()} kills (target {fewest_kills}): {shares}",
    )
    alarms = sum(record.false_alarms for record in records)
    yield not alarms, f"failing pictures that failed /healthz: {alarms} (target 0)"
    replacements = [each for record in records for each in record.replacements]
    answers = [each for record in records for each in record.beside_stalls]
    for what, seconds, target in (
        ("play resumes", waits, RESUMES_WITHIN_SECONDS),
        ("a process that hangs is replaced", replacements, REPLACED_WITHIN_SECONDS),
        ("beside stalled forms, others are answered", answers, ANSWERED_WITHIN_SECONDS),
    ):
        if seconds:
            yield max(seconds) <= target, f"{what} in {_spread(seconds)} (target {target} s)"


def _spread(seconds: Sequence[float]) -> str:
    return f"{median(seconds):.1f} s (worst {max(seconds):.1f})"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4, help="of 13 kills, on each database")
    parser.add_argument("--faults", type=int, help="in all: repeat the drill, or cut it short")
    parser.add_argument("--database", choices=DATABASES, help="drill only this one")
    options = parser.parse_args()
    databases = [options.database] if options.database else DATABASES
    if options.faults is not None and options.faults < 1:
        parser.error("--faults must be 1 or more")

    def plan(own: Sequence[Fault]) -> Iterable[Fault]:
        if options.faults is None:
            return one_pass(own, options.rounds, LAST_ROUND_SECONDS)
        passes = chain.from_iterable(one_pass(own, options.rounds) for _ in count())
        return islice(passes, ceil(options.faults / len(databases)))

    # Leave by the `finally` clauses, which stop the servers and unmount the disk.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    runs, not_run = [], []
    if "sqlite" in databases:
        with (
            tempfile.TemporaryDirectory() as folder,
            small_disk(Path(folder, "data")) as is_mounted,
        ):
            faults = [Drill.kill_the_site_for_long, *[Drill.fill_the_disk] * is_mounted]
            not_run += ["the full disk, since this user cannot mount a tmpfs"] * (not is_mounted)
            runs.append(run("SQLite", plan(faults), Path(folder)))
    if "postgresql" in databases and find_programs():
        with running_postgresql() as postgresql:
            own = [partial(fault, postgresql=postgresql) for fault in (Drill.restart, Drill.crash)]
            url = postgresql.new_database()
            runs.append(run("PostgreSQL", plan(own), None, MNEMOSAIC_DATABASE_URL=url))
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
