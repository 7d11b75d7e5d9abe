"""A player's results in the match games."""

import json
from collections import Counter
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Text, cast, func, select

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
    """None if they left, and the house played to the end for them."""
    score: float | None
    ended_at: datetime | None
    address: tuple[str, int] | None
    """The lobby's code and the launch. Only the player is given them: a code lets anyone in."""
    has_left: bool = False
    """Even if they came back."""


@dataclass(frozen=True)
class GameRecord:
    title: str
    played: int
    titles: list[tuple[str, int, str]]
    """Each with its count and its meaning."""


@dataclass(frozen=True)
class MatchRecord:
    games: list[GameRecord]
    recent: list[Played]


def record(player: Player, *, is_own: bool) -> MatchRecord:
    has_ended = (Contender.player_id == player.id) & Match.ended_at.is_not(None)
    outcome = (Match.game_name, Contender.has_left, cast(Contender.titles, Text))
    counts = select(*outcome, func.count()).join(Contender.match).where(has_ended)
    counts = counts.group_by(*outcome).order_by(func.max(Match.id).desc())
    played: Counter[str] = Counter()
    titles: Counter[tuple[str, str]] = Counter()
    for name, has_left, won, count in db.session.execute(counts):
        played[name] += count
        titles.update({(name, title): count for title in json.loads(won) if not has_left})
    columns = (Contender, Match.game_name, Match.ended_at, Match.launch, Lobby.code)
    ended = select(*columns).join(Contender.match).join(Match.lobby).where(has_ended)
    latest = ended.order_by(Match.id.desc()).limit(MOST_RECENT)
    recent = []
    for seat, name, ended_at, launch, code in db.session.execute(latest):
        rank, address = None if seat.is_bot else seat.rank, (code, launch) if is_own else None
        recent.append(Played(GAMES[name].title, rank, seat.score, ended_at, address, seat.has_left))
    games = [_of_game(name, count, titles) for name, count in played.items()]
    return MatchRecord(games, recent)


def _of_game(name: str, played: int, counts: Counter[tuple[str, str]]) -> GameRecord:
    titles = [(title, counts[name, title], why) for title, why in GAMES[name].titles.items()]
    return GameRecord(GAMES[name].title, played, [each for each in titles if each[1]])
