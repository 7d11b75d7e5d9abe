"""The ways to play. A mode decides who plays next and what a lapse means."""

from mnemosaic.services.turns.mode import MODES as MODES
