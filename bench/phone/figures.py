"""What the parts have measured."""

from collections import defaultdict
from statistics import median

from bench.kit.handset import Handset

figures: defaultdict[str, list[float]] = defaultdict(list)


def note_bytes(what: str, phone: Handset) -> None:
    figures[f"{what}, kB both ways"].append(phone.wire.moved.total() / 1000)


def report() -> None:
    print(f"{'':64}{'median':>9}{'least':>9}{'most':>9}{'of':>5}")
    for what, values in figures.items():
        print(f"{what:64}{median(values):9.2f}{min(values):9.2f}{max(values):9.2f}{len(values):5}")
