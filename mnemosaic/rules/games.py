"""The match games, by name."""

from typing import Any

from mnemosaic.rules import advent, pathcat, soul
from mnemosaic.rules.match import Game

GAMES: dict[str, Game[Any, Any]] = {
    game.name: game for game in (soul.GAME, pathcat.GAME, advent.GAME)
}
