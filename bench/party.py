"""A party of 40 against five rooms of 8, each on a `mnemosaic serve` of its own, at the same time.

All phones come from one address, within 2 s. An idle server's CPU is taken off both.
"""

import asyncio
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.kit.players import PARTY, Crowd
from bench.kit.server import Server, serving
from mnemosaic.app import create_migrated_app
from mnemosaic.config import load_settings
from mnemosaic.rules.mosaic.modes.room import chain_for
from mnemosaic.services import players
from mnemosaic.services.lobbies import door, hosting
from mnemosaic.services.modes.room.game import GAME

PEOPLE, ROUNDS = 40, 5
IDLE_SECONDS = 10


async def cpu_of_a_turn(server: Server, size: int) -> float:
    await asyncio.sleep(5)  # The workers start after the web server.
    before = server.cpu_seconds()
    await asyncio.sleep(IDLE_SECONDS)
    idle = (server.cpu_seconds() - before) / IDLE_SECONDS
    crowd, chosen = Crowd(server.port), PARTY if size == PEOPLE else {}
    games = [crowd.play_in_a_room(size, settings=chosen) for _ in range(PEOPLE // size)]
    playing, marks = asyncio.gather(*games), []
    # From the end of the first round, which leaves out joining and compiling templates.
    for turns in (PEOPLE, PEOPLE * ROUNDS - 1):
        while len(crowd.acknowledged) < turns and not playing.done():
            await asyncio.sleep(0.1)
        marks.append((server.cpu_seconds() - idle * time.monotonic(), len(crowd.acknowledged)))
    playing.cancel()
    await asyncio.gather(playing, return_exceptions=True)
    (cpu_before, turns_before), (cpu, turns) = marks
    each = (cpu - cpu_before) / (turns - turns_before)
    errors = dict(crowd.tally.errors) or 0
    print(f"Of {size}: {1000 * each:.1f} ms a turn, {errors} errors, {crowd.missed_turns} missed")
    return each


async def compare(one: Server, other: Server) -> None:
    party, rooms = await asyncio.gather(cpu_of_a_turn(one, PEOPLE), cpu_of_a_turn(other, 8))
    print(f"A party's turn costs {party / rooms:.2f} times a room's")


def deal() -> None:
    began = time.perf_counter()
    for place in range(PEOPLE):
        for number in range(1, 9):
            chain_for(place, number, PEOPLE, 8)
    print(f"The deal of 40 seats and 8 links: {1000 * (time.perf_counter() - began):.1f} ms")
    took = []
    with (
        TemporaryDirectory() as folder,
        create_migrated_app(load_settings(Path(folder), {})).app_context(),
    ):
        for game in range(7):
            host, *guests = (players.welcome_guest(f"{game}-{n}").player for n in range(PEOPLE))
            settings = GAME.read_settings(PARTY | {"length": "8"})
            lobby = hosting.create(GAME, settings, host, None, "")
            for guest in guests:
                door.join(lobby, guest, None)
            began = time.perf_counter()
            hosting.launch(lobby, host, {})
            took.append(time.perf_counter() - began)
    print(f"Its launch, with 40 chains and 40 turns stored: {1000 * median(took):.0f} ms")


if __name__ == "__main__":
    deal()
    with serving() as one, serving() as other:
        asyncio.run(compare(one, other))
