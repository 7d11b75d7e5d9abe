"""The ways to play. A mode decides who plays next and what a lapse means."""

from mnemosaic.services.modes import loop, training
from mnemosaic.services.modes.daily import mode as daily
from mnemosaic.services.modes.duel import mode as duel
from mnemosaic.services.modes.open_chain import mode as open_chain
from mnemosaic.services.modes.relay import mode as relay
from mnemosaic.services.modes.room import rounds as room

_ALL = (training.MODE, open_chain.MODE, room.MODE, loop.MODE, relay.MODE, duel.MODE, daily.MODE)
MODES = {mode.name: mode for mode in _ALL}
