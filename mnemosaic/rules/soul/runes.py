"""The 27 runes: a coloured shape on a background."""

from dataclasses import dataclass
from itertools import product

TRAITS = {
    "background": ("black", "grey", "white"),
    "colour": ("red", "yellow", "blue"),
    "shape": ("circle", "square", "triangle"),
}
FEATURES = {feature: trait for trait, features in TRAITS.items() for feature in features}
"""Each value of a trait, with the trait that it belongs to."""


@dataclass(frozen=True)
class Rune:
    background: str
    colour: str
    """Of the shape."""
    shape: str

    def __str__(self) -> str:
        return f"{self.background} {self.colour} {self.shape}"

    def has(self, feature: str) -> bool:
        return feature in (self.background, self.colour, self.shape)


RUNES = tuple(Rune(*features) for features in product(*TRAITS.values()))
"""An index into these is a rune's *code*."""
