"""A player's results in the match games."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Lobby
from mnemosaic.models.matches import Contender, Match
from mnemosaic.models.players import Player
from mnemosaic.rules.games import GAMES

MOST_RECENT = 5


@dataclass(frozen=True)
class Played:
    title: str
    rank: int | None
    """None if they left, and the house played for them."""
    score: float | None
    ended_at: datetime | None
    address: tuple[str, int] | None
    """The lobby's code and the launch. Only the player is given them: a code lets anyone in."""


@dataclass(frozen=True)
class MatchRecord:
    played: Counter[str]
    titles: Counter[str]
    recent: list[Played]


def record(player: Player, *, is_own: bool) -> MatchRecord:
    columns = (Contender, Match.game_name, Match.ended_at, Match.launch, Lobby.code)
    theirs = select(*columns).join(Contender.match).join(Match.lobby)
    ended = theirs.where(Contender.player_id == player.id, Match.ended_at.is_not(None))
    played: Counter[str] = Counter()
    titles: Counter[str] = Counter()
    recent = []
    for seat, game, ended_at, launch, code in db.session.execute(ended.order_by(Match.id.desc())):
        title, rank = GAMES[game].title, None if seat.has_left else seat.rank
        played[title] += 1
        titles.update([] if seat.has_left else seat.titles)
        recent.append(Played(title, rank, seat.score, ended_at, (code, launch) if is_own else None))
    return MatchRecord(played, titles, recent[:MOST_RECENT])
