"""The inbox's word on a match whose phases last so long that nobody waits at the page."""

from typing import Any

from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.matches import Match
from mnemosaic.rules.games import GAMES
from mnemosaic.services import inbox
from mnemosaic.services.lobbies import ending


def review(match: Match, state: Any) -> None:
    if not match.is_slow:
        return
    game = GAMES[match.game_name]
    for each in (each for each in match.contenders if each.player_id):
        if not each.is_bot and game.is_awaited(game.view(state, each.number)):
            inbox.tell([each.player_id], NoticeKind.MATCH_TURN, match.lobby_id, game.title)
        else:
            inbox.withdraw(NoticeKind.MATCH_TURN, match.lobby_id, each.player_id)


def long_gone(match: Match) -> list[int | None]:
    """Whom only the inbox can tell that it has ended."""
    return [each.player_id for each in match.contenders if match.is_slow]


def tell_the_result(match: Match) -> None:
    ending.tell(match.lobby, long_gone(match))
