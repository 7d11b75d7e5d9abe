"""Advent of Language, from the online Genius community."""

from mnemosaic.rules.advent.game import GAME

__all__ = ["GAME"]
