"""Grids for property tests."""

from mnemosaic.rules.mosaic.grid import Grid

CELLS = [tint + symbol for tint in "byrg" for symbol in ("", "o", "x")]


def random_grid(rng, size=None):
    size, density = size or rng.choice([5, 6]), rng.random()
    return Grid(tuple(rng.choice(CELLS) if rng.random() < density else "." for _ in range(size**2)))
