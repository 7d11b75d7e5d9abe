"""`python -m bench.phone [invite] [languages] [turn] [steps] [room] [party]`. About 22 minutes."""

import argparse
import asyncio

from bench.kit.handset import chromium
from bench.kit.server import serving
from bench.phone.figures import figures, report
from bench.phone.invite import invite, languages
from bench.phone.room import room, steps
from bench.phone.turn import turn

ROOMS = 3


async def measure(port: int, parts: list[str], runs: int) -> None:
    async with chromium() as browser:
        for part in (invite, languages, turn):
            if part.__name__ in parts:
                before = dict(figures)
                await part(browser, port)  # The server compiles its templates.
                figures.clear()
                figures.update(before)
                for _ in range(runs):
                    await part(browser, port)
        if "steps" in parts:
            await steps(browser, port)
        sizes = [8] * ROOMS * ("room" in parts) + [40] * ("party" in parts)
        await asyncio.gather(*(room(browser, port, *each) for each in enumerate(sizes)))


def main() -> None:
    parts = ["invite", "languages", "turn", "steps", "room", "party"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=parts)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part named {unknown.pop()}")
    with serving() as server:
        asyncio.run(measure(server.port, options.parts, options.runs))
    report()


if __name__ == "__main__":
    main()
