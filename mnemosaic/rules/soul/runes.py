"""The 27 runes: a coloured shape on a background."""

from dataclasses import dataclass
from itertools import product

from mnemosaic.rules.messages import _, pgettext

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

    @property
    def name(self) -> str:
        """As a screen reader says it."""
        return _NAMES[self.background, self.colour, self.shape]

    @property
    def letter(self) -> str:
        """Drawn on the shape, for those who cannot tell its colour."""
        return _LETTERS[self.colour]

    def has(self, feature: str) -> bool:
        return feature in (self.background, self.colour, self.shape)


RUNES = tuple(Rune(*features) for features in product(*TRAITS.values()))
"""An index into these is a rune's *code*."""

_LETTERS = {
    # Translators: One character, drawn on a red rune. Those of the three colours must differ.
    "red": pgettext("initial of red", "R"),
    # Translators: One character, drawn on a yellow rune. Those of the three colours must differ.
    "yellow": pgettext("initial of yellow", "Y"),
    # Translators: One character, drawn on a blue rune. Those of the three colours must differ.
    "blue": pgettext("initial of blue", "B"),
}
_NAMES = {
    # Translators: A rune: a red circle on a black background.
    ("black", "red", "circle"): _("red circle on black"),
    ("black", "red", "square"): _("red square on black"),
    ("black", "red", "triangle"): _("red triangle on black"),
    ("black", "yellow", "circle"): _("yellow circle on black"),
    ("black", "yellow", "square"): _("yellow square on black"),
    ("black", "yellow", "triangle"): _("yellow triangle on black"),
    ("black", "blue", "circle"): _("blue circle on black"),
    ("black", "blue", "square"): _("blue square on black"),
    ("black", "blue", "triangle"): _("blue triangle on black"),
    ("grey", "red", "circle"): _("red circle on grey"),
    ("grey", "red", "square"): _("red square on grey"),
    ("grey", "red", "triangle"): _("red triangle on grey"),
    ("grey", "yellow", "circle"): _("yellow circle on grey"),
    ("grey", "yellow", "square"): _("yellow square on grey"),
    ("grey", "yellow", "triangle"): _("yellow triangle on grey"),
    ("grey", "blue", "circle"): _("blue circle on grey"),
    ("grey", "blue", "square"): _("blue square on grey"),
    ("grey", "blue", "triangle"): _("blue triangle on grey"),
    ("white", "red", "circle"): _("red circle on white"),
    ("white", "red", "square"): _("red square on white"),
    ("white", "red", "triangle"): _("red triangle on white"),
    ("white", "yellow", "circle"): _("yellow circle on white"),
    ("white", "yellow", "square"): _("yellow square on white"),
    ("white", "yellow", "triangle"): _("yellow triangle on white"),
    ("white", "blue", "circle"): _("blue circle on white"),
    ("white", "blue", "square"): _("blue square on white"),
    ("white", "blue", "triangle"): _("blue triangle on white"),
}
