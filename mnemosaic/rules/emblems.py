"""Emblems: 3 x 3 mosaics that tell a lobby's seats apart, by shape as well as by tint."""

from collections.abc import Iterable
from itertools import count

_FIRST = (
    *("#.#.#.#.#", "####.####", ".#.###.#.", "#..##.###", "#.##.##.#", "###.#..#."),
    *(".#.#.#.#.", "#.##.####", "##..#..##", "###...###", "#.#####.#", ".#.####.#"),
)


def _is_balanced(shape: str) -> bool:
    rows = shape[:3], shape[3:6], shape[6:]
    is_mirrored = rows[0] == rows[2] or all(row[0] == row[2] for row in rows)
    return is_mirrored and 4 <= shape.count("#") <= 7


_ALL = (f"{bits:09b}".replace("0", ".").replace("1", "#") for bits in range(2**9))
SHAPES = tuple(dict.fromkeys([*_FIRST, *filter(_is_balanced, _ALL)]))
"""Row by row. A seat stores its place in this list, so the list may only grow."""


def first_free(taken: Iterable[int]) -> int:
    in_use = set(taken)
    return next(number for number in count() if number not in in_use)


def spots(emblem: int) -> list[int]:
    return [spot for spot, cell in enumerate(SHAPES[emblem % len(SHAPES)]) if cell == "#"]


def tint(emblem: int) -> str:
    return "byrg"[emblem % 4]
