"""Measure Advent of Language against its targets: `python -m bench.advent [--seeds N]`.

Objectives are checked by reading their texts as a player would, with no code of the generator's.
"""

import argparse
import gzip
import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import combinations
from random import Random
from statistics import mean, median
from time import perf_counter

from mnemosaic.rules.advent import GAME
from mnemosaic.rules.advent.dictionary import common, vocabulary
from mnemosaic.rules.advent.families import FAMILIES
from mnemosaic.rules.advent.state import HEAVEN, SEATS, State
from mnemosaic.rules.advent.views import View
from mnemosaic.rules.match import BotMove, Json
from mnemosaic.rules.simulation import Move, simulate

Findings = Iterator[tuple[bool, str]]

KINDS = {"vowel": "[AEIOU]", "consonant": "[^AEIOU]", "letter": "."}
PATTERNS = {
    "Starts with ([A-Z]+)": "^{0}",
    "Ends with ([A-Z]+)": "{0}$",
    "The second letter is (.)": "^.{0}",
    "The third letter is (.)": "^..{0}",
    "The next-to-last letter is (.)": "{0}.$",
    "Contains (.)": "{0}",
    "Contains (.) at least twice": "{0}.*{0}",
    "Contains (..), side by side in that order": "{0}",
    "Contains both (.) and (.)": "{0}.*{1}|{1}.*{0}",
    "Contains neither (.) nor (.)": "^[^{0}{1}]*$",
    "Contains (.) but no (.)": "^(?!.*{1}).*{0}",
    "Contains (.) with (.) anywhere after it": "{0}.*{1}",
    "Is exactly (.) letters long": "^.{{{0}}}$",
    "Is at most (.) letters long": "^.{{0,{0}}}$",
    "The number of (.+)s, counting repeats, is exactly (.)": (
        "^(?!(.*{0}){{{1}}}.*{0})(.*{0}){{{1}}}"
    ),
    "Contains (.), once or more, and no other vowel": "^(?=.*{0})([^AEIOU]|{0})*$",
    "The first vowel is (.)": "^[^AEIOU]*{0}",
    "The last vowel is (.)": "{0}[^AEIOU]*$",
    "Has at least (.) (.+)s in a row": "{1}{{{0}}}",
    "Has the same (.+) twice in a row": r"({0})\1",
    "Starts with a (.+) and ends with a (.+)": "^{0}.*{1}$",
    "Vowels and consonants alternate throughout, starting with a (.+)": (
        "^(?!.*([AEIOU]{{2}}|[^AEIOU]{{2}})){0}"
    ),
    "Starts with a letter from (.) to (.)": "^[{0}-{1}]",
    "Ends with a letter from (.) to (.)": "[{0}-{1}]$",
}
IN_A_NEW_PROCESS = """
import re, time
from pathlib import Path
from mnemosaic.rules.advent import GAME
from mnemosaic.rules.simulation import simulate
def resident_kb():
    return int(re.search(r"VmRSS:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
before, began = resident_kb(), time.perf_counter()
GAME.start(0, 7, {})
seconds = time.perf_counter() - began
for seed in range(10):
    simulate(GAME, seed, {}, [3] * 7)
print(1000 * seconds, (resident_kb() - before) / 1024)
"""


def reading(text: str) -> Callable[[str], object]:
    text = text.removesuffix(" Y is a consonant.").removesuffix(".")
    if found := re.fullmatch("Uses exactly (.) different letters", text):
        count = int(found[1])
        return lambda word: len(set(word)) == count
    if text.startswith("Has an odd number of letters, and the middle one is a "):
        is_vowel = text.endswith("vowel")
        return lambda word: len(word) % 2 and (word[len(word) // 2] in "AEIOU") == is_vowel
    if text.startswith("The first letter comes "):
        return lambda word: word[0] < word[-1] if "earlier" in text else word[0] > word[-1]
    for wording, pattern in PATTERNS.items():
        if found := re.fullmatch(wording, text):
            return re.compile(pattern.format(*(KINDS.get(x, x) for x in found.groups()))).search
    raise ValueError(f"No reading of: {text}")


@cache
def short_common_words() -> list[str]:
    text = gzip.decompress((files("mnemosaic") / "data" / "common.txt.gz").read_bytes()).decode()
    return [word for word in text.split() if len(word) <= 7]


@cache
def solutions(text: str) -> int:
    """A bit for each short common word."""
    holds = reading(text)
    return int("".join("1" if holds(word) else "0" for word in short_common_words()), 2)


def are_one_letter_apart(first: str, second: str) -> bool:
    if len(first) == len(second):
        return sum(map(str.__ne__, first, second)) == 1
    short, long = sorted((first, second), key=len)
    return any(long[:cut] + long[cut + 1 :] == short for cut in range(len(long)))


def broken_bounds(state: State) -> Iterator[str]:
    texts = [each.rule.text for each in state.objectives]
    counts = [solutions(text).bit_count() for text in texts]
    shares = [count / len(short_common_words()) for count in counts]
    bands = Counter("easy" if s >= 0.15 else "medium" if s >= 0.04 else "hard" for s in shares)
    if bands != {"easy": 8, "medium": 12, "hard": 6} or min(counts) < 30:
        yield f"{bands}, and as few as {min(counts)} solutions"
    for first, second in combinations(texts, 2):
        one, other = solutions(first), solutions(second)
        if 2 * (one & other).bit_count() >= (one | other).bit_count():
            yield f"nearly the same: {first} {second}"
    for text, each in zip(texts, state.objectives, strict=True):
        are_right = reading(text)(each.valid) and not reading(text)(each.invalid)
        if not are_right or not are_one_letter_apart(each.valid, each.invalid):
            yield f"bad examples: {each}"


def heavens_hits(seed: int, log: list[Move]) -> Iterator[tuple[bool, float]]:
    """For each of Heaven's words: whether it hit, and how often a random playable one would."""
    state, rng = GAME.start(seed, SEATS, {}), Random(seed)
    for at, seat, action in log:
        if seat in HEAVEN and action["do"] == "word":
            holds = reading(state.objective(action["objective"]).rule.text)
            playable = common().spelled_from(GAME.view(state, seat).spare) & vocabulary(3)
            words = [common().words[common().pick(playable, rng.choice)] for _ in range(20)]
            yield bool(holds(action["word"])), mean(bool(holds(word)) for word in words)
        state = GAME.act(state, seat, action, at)


def completions(state: State) -> int:
    return sum(len(each.accepted) for each in GAME.view(state, None).objectives)


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    began = perf_counter()
    work(*arguments)
    return 1000 * (perf_counter() - began)


def measure_generation(seeds: int) -> Findings:
    printed = subprocess.check_output([sys.executable, "-c", IN_A_NEW_PROCESS], text=True)
    cold, megabytes = map(float, printed.split())
    yield megabytes <= 20, f"resident growth after 10 matches: {megabytes:.1f} MB (target 20)"
    states = [GAME.start(seed, SEATS, {}) for seed in range(seeds)]
    times = [milliseconds(GAME.start, seed, SEATS, {}) for seed in range(seeds)]
    figures = f"cold {cold:.0f} ms, then median {median(times):.0f}, slowest {max(times):.0f}"
    yield max(cold, *times) < 2000, f"generating a match: {figures} (target under 2000)"
    broken = [line for state in states for line in broken_bounds(state)]
    yield not broken, f"bounds broken in {seeds} seeds: {broken or 0} (target 0)"
    used = {each.rule.family for state in states for each in state.objectives}
    yield len(used) >= 20, f"families drawn: {len(used)} of {len(FAMILIES)} (target 20)"


def measure_bots(matches: int, strength: int) -> Findings:
    rounds: Counter[tuple[int, int | None, int]] = Counter()
    counts: list[int] = []
    hits: list[tuple[bool, float]] = []

    def timed(memory: Json, view: View, now: int, strength: int, rng: Random) -> BotMove:
        began = perf_counter()
        move = GAME.bot(memory, view, now, strength, rng)
        rounds[len(counts), view.seat, view.round] += round(1e6 * (perf_counter() - began))
        return move

    for seed in range(matches):
        state, log = simulate(replace(GAME, bot=timed), seed, {}, [strength] * SEATS)
        counts.append(completions(state))
        hits += heavens_hits(seed, log)
    name, slowest = f"strength {strength},", max(rounds.values()) / 1000
    yield slowest < 500, f"{name} a bot's slowest round: {slowest:.0f} ms (target under 500)"
    figures = f"mean {mean(counts):.0f}, fewest {min(counts)}"
    yield min(counts) >= 35, f"{name} objectives completed: {figures} (target 35)"
    deduced, by_chance = map(mean, zip(*hits, strict=True))
    figures = f"{deduced:.0%} against {by_chance:.0%} at random"
    yield deduced >= 2 * by_chance, f"{name} Heaven's hits: {figures} (target twice)"


def measure_reading() -> Findings:
    state, _ = simulate(GAME, 0, {}, [2] * SEATS)
    stored = GAME.dump(state)
    calls = {"view": (state, 2), "dump": (state,), "load": (stored,)}
    for name, arguments in calls.items():
        time = median(milliseconds(getattr(GAME, name), *arguments) for _ in range(200))
        size = f"{len(json.dumps(stored)) / 1000:.0f} kB"
        yield time < 1, f"{name} of a finished match of {size}: {time:.2f} ms (target under 1)"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="whose objectives are checked")
    parser.add_argument("--matches", type=int, default=30, help="for each strength of bot")
    options = parser.parse_args()
    findings = [*measure_generation(options.seeds), *measure_reading()]
    for strength in (1, 2, 3):
        findings += measure_bots(options.matches, strength)
    print(*(f"{'met' if is_met else 'MISSED':6} {line}" for is_met, line in findings), sep="\n")
    return int(not all(is_met for is_met, _ in findings))


if __name__ == "__main__":
    sys.exit(main())
