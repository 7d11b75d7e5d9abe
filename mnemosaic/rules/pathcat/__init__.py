"""Path Cat, designed by jkittykitkat."""

from mnemosaic.rules.pathcat.game import GAME

__all__ = ["GAME"]
