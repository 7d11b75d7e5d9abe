"""An ended match's log, folded once and kept, so that a page of its replay costs a few moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from sqlalchemy import select

from mnemosaic.models.base import db
from mnemosaic.models.matches import LoggedMove, Match
from mnemosaic.rules.match import Game, catch_up
from mnemosaic.rules.simulation import Move, real_moves
from mnemosaic.services.matches import runner

MOST_KEPT = 16
"""In each web process."""
STRIDE = 20
_ROWS_AT_ONCE = 50


@dataclass(frozen=True)
class Replay:
    game: Game[Any, Any]
    moves: list[Move]
    states: list[Any]
    """At the start, and after every `STRIDE` moves."""

    def state_after(self, count: int) -> Any:
        stop = count // STRIDE
        since = real_moves(self.game, self.states[stop], self.moves[stop * STRIDE : count])
        return [self.states[stop], *(state for _, state in since)][-1]


def of(match: Match) -> Replay:
    return _folded(match.id, match.seed)


def logged(match: Match) -> Iterator[Move]:
    columns = select(LoggedMove.at_ms, LoggedMove.seat, LoggedMove.action)
    moves = columns.where(LoggedMove.match_id == match.id).order_by(LoggedMove.id)
    return map(Move._make, db.session.execute(moves.execution_options(yield_per=_ROWS_AT_ONCE)))


@lru_cache(maxsize=MOST_KEPT)
def _folded(match_id: int, seed: str) -> Replay:
    """The seed tells apart two matches that had one id, before and after a restore."""
    match = db.session.get_one(Match, match_id)
    game = runner.game_of(match)
    start = game.start(int(seed, 16), len(match.contenders), game.read_settings(match.settings))
    replay = Replay(game, [], [catch_up(game, start, 0)])
    for move, state in real_moves(game, start, logged(match)):
        replay.moves.append(move)
        if len(replay.moves) % STRIDE == 0:
            replay.states.append(state)
    return replay
