"""Ways to raise a month's average without remembering more. They break no rule: an admin judges."""

from collections import Counter

from mnemosaic.rules.mosaic.grid import Grid

FEW_CELLS = 3
"""Under half of the smallest original."""


def is_thin(copy: Grid, original: Grid) -> bool:
    """Two thirds of the cells at most. Half of them are enough to be offered a recall."""
    return 3 * len(copy.filled) <= 2 * len(original.filled)


def is_a_gift(prompt: Grid) -> bool:
    """There is next to nothing to remember: all but a few cells are empty, or all alike."""
    return len(prompt.cells) - max(Counter(prompt.cells).values()) <= FEW_CELLS
