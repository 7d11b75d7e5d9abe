"""The ways to play. A mode decides who plays next and what a lapse means."""

from mnemosaic.services.modes import open_chain, room, training

MODES = {mode.name: mode for mode in (training.MODE, open_chain.MODE, room.MODE)}
