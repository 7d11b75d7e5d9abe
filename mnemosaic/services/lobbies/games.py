"""The games that can be played in a lobby."""

from mnemosaic.models.lobbies import Lobby
from mnemosaic.services.lobbies.game import LobbyGame

GAMES: dict[str, LobbyGame] = {}
"""By name. `services/catalogue.py` fills it."""


def game_of(lobby: Lobby) -> LobbyGame:
    return GAMES[lobby.game]
