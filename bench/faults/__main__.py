"""Break a real site while people play on it: `python -m bench.faults [--rounds N]`.

It drills SQLite and then PostgreSQL, and exits with 1 if a target is missed or a part is not run.
"""

import argparse
import signal
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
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

FEWEST_KILLS = 100
RESUMES_WITHIN_SECONDS = 5
LAST_ROUND_SECONDS = 210
"""On each database, no round begins later. A machine that is too slow misses the kills instead."""


def play_a_round(drill: Drill, number: int) -> None:
    """13 kills."""
    for part in Part:
        drill.kill(part)
    drill.kill(Part.WEB, Part.DEADLINES, Part.SLOW, Part.REDIS)
    drill.kill(Part.WEB, Part.REDIS)
    drill.kill(Part.DEADLINES, Part.REDIS if number % 2 else Part.SLOW, amid_jobs=True)


def run(
    name: str, rounds: int, faults: Sequence[Fault], folder: Path | None = None, **settings: str
) -> tuple[Record, dict[str, list[str]]]:
    print(f"Drilling {name}...", flush=True)
    began = time.monotonic()
    with serving(folder, **settings) as server:
        with drilling(server) as drill:
            for fault in (Drill.empty_redis, *faults):
                fault(drill)
            for number in range(rounds):
                if time.monotonic() - began < LAST_ROUND_SECONDS:
                    play_a_round(drill, number)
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


def judge(runs: Sequence[tuple[Record, dict[str, list[str]]]]) -> Iterator[tuple[bool, str]]:
    records = [record for record, _ in runs]
    for check in runs[0][1]:
        wrong = [finding for _, findings in runs for finding in findings[check]]
        yield not wrong, "; ".join([check, *wrong[:10]])
    unseen = sum(record.company.unseen_mosaics for record in records)
    yield not unseen, f"mosaics lost with their answer: {unseen} (target 0)"
    kills = sum((record.kills for record in records), Counter[Part]())
    shares = ", ".join(f"{part} {kills[part]}" for part in Part)
    yield kills.total() >= FEWEST_KILLS, f"{kills.total()} kills (target {FEWEST_KILLS}): {shares}"
    waits = [each.then_until_play for record in records for each in record.recoveries]
    yield (
        max(waits) <= RESUMES_WITHIN_SECONDS,
        f"play resumes in {_spread(waits)} (target {RESUMES_WITHIN_SECONDS} s)",
    )


def _spread(seconds: Sequence[float]) -> str:
    return f"{median(seconds):.1f} s (worst {max(seconds):.1f})"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4, help="of 13 kills, on each database")
    rounds = parser.parse_args().rounds
    # Leave by the `finally` clauses, which stop the servers and unmount the disk.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    runs, not_run = [], []
    with tempfile.TemporaryDirectory() as folder, small_disk(Path(folder, "data")) as is_mounted:
        faults = [Drill.kill_the_site_for_long, *[Drill.fill_the_disk] * is_mounted]
        not_run += ["the full disk, since this user cannot mount a tmpfs"] * (not is_mounted)
        runs.append(run("SQLite", rounds, faults, Path(folder)))
    if find_programs():
        with running_postgresql() as postgresql:
            own = [partial(fault, postgresql=postgresql) for fault in (Drill.restart, Drill.crash)]
            url = postgresql.new_database()
            runs.append(run("PostgreSQL", rounds, own, None, MNEMOSAIC_DATABASE_URL=url))
    else:
        not_run.append("PostgreSQL, which is not installed")
    verdicts = list(judge(runs))
    for is_met, line in verdicts:
        print(f"{'met' if is_met else 'MISSED':7} {line}")
    for what in not_run:
        print(f"NOT RUN {what}")
    return 0 if all(is_met for is_met, _ in verdicts) and not not_run else 1


if __name__ == "__main__":
    sys.exit(main())
