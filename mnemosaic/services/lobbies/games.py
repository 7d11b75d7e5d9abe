"""The games that can be played in a lobby."""

from mnemosaic.models.lobbies import LobbyRecord
from mnemosaic.services.lobbies.game import LobbyGame

GAMES: dict[str, LobbyGame] = {}
"""By name. `services/catalogue.py` fills it."""


def game_of(lobby: LobbyRecord) -> LobbyGame:
    return GAMES[lobby.game]
