"""The match laid open afterwards: the criteria, why calls failed, and what was left behind."""

from collections.abc import Iterable
from dataclasses import dataclass

from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.simulation import Move
from mnemosaic.rules.soul.actions import Do
from mnemosaic.rules.soul.changes import Change
from mnemosaic.rules.soul.criteria import Criteria
from mnemosaic.rules.soul.result import winner
from mnemosaic.rules.soul.sets import valid_sets
from mnemosaic.rules.soul.state import Call, Ending, Invocation, Phase, State
from mnemosaic.rules.soul.views import Rows, open_rows


@dataclass(frozen=True)
class CallReview:
    call: Call
    failed: Criteria


@dataclass(frozen=True)
class RoundReview:
    number: int
    is_tiebreaker: bool
    criteria: Criteria
    changes: tuple[Change, ...]
    rows: Rows
    calls: tuple[CallReview, ...]
    invocations: tuple[Invocation, ...]
    missed: tuple[tuple[str, ...], ...]
    """Every valid set that was still on the board at the end. They may overlap."""
    ending: Ending


@dataclass(frozen=True)
class Review:
    rounds: tuple[RoundReview, ...]
    scores: tuple[int, ...]
    winner: int | None


def review(state: State) -> Review:
    if state.phase is not Phase.OVER:
        raise Refused(_("The criteria stay secret until the match is over."))
    rounds = tuple(_round(state, number) for number in range(1, state.number + 1))
    return Review(rounds, state.scores, winner(state))


def calls_made(review: Review, moves: Iterable[Move]) -> list[Call | None]:
    """For each move its call, with the verdict that it got however much later. Others get None."""
    calls = [each.call for played in review.rounds for each in played.calls]
    made: list[Call | None] = []
    for at, seat, action in moves:
        own = (call for call in calls if (call.at, call.seat) == (at, seat))
        call = next(own, None) if action.get("do") in (Do.CALL, Do.FALLBACK) else None
        made.append(call)
        if call:
            calls.remove(call)
    return made


def _round(state: State, number: int) -> RoundReview:
    played, used = state.rounds[number - 1], state.used_in(number)
    criteria, board = played.criteria, played.board
    return RoundReview(
        number=number,
        is_tiebreaker=number > state.last_number,
        criteria=criteria,
        changes=state.changes_in(number),
        rows=open_rows(board, used),
        calls=tuple(
            CallReview(call, tuple(each for each in criteria if each.id in call.failed))
            for call in state.calls_in(number)
        ),
        invocations=tuple(each for each in state.invocations if each.round == number),
        missed=tuple(map(board.cells, valid_sets(criteria, board, used))),
        ending=state.endings[number - 1],
    )
