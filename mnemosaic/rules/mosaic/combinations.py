"""The one table of what can be played: each mode's variants, and the lengths of their chains.

A length of 1 is a mosaic on its own.
"""

from collections.abc import Sequence

from mnemosaic.rules.messages import Listed, _
from mnemosaic.rules.mosaic.variants import STANDARD, VARIANTS, Variant
from mnemosaic.rules.refusal import Refused

_PLAIN = ("standard", "flash", "mirror")

LENGTHS: dict[str, dict[str, Sequence[int]]] = {
    "training": dict.fromkeys(_PLAIN, (1,)),
    "chain": {**dict.fromkeys(_PLAIN, (6,)), "words": (7,), "saboteur": (6,)},
    "room": {**dict.fromkeys((*_PLAIN, "words", "draw"), range(3, 9)), "saboteur": range(5, 9)},
    "loop": {**dict.fromkeys(_PLAIN, (4, 6, 8, 10)), "words": (5, 7, 9)},
    "relay": dict.fromkeys(_PLAIN, (4, 6, 8)),
    "duel": {"standard": (1,)},
    "daily": {"standard": (1,)},
}


def variants_for(mode: str) -> list[Variant]:
    return [VARIANTS[name] for name in LENGTHS[mode]]


def parse_variant(typed: str, mode: str) -> Variant:
    """An empty choice is standard."""
    name = typed.strip().lower() or STANDARD.name
    if name not in LENGTHS[mode]:
        labels = Listed((variant.label for variant in variants_for(mode)), "or")
        raise Refused(_("Choose a variant that can be played here: {variants}.", variants=labels))
    return VARIANTS[name]


def check_length(mode: str, variant: Variant, length: int) -> None:
    lengths = LENGTHS[mode][parse_variant(variant.name, mode).name]
    if length not in lengths:
        raise Refused(_lengths_allowed(mode, variant=variant.label, lengths=Listed(lengths, "or")))


def length_by_name(mode: str, variant: Variant, name: str) -> int | None:
    """A name suits every variant, where a number would not."""
    lengths = LENGTHS[mode][parse_variant(variant.name, mode).name]
    place = {"": 0, "short": 0, "medium": 1, "long": 2, "longest": len(lengths)}.get(name)
    return None if place is None else lengths[min(place, len(lengths) - 1)]


def _lengths_allowed(mode: str, **about: str) -> str:
    return {
        "room": _("A {variant} room has {lengths} links.", **about),
        "loop": _("A {variant} loop has {lengths} links.", **about),
        "relay": _("A {variant} relay has {lengths} links.", **about),
    }.get(mode, _("A {variant} chain has {lengths} links.", **about))
