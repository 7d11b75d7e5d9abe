"""Names that nobody typed. Each is made in one language, and is then the same for every reader."""

from collections.abc import Callable, Sequence
from itertools import count
from math import gcd
from zlib import crc32

from mnemosaic.rules.messages import pgettext

LOOKS = (
    "Amber Bold Brave Bright Calm Clever Coral Dapper Eager Gentle Golden Hazel Ivory Jade Jolly "
    "Keen Lively Lucky Merry Misty Nimble Olive Quick Quiet Rusty Silver Sunny Swift Tall Witty"
)
ANIMALS = (
    "Badger Bison Crane Deer Dove Falcon Finch Fox Gecko Hare Heron Ibis Koala Lark Lemur "
    "Lynx Marten Moth Newt Otter Owl Panda Puffin Raven Robin Seal Stoat Swan Tapir Wren"
)

# Other languages pair two nouns, since an adjective would have to agree with its animal.
# Translators: orders the two nouns of a made-up name, such as "Moon Owl". Add only what suits every
# pair, such as a hyphen: no word that changes with gender. Names over 24 characters are dropped.
PATTERN = pgettext("made-up name", "{thing} {animal}", thing="", animal="")
THINGS = (
    pgettext("made-up name: a noun, set beside any animal", "Amber"),
    pgettext("made-up name: a noun, set beside any animal", "Bamboo"),
    pgettext("made-up name: a noun, set beside any animal", "Cedar"),
    pgettext("made-up name: a noun, set beside any animal", "Cloud"),
    pgettext("made-up name: a noun, set beside any animal", "Comet"),
    pgettext("made-up name: a noun, set beside any animal", "Coral"),
    pgettext("made-up name: a noun, set beside any animal", "Crystal"),
    pgettext("made-up name: a noun, set beside any animal", "Dawn"),
    pgettext("made-up name: a noun, set beside any animal", "Emerald"),
    pgettext("made-up name: a noun, set beside any animal", "Forest"),
    pgettext("made-up name: a noun, set beside any animal", "Jade"),
    pgettext("made-up name: a noun, set beside any animal", "Lotus"),
    pgettext("made-up name: a noun, set beside any animal", "Mint"),
    pgettext("made-up name: a noun, set beside any animal", "Mist"),
    pgettext("made-up name: a noun, set beside any animal", "Moon"),
    pgettext("made-up name: a noun, set beside any animal", "Ocean"),
    pgettext("made-up name: a noun, set beside any animal", "Pearl"),
    pgettext("made-up name: a noun, set beside any animal", "Rain"),
    pgettext("made-up name: a noun, set beside any animal", "River"),
    pgettext("made-up name: a noun, set beside any animal", "Ruby"),
    pgettext("made-up name: a noun, set beside any animal", "Sand"),
    pgettext("made-up name: a noun, set beside any animal", "Snow"),
    pgettext("made-up name: a noun, set beside any animal", "Star"),
    pgettext("made-up name: a noun, set beside any animal", "Sun"),
)
BEASTS = (
    # Translators: these name people. Swap any that is an insult in your language for a kind one.
    pgettext("made-up name: a short, kind animal", "Bee"),
    pgettext("made-up name: a short, kind animal", "Butterfly"),
    pgettext("made-up name: a short, kind animal", "Deer"),
    pgettext("made-up name: a short, kind animal", "Dolphin"),
    pgettext("made-up name: a short, kind animal", "Dove"),
    pgettext("made-up name: a short, kind animal", "Eagle"),
    pgettext("made-up name: a short, kind animal", "Falcon"),
    pgettext("made-up name: a short, kind animal", "Gazelle"),
    pgettext("made-up name: a short, kind animal", "Hare"),
    pgettext("made-up name: a short, kind animal", "Hedgehog"),
    pgettext("made-up name: a short, kind animal", "Heron"),
    pgettext("made-up name: a short, kind animal", "Koala"),
    pgettext("made-up name: a short, kind animal", "Lark"),
    pgettext("made-up name: a short, kind animal", "Leopard"),
    pgettext("made-up name: a short, kind animal", "Lion"),
    pgettext("made-up name: a short, kind animal", "Lynx"),
    pgettext("made-up name: a short, kind animal", "Otter"),
    pgettext("made-up name: a short, kind animal", "Panda"),
    pgettext("made-up name: a short, kind animal", "Penguin"),
    pgettext("made-up name: a short, kind animal", "Robin"),
    pgettext("made-up name: a short, kind animal", "Squirrel"),
    pgettext("made-up name: a short, kind animal", "Swallow"),
    pgettext("made-up name: a short, kind animal", "Swan"),
    pgettext("made-up name: a short, kind animal", "Tiger"),
)
IN_ENGLISH = [f"{look} {animal}" for look in LOOKS.split() for animal in ANIMALS.split()]
_SPARES = [f"#{number}" for number in range(1100, 1200)]
"""For an operator who has blocked nearly every animal. Anyone may take one, so all are dull."""
_ALL = frozenset(IN_ENGLISH + _SPARES)
_STRIDE = 31
"""At least. It changes both words."""


def is_made_up(name: str) -> bool:
    """In English."""
    return name in _ALL


def stand_in(name: str, will_do: Callable[[str], bool], among: Sequence[str]) -> str:
    """It is the same each time, and so needs no storing."""
    first, size = crc32(name.encode(errors="replace")), len(among)
    stride = next(each for each in count(_STRIDE) if gcd(each, size) == 1)  # So it comes to all.
    names = (among[(first + step * stride) % size] for step in range(size))
    return next(filter(will_do, names), None) or next(filter(will_do, _SPARES), _SPARES[0])
