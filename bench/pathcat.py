"""Measure Path Cat against its targets: `python -m bench.pathcat [--matches N]`.

Every timing starts with the evaluator's cache empty, as in a process that has just started.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random
from statistics import mean, median
from time import perf_counter

from mnemosaic.rules.match import BotMove, Json
from mnemosaic.rules.pathcat import GAME
from mnemosaic.rules.pathcat.board import DIGIT_CELLS
from mnemosaic.rules.pathcat.dealing import OPERATORS
from mnemosaic.rules.pathcat.expressions import Signs, values_of
from mnemosaic.rules.pathcat.state import MOVING, PICKING, SEATS
from mnemosaic.rules.pathcat.views import View
from mnemosaic.rules.simulation import simulate

Measures = Iterator[tuple[bool, str]]

RANDOM_DIGITS = 60
"""Draws for each order of three operators, beside the digits that make the largest numbers."""


def seven_tile_paths() -> Iterator[Signs]:
    """Includes paths that no board has, such as a tower of four nines."""
    rng = Random(0)
    for first, second, third in product(sorted(set(OPERATORS)), repeat=3):
        drawn = [rng.choices("123456789", k=4) for _ in range(RANDOM_DIGITS)]
        for a, b, c, d in [*product("189", repeat=4), *drawn]:
            yield a, first, b, second, c, third, d


def evaluation_ms(signs: Signs) -> float:
    values_of.cache_clear()
    began = perf_counter()
    values_of(signs)
    return 1000 * (perf_counter() - began)


def measure_paths() -> Measures:
    """The slowest are timed again, since one slow reading in thousands is the scheduler's."""
    paths = sorted(seven_tile_paths(), key=evaluation_ms)
    worst, signs = max((median(map(evaluation_ms, [each] * 5)), each) for each in paths[-200:])
    figures = f"{worst:.2f} ms for {''.join(signs)}"
    yield worst < 20, f"slowest of {len(paths)} paths of 7 tiles: {figures} (target under 20)"


def measure_decisions(boards: int) -> Measures:
    """In whole matches, and for six steps from every digit, which is the largest search."""
    times = []

    def timed(memory: Json, view: View, now: int, strength: int, rng: Random) -> BotMove:
        values_of.cache_clear()
        began = perf_counter()
        move = GAME.bot(memory, view, now, strength, rng)
        times.append(1000 * (perf_counter() - began))
        return move

    for seed in range(boards):
        simulate(replace(GAME, bot=timed), seed, {}, [2] * SEATS)
        state = replace(GAME.start(seed, SEATS, {}), phase=MOVING[0], picks=((6,) * SEATS,))
        for cell in DIGIT_CELLS:
            view, rng = GAME.view(replace(state, starts=(cell,) * SEATS), 0), Random(seed)
            waiting = timed({}, view, 0, 2, rng)
            timed(waiting.memory, view, waiting.wake_at or 0, 2, rng)
    figures = f"slowest of {len(times)}, {max(times):.0f} ms"
    yield max(times) < 300, f"a bot's decision: {figures} (target under 300)"


def measure_matches(matches: int) -> Measures:
    targets, pacts, actions = [], [], []
    for seed in range(matches):
        state, log = simulate(GAME, seed, {}, [2] * SEATS)
        history = GAME.view(state, None).history
        targets.append(sum(len(news.made) for news in history))
        pacts.append(sum("4–5" in news.gained for news in history))
        actions.append(len(log))
    figures = f"mean {mean(targets):.1f}, fewest {min(targets)}, in {mean(actions):.0f} actions"
    yield mean(targets) >= 12, f"targets made in a match: {figures} (target a mean of 12)"
    share = sum(pacts) / (matches * len(PICKING))
    figures = f"{share:.0%} of rounds, and {sum(map(bool, pacts))} of {matches} matches"
    yield any(pacts), f"pacts that gain 4–5: {figures} (target some)"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=60, help="played by six bots")
    parser.add_argument("--boards", type=int, default=4, help="on which decisions are timed")
    options = parser.parse_args()
    missed = 0
    for measures in (
        measure_paths(),
        measure_decisions(options.boards),
        measure_matches(options.matches),
    ):
        for is_met, line in measures:
            print(f"{'met' if is_met else 'MISSED':6} {line}", flush=True)
            missed += not is_met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
