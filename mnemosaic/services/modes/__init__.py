"""The ways to play. A mode decides who plays next and what a lapse means."""

from mnemosaic.services.modes import training
from mnemosaic.services.modes.open_chain import mode as open_chain
from mnemosaic.services.modes.room import rounds as room

MODES = {mode.name: mode for mode in (training.MODE, open_chain.MODE, room.MODE)}
