"""Measure The Soul Remembers against its targets: `python -m bench.soul [--seeds N]`.

Boards are checked by brute force. The referee here shares no code with the game's own judging:
it reads each criterion's English text, as a player does.
"""

import argparse
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from statistics import mean, median
from time import perf_counter
from typing import NamedTuple

from mnemosaic.rules.simulation import simulate
from mnemosaic.rules.soul import GAME
from mnemosaic.rules.soul.board import Board
from mnemosaic.rules.soul.result import winner
from mnemosaic.rules.soul.rounds import Round
from mnemosaic.rules.soul.settings import PACES
from mnemosaic.rules.soul.state import Verdict


class Tile(NamedTuple):
    row: int
    column: int
    background: str
    colour: str
    shape: str
    words: frozenset[str]
    """Every word of a criterion that is true of it: red, circle, top, edge and so on."""


Tiles = Sequence[Tile]
Test = Callable[[Tiles], bool]

_WORDS = "black|grey|white|red|yellow|blue|circle|square|triangle|top|bottom|left|right|edge|corner"


def tiles_of(board: Board) -> list[Tile]:
    tiles = []
    for spot in board.spots:
        row, column = divmod(spot, board.columns)
        background, colour, shape = str(board.rune(spot)).split()
        sides = {
            "top": row == 0,
            "bottom": row == board.rows - 1,
            "left": column == 0,
            "right": column == board.columns - 1,
        }
        places = [side for side, is_on in sides.items() if is_on]
        words = {background, colour, shape, *places, *("edge", "corner")[: len(places)]}
        tiles.append(Tile(row, column, background, colour, shape, frozenset(words)))
    return tiles


def read_criterion(text: str) -> Test:
    if found := re.fullmatch(r"A set has (\d) runes\.", text):
        size = int(found[1])
        return lambda tiles: len(tiles) == size
    if found := re.fullmatch(r"All the runes have the same (\w+)\.", text):
        return _has_kinds(found[1], 1)
    if found := re.fullmatch(r"The runes (?:show|lie in) exactly (\d) (\w+)s\.", text):
        return _has_kinds(found[2], int(found[1]))
    if found := re.fullmatch(r"(No|At least) two runes .* (\w+)\.", text):
        are_paired, is_wanted = _pairing(found[2]), found[1] != "No"
        return lambda tiles: any(are_paired(*pair) for pair in combinations(tiles, 2)) == is_wanted
    if found := re.match(rf"(No|At least|At most|Exactly) (\d )?runes? .*?\b({_WORDS})", text):
        number, word = int(found[2] or 0), found[3]
        counts = {"At least": range(number, 26), "At most": range(number + 1)}
        allowed = counts.get(found[1], range(number, number + 1))
        return lambda tiles: sum(word in tile.words for tile in tiles) in allowed
    raise ValueError(f"The referee cannot read: {text}")


def _has_kinds(trait: str, count: int) -> Test:
    return lambda tiles: len({getattr(tile, trait) for tile in tiles}) == count


def _pairing(word: str) -> Callable[[Tile, Tile], bool]:
    if word == "side":
        return lambda a, b: abs(a.row - b.row) + abs(a.column - b.column) == 1
    if word == "neighbours":
        return lambda a, b: abs(a.row - b.row) == abs(a.column - b.column) == 1
    return lambda a, b: getattr(a, word) == getattr(b, word)


def broken_bounds(played: Round) -> list[str]:
    size_text, *texts = (each.text for each in played.criteria)
    tests, tiles = [read_criterion(text) for text in texts], tiles_of(played.board)
    (size,) = (count for count in (2, 3, 4) if read_criterion(size_text)(tiles[:count]))
    sets = list(combinations(tiles, size))
    valid, needed = [], set()
    for chosen in sets:
        failures = (index for index, test in enumerate(tests) if not test(chosen))
        first = next(failures, None)
        if first is None:
            valid.append(frozenset(chosen))
        elif first not in needed and next(failures, None) is None:
            needed.add(first)
    bounds = {
        "three disjoint valid sets": _has_disjoint(valid, 3),
        "under 15% valid": 100 * len(valid) < 15 * len(sets),
        "every criterion needed": len(needed) == len(tests),
    }
    return [bound for bound, is_met in bounds.items() if not is_met]


def _has_disjoint(sets: list[frozenset[Tile]], count: int) -> bool:
    return count == 0 or any(
        _has_disjoint([other for other in sets[index + 1 :] if not other & one], count - 1)
        for index, one in enumerate(sets)
    )


def measure_boards(pace: str, seeds: int) -> Iterator[tuple[bool, str]]:
    times, boards, broken = [], 0, []
    for seed in range(seeds):
        began = perf_counter()
        state = GAME.start(seed, 2, {"pace": pace})
        times.append(1000 * (perf_counter() - began))
        boards += len(state.rounds)
        broken += [(seed, bounds) for each in state.rounds if (bounds := broken_bounds(each))]
    yield not broken, f"{len(broken)} of {boards} boards break a bound (target 0) {broken or ''}"
    figures = f"median {median(times):.0f} ms, slowest {max(times):.0f} ms"
    yield max(times) < 1000, f"generating a match: {figures} (target under 1000)"


def measure_bots(pace: str, matches: int) -> Iterator[tuple[bool, str]]:
    valid = []
    for strength in (2, 3):
        wins = 0
        for seed in range(matches):
            seat = seed % 2
            strengths = [strength if each == seat else strength - 1 for each in (0, 1)]
            state, _ = simulate(GAME, seed, {"pace": pace}, strengths)
            wins += winner(state) == seat
            valid.append(sum(call.verdict is Verdict.VALID for call in state.calls))
        figures = f"{wins} of {matches}, {wins / matches:.1%}"
        yield wins >= 0.65 * matches, f"strength {strength} beats the next: {figures} (target 65%)"
    if pace == "original":
        figures = f"fewest {min(valid)}, mean {mean(valid):.1f}"
        yield min(valid) >= 10, f"valid sets in a match: {figures} (target at least 10)"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=500, help="matches whose boards are checked")
    parser.add_argument("--matches", type=int, default=200, help="for each pair of strengths")
    options = parser.parse_args()
    missed = 0
    for pace in PACES:
        for measures in (measure_boards(pace, options.seeds), measure_bots(pace, options.matches)):
            for is_met, line in measures:
                print(f"{'met' if is_met else 'MISSED':6} {pace:8} {line}".rstrip(), flush=True)
                missed += not is_met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
