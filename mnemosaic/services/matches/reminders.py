"""The inbox's word on a match whose phases last so long that nobody waits at the page."""

from datetime import timedelta
from typing import Any

from mnemosaic.models import records
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.matches import Contender, Match
from mnemosaic.models.players import PlayerRecord
from mnemosaic.rules.games import GAMES
from mnemosaic.services import inbox, uptime
from mnemosaic.services.lobbies import ending
from mnemosaic.services.notifications import notify


def review(match: Match, state: Any, *, is_a_new_phase: bool = False) -> None:
    if not match.is_slow:
        return
    if is_a_new_phase:  # Whoever missed the last one is told again, with the new deadline.
        inbox.withdraw(NoticeKind.MATCH_TURN, match.lobby_id)
    game, people = GAMES[match.game_name], [each for each in match.contenders if each.player_id]
    closes_at = match.started_at + timedelta(milliseconds=game.deadline(state) or 0)
    for each in people:
        if not each.is_bot and game.is_awaited(game.view(state, each.number)):
            about = NoticeKind.MATCH_TURN, match.lobby_id, game.title
            other = None if game.sides else _only_other(people, each)
            notify([each.player_id], *about, other, uptime.on_the_calendar(closes_at))
        else:
            inbox.withdraw(NoticeKind.MATCH_TURN, match.lobby_id, each.player_id)


def _only_other(people: list[Contender], than: Contender) -> PlayerRecord | None:
    """Unless they play under another name than the one that a notice would show."""
    others = [each for each in people if each is not than]
    player = records.get(PlayerRecord, others[0].player_id) if len(others) == 1 else None
    return player if player and player.nickname == others[0].name else None


def long_gone(match: Match) -> list[int | None]:
    """Whom only the inbox can tell that it has ended."""
    return [each.player_id for each in match.contenders if match.is_slow]


def tell_the_result(match: Match) -> None:
    ending.tell(match.lobby, long_gone(match))
