"""What a turn costs a whole server, beside a release that plays as many rooms at the same time.

With `--postgresql`, each has a database server of its own, whose CPU counts too.
"""

import argparse
import asyncio
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import psutil

from bench.kit.players import Crowd, Pace
from bench.kit.postgresql import running_postgresql
from bench.kit.releases import sources
from bench.kit.server import Server, serving

ARRIVING_SECONDS = 25


@dataclass
class Contender:
    name: str
    server: Server
    crowd: Crowd
    database: psutil.Process | None

    def spent(self) -> tuple[float, int]:
        """CPU seconds and turns so far."""
        family = [self.database, *self.database.children()] if self.database else []
        theirs = sum(sum(each.cpu_times()[:4]) for each in family)
        return self.server.cpu_seconds() + theirs, len(self.crowd.acknowledged)


def start(stack: ExitStack, name: str, source: Path, options: argparse.Namespace) -> Contender:
    settings, database = {"PYTHONPATH": str(source)}, None
    if options.postgresql:
        postgresql = stack.enter_context(running_postgresql())
        settings["MNEMOSAIC_DATABASE_URL"] = postgresql.new_database()
        database = psutil.Process(postgresql.pid)
    server = stack.enter_context(serving(None, **settings))
    pace = Pace(watches_the_whole_show=options.whole_show)
    return Contender(name, server, Crowd(server.port, pace, streams=not options.plain), database)


async def compare(both: list[Contender], rooms: int, seconds: int) -> None:
    playing = asyncio.gather(
        *(
            each.crowd.play_in_a_room(delay=ARRIVING_SECONDS * number / rooms)
            for each in both
            for number in range(rooms)
        )
    )
    await asyncio.wait([playing], timeout=ARRIVING_SECONDS + 5)
    before = [each.spent() for each in both]
    await asyncio.wait([playing], timeout=seconds)
    if playing.done():
        playing.result()  # It only ends by failing.
    costs = []
    for each, (cpu_before, turns_before) in zip(both, before, strict=True):
        cpu, turns = each.spent()
        costs.append(1000 * (cpu - cpu_before) / (turns - turns_before))
        faults = sum(each.crowd.tally.errors.values()) + each.crowd.missed_turns
        print(f"{each.name}: {costs[-1]:.1f} ms for each of {turns - turns_before} turns", end="")
        print(f", with {faults} errors and missed turns")
    print(f"A turn costs {costs[0] / costs[1]:.2f} times less.")
    playing.cancel()
    await asyncio.gather(playing, return_exceptions=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", default="9d622fe")
    parser.add_argument("--rooms", type=int, default=12)
    parser.add_argument("--seconds", type=int, default=225, help="a game and its rematch's start")
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--plain", action="store_true", help="polls in place of streams")
    parser.add_argument("--whole-show", action="store_true", help="not only its first 20 s")
    options = parser.parse_args()
    with ExitStack() as stack:
        named = stack.enter_context(sources(options.release))
        both = [start(stack, name, source, options) for name, source in named.items()]
        asyncio.run(compare(both, options.rooms, options.seconds))


if __name__ == "__main__":
    main()
