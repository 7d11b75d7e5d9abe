"""The Soul Remembers, designed by e_is_cool and elara."""

from mnemosaic.rules.soul.game import GAME

__all__ = ["GAME"]
