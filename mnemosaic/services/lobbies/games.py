"""The games that can be played in a lobby."""

from mnemosaic.models.lobbies import Lobby
from mnemosaic.services.lobbies.game import LobbyGame
from mnemosaic.services.matches.lobby_games import MATCH_GAMES
from mnemosaic.services.modes.room import game as room

GAMES = {game.name: game for game in (room.GAME, *MATCH_GAMES.values())}


def game_of(lobby: Lobby) -> LobbyGame:
    return GAMES[lobby.game]
