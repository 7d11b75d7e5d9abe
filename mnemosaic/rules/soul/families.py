"""The families of criteria.

Each counts the groups of spots that a set reaches, and bounds that count. "All the same colour"
is exactly 1 colour reached; "no two in a row" is exactly 0 rows reached twice. One form for all
lets a single set be judged by the same data as every set of a board at once.
"""

from collections.abc import Callable
from dataclasses import dataclass

from mnemosaic.rules.soul import groups
from mnemosaic.rules.soul.board import Board
from mnemosaic.rules.soul.groups import LINES, SIDES, Groups
from mnemosaic.rules.soul.runes import FEATURES, TRAITS


@dataclass(frozen=True)
class Family:
    wording: str
    """The pattern that its English follows. What players read is written out in `sentences`."""
    groups: Callable[[Board, str], Groups]
    numbers: tuple[int, ...]
    """The counts that a criterion may ask for."""
    subjects: tuple[str, ...] = ("",)
    or_more: bool = False
    or_fewer: bool = False
    reach: int = 1
    """How many runes a set must have in a group for the group to count."""

    @property
    def is_about_looks(self) -> bool:
        """Whether it asks what the runes are, rather than where they lie."""
        return self.groups in (groups.runes_with, groups.kinds)


SIZE = "size"
_FEATURES = tuple(FEATURES)
_TRAITS = tuple(TRAITS)

FAMILIES = {
    SIZE: Family("A set has {number} runes.", groups.every_rune, (2, 3, 4)),
    "at_least": Family("At least {clause}.", groups.runes_with, (1, 2), _FEATURES, or_more=True),
    "at_most": Family("At most {clause}.", groups.runes_with, (1, 2), _FEATURES, or_fewer=True),
    "exactly": Family("Exactly {clause}.", groups.runes_with, (1, 2), _FEATURES),
    "none": Family("{clause}.", groups.runes_with, (0,), _FEATURES),
    "same": Family("All the runes have the same {subject}.", groups.kinds, (1,), _TRAITS),
    "different": Family(
        "No two runes have the same {subject}.", groups.kinds, (0,), _TRAITS, reach=2
    ),
    "two_kinds": Family("The runes show exactly 2 {subject}s.", groups.kinds, (2,), _TRAITS),
    "own_line": Family("No two runes share a {subject}.", groups.lines, (0,), LINES, reach=2),
    "shared_line": Family(
        "At least two runes share a {subject}.", groups.lines, (1,), LINES, or_more=True, reach=2
    ),
    "spread": Family("The runes lie in exactly {number} {subject}s.", groups.lines, (2, 3), LINES),
    "on_side": Family("At least {clause}.", groups.runes_along, (1,), SIDES, or_more=True),
    "off_side": Family("{clause}.", groups.runes_along, (0,), SIDES),
    "edge": Family("Exactly {clause}.", groups.edge, (1, 2, 3), ("edge",)),
    "corner": Family("At least {clause}.", groups.corners, (1,), ("corner",), or_more=True),
    "no_corner": Family("{clause}.", groups.corners, (0,), ("corner",)),
    "apart": Family("No two runes share a side.", groups.side_by_side, (0,), reach=2),
    "touching": Family(
        "At least two runes share a side.", groups.side_by_side, (1,), or_more=True, reach=2
    ),
    "no_diagonal": Family(
        "No two runes are diagonal neighbours.", groups.corner_to_corner, (0,), reach=2
    ),
}
