"""Rooms and parties against `mnemosaic serve`, then a heap of reveals while they play on.

Cores and memory are those of `serve` and its children, so they leave PostgreSQL out. With
`--release`, that commit takes the same load first, since two such servers do not fit on two cores.
"""

import argparse
import asyncio
import resource
import time
from contextlib import ExitStack
from datetime import datetime, timedelta
from itertools import chain
from pathlib import Path

from sqlalchemy import func, select

from bench.kit.browser import Tally
from bench.kit.history import History
from bench.kit.players import PARTY, Crowd
from bench.kit.postgresql import running_postgresql
from bench.kit.releases import sources
from bench.kit.server import Server, serving
from bench.kit.stopwatch import Lateness, timing_timers
from mnemosaic import clock
from mnemosaic.app import create_app
from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain, ChainState
from mnemosaic.models.timers import TimerKind
from mnemosaic.models.turns import Turn, TurnState

ARRIVING_SECONDS = 25
"""One round, so that the rooms are not in step."""
SETTLING_SECONDS = 15
REVEALS = 1000
LONGEST_HEAP_SECONDS = 90
DAWDLE_EVERY_SECONDS = 1.5


def percentile(values: list[float], percent: float) -> float:
    return sorted(values)[int(percent / 100 * (len(values) - 1))] if values else float("nan")


async def dawdle(crowd: Crowd) -> None:
    """Rooms send in time, which leaves the timers no work. This guest never presses Ready."""
    browser = crowd.browser()
    form = await browser.visit("/chains/new")
    await browser.press(form, "Create a chain", is_htmx=False, visibility="private")
    browser.close()


async def keep_dawdling(crowd: Crowd) -> None:
    async with asyncio.TaskGroup() as guests:
        while True:
            guests.create_task(dawdle(crowd))
            await asyncio.sleep(DAWDLE_EVERY_SECONDS)


def report_answers(tally: Tally, seconds: float) -> None:
    kinds = {"all": list(chain(*tally.seconds.values())), **tally.seconds}
    for kind, took in sorted(kinds.items(), key=lambda each: -len(each[1]))[:12]:
        median, p99 = (1000 * percentile(took, percent) for percent in (50, 99))
        print(
            f"  {kind:16}{len(took) / seconds:7.1f} a second, {median:6.0f} ms, p99 {p99:6.0f} ms"
        )
    tally.seconds.clear()


def report_deadlines(lateness: Lateness, since: datetime) -> None:
    took = [seconds for due_at, seconds in list(lateness[TimerKind.TURN]) if due_at >= since]
    median, p99 = percentile(took, 50), percentile(took, 99)
    print(f"  {len(took)} turn timers, due to done: {median:.2f} s, p99 {p99:.2f} s")


def report_steps(took: list[float]) -> None:
    median, p99 = percentile(took, 50), percentile(took, 99)
    print(f"  {len(took)} steps of a show, from Next to a phone: {median:.2f} s, p99 {p99:.2f} s")


def count_waiting() -> int:
    db.session.rollback()
    waiting = Chain.is_public & (Chain.state == ChainState.WAITING)
    return db.session.scalar(select(func.count()).where(waiting)) or 0


def count_lost(crowd: Crowd) -> int:
    db.session.rollback()
    sent = select(Turn.id, Turn.answer_text).where(Turn.state == TurnState.SENT)
    return len(set(crowd.acknowledged.items()) - set(db.session.execute(sent)))


async def measure(
    server: Server,
    rooms: int,
    seconds: int,
    lateness: Lateness,
    parties: int = 0,
    *,
    streams: bool = True,
) -> None:
    crowd = Crowd(server.port, streams=streams)
    warming = timedelta(seconds=ARRIVING_SECONDS + SETTLING_SECONDS)
    await asyncio.sleep(3)  # The workers start after the web server.
    print(f"Idle: {server.megabytes():.0f} MB")
    history = History(players=300)
    heap_at = clock.now() + warming + timedelta(seconds=seconds + 2)
    history.add_chains(REVEALS, links=1, due_at=heap_at)
    games = [
        crowd.play_in_a_room(size, ARRIVING_SECONDS * number / count, settings)
        for count, size, settings in ((rooms, 8, {}), (parties, 40, PARTY))
        for number in range(count)
    ]
    playing = asyncio.gather(keep_dawdling(crowd), *games)

    async def play_until(moment: datetime) -> None:
        await asyncio.wait([playing], timeout=(moment - clock.now()).total_seconds())
        if playing.done():
            playing.result()  # It only ends by failing.

    await play_until(began := heap_at - timedelta(seconds=seconds))
    crowd.tally.seconds.clear()
    site_cpu, own_cpu = server.cpu_seconds(), time.process_time()
    turns = len(crowd.acknowledged)
    await play_until(heap_at)
    site_cpu, own_cpu = server.cpu_seconds() - site_cpu, time.process_time() - own_cpu
    print(f"{rooms} rooms of 8 and {parties} parties of 40, for {seconds} s:")
    report_answers(crowd.tally, seconds)
    report_deadlines(lateness, began)
    report_steps(crowd.steps_late)
    print(f"  Cores: the site {site_cpu / seconds:.2f}, this benchmark {own_cpu / seconds:.2f}")
    print(
        f"  A turn: {1000 * site_cpu / (len(crowd.acknowledged) - turns):.1f} ms of the site's CPU"
    )

    while (took := (clock.now() - heap_at).total_seconds()) < LONGEST_HEAP_SECONDS:
        if not count_waiting():
            break
        await play_until(clock.now() + timedelta(seconds=0.5))
    print(f"{REVEALS - count_waiting()} of {REVEALS} reveals in {took:.1f} s. Meanwhile:")
    report_answers(crowd.tally, took)
    report_deadlines(lateness, heap_at)
    print(f"Memory at the end: {await asyncio.to_thread(server.megabytes):.0f} MB")
    playing.cancel()
    await asyncio.gather(playing, return_exceptions=True)
    print(f"From start to end: errors {dict(crowd.tally.errors) or 0}", end=", ")
    print(f"copies lost {count_lost(crowd)} of {len(crowd.acknowledged)}", end=", ")
    print(f"turns missed {crowd.missed_turns}")


def run(source: Path, options: argparse.Namespace) -> None:
    with ExitStack() as stack:
        settings = {"PYTHONPATH": str(source)}
        if options.postgresql:
            url = stack.enter_context(running_postgresql()).new_database()
            settings["MNEMOSAIC_DATABASE_URL"] = url
        server = stack.enter_context(serving(None, **settings))
        stack.enter_context(create_app(server.settings).app_context())
        lateness = stack.enter_context(timing_timers(db.engine))
        asyncio.run(
            measure(
                server,
                options.rooms,
                options.seconds,
                lateness,
                options.parties,
                streams=not options.plain,
            )
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=125)
    parser.add_argument("--parties", type=int, default=0)
    parser.add_argument("--seconds", type=int, default=240, help="a game, its show and a rematch")
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--plain", action="store_true", help="polls in place of streams")
    parser.add_argument(
        "--release", help="a commit to measure first, which must have all that is played"
    )
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with sources(options.release) as named:
        for name, source in named.items():
            print(f"== {name}")
            run(source, options)


if __name__ == "__main__":
    main()
