"""Counting what happened in a span of days. Each query reads that span, and no earlier history.

To **play** is to send a turn, or to stay in a match until its end. A **first visitor** is a new
row of `players`, which only a form makes: someone who only reads leaves nothing to count.
"""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, Date, Executable, Subquery, case, func, select, union_all

from mnemosaic.models.base import db
from mnemosaic.models.chains import Chain
from mnemosaic.models.guests import FormerGuest
from mnemosaic.models.matches import Contender, Match
from mnemosaic.models.players import Player
from mnemosaic.models.turns import OPEN_STATES, Turn, TurnState

DAYS = 30
DAY = timedelta(days=1)
RETURN_AFTER = timedelta(hours=12)
"""Not the next day: an evening that runs past midnight in UTC is one visit."""

Counts = Counter[tuple[date, str]]

# As a negation, or SQLite would read every sent turn through an index on the state.
_IS_SENT = Turn.state.not_in([*OPEN_STATES, TurnState.LAPSED])
_IS_FIRST_VISITOR = ~select(FormerGuest).where(FormerGuest.guest_id == Player.id).exists()
"""A guest who logs in has been here before."""
_SHARED_GAMES = {"room": Chain.room_id, "relay": Chain.relay_id, "duel": Turn.duel_id}
"""Modes whose game has more than one first turn, and the column that names the game."""


class Counted(StrEnum):
    PLAYERS = "players"
    VISITORS = "visitors"
    FINISHED = "finished"
    """This and the next go to the day of the first visit, whenever they happen."""
    RETURNED = "returned"


@dataclass(frozen=True)
class Span:
    first: date
    last: date

    @property
    def start(self) -> datetime:
        return datetime.combine(self.first, time(), UTC)

    @property
    def end(self) -> datetime:
        return datetime.combine(self.last + DAY, time(), UTC)

    def holds(self, moment: Any) -> Any:
        return (moment >= self.start) & (moment < self.end)


def visitors(span: Span) -> Counts:
    day = _day_of(Player.created_at)
    new = select(day, func.count()).where(span.holds(Player.created_at), _IS_FIRST_VISITOR)
    return _named(Counted.VISITORS, new.group_by(day))


def is_first_visitor(player: Player) -> bool:
    return db.session.get(FormerGuest, player.id) is None


def play(span: Span) -> Counts:
    return _players(span) + _milestones(span) + _games(span)


def _players(span: Span) -> Counts:
    plays = _plays_in(span)
    day = _day_of(plays.c.at)
    people = func.count(plays.c.player_id.distinct())
    return _named(Counted.PLAYERS, select(day, people).group_by(day))


def _milestones(span: Span) -> Counts:
    """Recent first visitors who played for the first time in this span, or first came back."""
    is_recent = Player.created_at >= span.start - DAYS * DAY
    has_played = Player.id.in_(select(_plays_in(span).c.player_id))
    newcomers = select(Player.id).where(has_played, is_recent, _IS_FIRST_VISITOR).correlate(None)
    plays = _plays(Turn.player_id.in_(newcomers), Contender.player_id.in_(newcomers))
    latest = (_latest(plays.c.at, span.start), _latest(plays.c.at, span.end))
    theirs = select(Player.created_at, *latest).join(plays, plays.c.player_id == Player.id)
    counts = Counts()
    for came_at, before, by_the_end in db.session.execute(theirs.group_by(Player.id)):
        was_back = before is not None and before >= came_at + RETURN_AFTER
        is_back = by_the_end >= came_at + RETURN_AFTER
        counts[came_at.date(), Counted.FINISHED] += before is None
        counts[came_at.date(), Counted.RETURNED] += is_back and not was_back
    return counts


def _games(span: Span) -> Counts:
    """A match counts when it ends, and any other game when its first turn is sent."""
    is_in_span = _IS_SENT & span.holds(Turn.ended_at)
    counts = Counts()
    for ended_at, kind, is_wanted in (
        (Turn.ended_at, Turn.mode, is_in_span & (Turn.position == 1)),
        (Match.ended_at, Match.game_name, span.holds(Match.ended_at)),
    ):
        by = _day_of(ended_at), kind
        games = select(*by, func.count()).where(is_wanted, kind.not_in(_SHARED_GAMES)).group_by(*by)
        counts.update({(day, name): count for day, name, count in db.session.execute(games)})
    for mode, game in _SHARED_GAMES.items():
        turns = select(game).select_from(Turn)
        turns = turns.join(Chain) if game.class_ is Chain else turns
        played = turns.where(is_in_span, Turn.mode == mode).correlate(None)
        began_at = func.min(Turn.ended_at)
        beginnings = turns.with_only_columns(began_at).where(game.in_(played), _IS_SENT)
        new = beginnings.group_by(game).having(began_at >= span.start)
        counts.update((moment.date(), mode) for moment in db.session.scalars(new) if moment)
    return counts


def _plays_in(span: Span) -> Subquery:
    return _plays(span.holds(Turn.ended_at), span.holds(Match.ended_at))


def _plays(of_turns: ColumnElement[bool], of_matches: ColumnElement[bool]) -> Subquery:
    turns = select(Turn.player_id, Turn.ended_at.label("at")).where(_IS_SENT, of_turns)
    stayed = select(Contender.player_id, Match.ended_at).join(Match).where(~Contender.has_left)
    return union_all(turns, stayed.where(of_matches)).subquery()


def _latest(moment: Any, before: datetime) -> ColumnElement[datetime]:
    return func.max(case((moment < before, moment)))


def _day_of(moment: Any) -> ColumnElement[date]:
    return func.date(moment, type_=Date)


def _named(name: str, by_day: Executable) -> Counts:
    return Counts({(day, name): count for day, count in db.session.execute(by_day)})
