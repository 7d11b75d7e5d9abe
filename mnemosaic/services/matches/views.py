"""A match as one seat or a spectator sees it now, and as anyone with its code sees it after."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Lobby, LobbyRecord
from mnemosaic.models.matches import Contender, Match
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.match import Json, catch_up
from mnemosaic.rules.messages import _
from mnemosaic.rules.night import Finisher
from mnemosaic.rules.sides import Side, side_at
from mnemosaic.rules.simulation import Move
from mnemosaic.services import decency
from mnemosaic.services.errors import NotFound
from mnemosaic.services.matches import replays, runner


@dataclass(frozen=True)
class Rival:
    name: str
    is_yours: bool
    is_house: bool
    has_left: bool
    score: float | None
    rank: int | None
    titles: list[str]
    side: Side | None
    is_covered: bool = False
    """Whether the house plays for them now, or did at the end. One who came back has only left."""
    is_bot: bool = False
    """Whether to mark the name as a bot's. Afterwards a person's never is: they made moves too."""
    emblem: int | None = None

    @property
    def has_won(self) -> bool:
        """A first place is not enough: a match can end with no winner."""
        return any(title.endswith("winner") for title in self.titles)


@dataclass(frozen=True)
class Table:
    """What is the same in every game: who sits where, and when it ended."""

    game: str
    title: str
    launch: int
    rivals: list[Rival]
    """By seat. One behind a veil is blank."""
    ended_at: datetime | None
    finishers: Sequence[Finisher] = ()

    @property
    def titles(self) -> dict[str, str]:
        """Those that were given, with their meanings."""
        given = {title for rival in self.rivals for title in rival.titles if not rival.has_left}
        return {title: why for title, why in GAMES[self.game].titles.items() if title in given}


@dataclass(frozen=True)
class Moment:
    table: Table
    view: Any
    now_ms: int

    def left(self, deadline_ms: int) -> timedelta:
        return timedelta(milliseconds=deadline_ms - self.now_ms)

    def on_the_calendar(self, deadline_ms: int) -> datetime:
        return clock.now() + self.left(deadline_ms)


@dataclass(frozen=True)
class ReplayStep:
    table: Table
    review: Any
    number: int
    count: int
    rounds: dict[int, int]
    """The step at which each round begins."""
    move: Move | None = None
    view: Any = None
    played: Sequence[Move] = ()
    """Up to that move."""


def now(lobby: LobbyRecord, viewer: PlayerRecord | None) -> Moment:
    """Judged by the clock, so that a secret whose time is up is gone even if no job has run."""
    match = runner.latest_match(lobby)
    game, at, own = runner.game_of(match), runner.match_time(match), match.contender(viewer)
    seat = own.number if own and not own.is_bot else None
    state = catch_up(game, runner.stored_state(match), at)
    return Moment(table(match, viewer), game.view(state, seat), at)


def lobby_of(lobby_id: int, player: Player) -> Lobby:
    theirs = select(Lobby).join(Match).join(Contender).where(Contender.player_id == player.id)
    lobby = db.session.scalar(theirs.where(Lobby.id == lobby_id))
    if lobby is None:
        raise NotFound(_("This match is not one of yours."))
    return lobby


def has_played(player: PlayerRecord, game: str) -> bool:
    theirs = select(Match.id).join(Contender).where(Contender.player_id == player.id)
    return db.session.scalar(theirs.where(Match.game_name == game).limit(1)) is not None


def find_ended(lobby: LobbyRecord, launch: int | None = None) -> Match:
    """The latest, unless one is named."""
    ended = select(Match).where(Match.lobby_id == lobby.id, Match.ended_at.is_not(None))
    ended = ended.where(Match.launch == launch) if launch else ended
    match = db.session.scalar(ended.order_by(Match.launch.desc()).limit(1))
    if match is None:
        raise NotFound(_("That match has not been played to its end."))
    return match


def table(match: Match, viewer: PlayerRecord | None) -> Table:
    game, own = runner.game_of(match), match.contender(viewer)
    own_side = side_at(game.sides, own.number) if own and not own.is_bot else None
    rivals = [
        _rival(each, own, side_at(game.sides, each.number), own_side) for each in match.contenders
    ]
    finishers = runner.finishers(match) if match.ended_at else ()
    return Table(match.game_name, game.title, match.launch, rivals, match.ended_at, finishers)


def _rival(
    seat: Contender, own: Contender | None, side: Side | None, own_side: Side | None
) -> Rival:
    is_over = seat.match.ended_at is not None
    if side and side.is_veiled and side != own_side and not is_over:
        return Rival("", False, False, False, None, None, [], side)
    is_covered = seat.is_bot and seat.player_id is not None
    return Rival(
        name=decency.shown(seat.name),
        is_yours=seat is own,
        is_house=seat.player_id is None,
        has_left=seat.has_left if is_over else is_covered,
        score=seat.score,
        rank=seat.rank,
        titles=[_as_a_value(title, seat.match) for title in seat.titles],
        side=side,
        is_covered=is_covered,
        is_bot=seat.player_id is None if is_over else seat.is_bot,
        emblem=seat.emblem,
    )


def _as_a_value(stored: str, match: Match) -> str:
    """A title is stored by its message's id. One that the game no longer gives stays as it is."""
    return next((title for title in runner.game_of(match).titles if title == stored), stored)


def review(match: Match) -> Any:
    return runner.game_of(match).review(runner.stored_state(match))


def transcript(match: Match) -> Json:
    names = [decency.shown(contender.name) for contender in match.contenders]
    return {**runner.game_of(match).transcript(runner.stored_state(match)), "names": names}


def log(match: Match) -> list[Move]:
    return list(replays.logged(match))


def replay_step(match: Match, number: int, viewer: Player | None) -> ReplayStep:
    """Just after that move, as its player saw it. Step 0 is the start."""
    replay = replays.of(match)
    played = replay.moves[:number]
    move = played[-1] if played else None
    view = replay.game.view(replay.state_after(len(played)), move.seat if move else None)
    steps = len(played), len(replay.moves), _first_steps(replay.moves)
    return ReplayStep(table(match, viewer), review(match), *steps, move, view, played)


def _first_steps(moves: list[Move]) -> dict[int, int]:
    """By the round that a move names. One in which nobody moved has no step."""
    firsts: dict[int, int] = {}
    for step, move in enumerate(moves, 1):
        if named := move.action.get("round"):
            firsts.setdefault(int(named), step)
    return firsts


def review_step(match: Match, number: int, rounds: range, viewer: Player | None) -> ReplayStep:
    """For a game whose seats move at once. Its review, not its log, has the steps worth seeing."""
    count, steps = len(rounds), {each: step for step, each in enumerate(rounds, 1)}
    return ReplayStep(table(match, viewer), review(match), min(number, count), count, steps)
