"""Names that nobody typed."""

from collections.abc import Callable
from zlib import crc32

LOOKS = (
    "Amber Bold Brave Bright Calm Clever Coral Dapper Eager Gentle Golden Hazel Ivory Jade Jolly "
    "Keen Lively Lucky Merry Misty Nimble Olive Quick Quiet Rusty Silver Sunny Swift Tall Witty"
)
ANIMALS = (
    "Badger Bison Crane Deer Dove Falcon Finch Fox Gecko Hare Heron Ibis Koala Lark Lemur "
    "Lynx Marten Moth Newt Otter Owl Panda Puffin Raven Robin Seal Stoat Swan Tapir Wren"
)
_NAMES = [f"{look} {animal}" for look in LOOKS.split() for animal in ANIMALS.split()]
_SPARES = [f"#{number}" for number in range(1, 1000)]
"""For an operator who has blocked nearly every animal."""
_ALL = frozenset(_NAMES + _SPARES)
_STRIDE = 31
"""It changes both words, and comes to every name once."""


def is_made_up(name: str) -> bool:
    return name in _ALL


def stand_in(name: str, will_do: Callable[[str], bool]) -> str:
    """Itself, if it is made up and will do. It is the same each time, and so needs no storing."""
    if is_made_up(name) and will_do(name):
        return name
    first = crc32(name.encode(errors="replace"))
    names = (_NAMES[(first + step * _STRIDE) % len(_NAMES)] for step in range(len(_NAMES)))
    return next(filter(will_do, names), None) or next(filter(will_do, _SPARES), _SPARES[0])
