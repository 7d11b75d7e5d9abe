"""What a drill prints: its counts, and each target as met or missed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import median

from bench.faults.drill import Record
from bench.faults.parts import Part

RESUMES_WITHIN_SECONDS = 5
REPLACED_WITHIN_SECONDS = 30
ANSWERED_WITHIN_SECONDS = 1


def progress(record: Record) -> str:
    """The latest fault, and the counts so far."""
    last, company = record.recoveries[-1], record.company
    return (
        f"  {len(record.recoveries)}. {last.fault}: back in {last.until_back:.1f} s, play in "
        f"{last.then_until_play:.1f} s. So far {len(company.acknowledged)} copies, "
        f"{len(company.moves)} moves, {record.lapsed} lapsed turns, {last.downtime:.1f} s down"
    )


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
    runs: Sequence[tuple[Record, dict[str, list[str]]]], fewest_kills: int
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
