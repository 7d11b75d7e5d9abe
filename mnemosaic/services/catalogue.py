"""Every mode and every lobby game. Turns and lobbies lie below them, and call them by name."""

from mnemosaic.services.lobbies.games import GAMES
from mnemosaic.services.matches.lobby_games import MATCH_GAMES
from mnemosaic.services.modes import loop, training
from mnemosaic.services.modes.daily import mode as daily
from mnemosaic.services.modes.duel import mode as duel
from mnemosaic.services.modes.open_chain import mode as open_chain
from mnemosaic.services.modes.relay import mode as relay
from mnemosaic.services.modes.room import game as room
from mnemosaic.services.modes.room import rounds
from mnemosaic.services.turns.mode import MODES

_ALL = (training.MODE, open_chain.MODE, rounds.MODE, loop.MODE, relay.MODE, duel.MODE, daily.MODE)
MODES.update({mode.name: mode for mode in _ALL})
GAMES.update({game.name: game for game in (room.GAME, *MATCH_GAMES.values())})
