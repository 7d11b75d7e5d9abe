"""What one seat, or a spectator, may know now."""

from collections.abc import Mapping
from dataclasses import dataclass

from mnemosaic.rules.soul.actions import Do, open_to
from mnemosaic.rules.soul.board import Board
from mnemosaic.rules.soul.changes import Change
from mnemosaic.rules.soul.criteria import Criteria
from mnemosaic.rules.soul.runes import Rune
from mnemosaic.rules.soul.spirits import Spirit, head_start_ms, spirits_left
from mnemosaic.rules.soul.state import Call, Ending, Invocation, Peek, Phase, State


@dataclass(frozen=True)
class Cell:
    name: str
    rune: Rune | None
    """None in a hole, and for those who wait out a head start."""
    taken_by: int | None = None
    """The seat whose valid set used it."""


Rows = tuple[tuple[Cell, ...], ...]


@dataclass(frozen=True)
class PlayerView:
    """What everyone knows of a seat."""

    score: int
    spirits: tuple[Spirit, ...]
    """Those not yet invoked."""
    is_ready: bool
    has_passed: bool
    locked_until: int | None
    head_start_ms: int
    waits_until: int | None


@dataclass(frozen=True)
class Recollection:
    """What a Memory invocation shows."""

    round: int
    """In which it was invoked. It does not follow later changes."""
    criteria: Criteria
    until: int


@dataclass(frozen=True)
class Recap:
    """The round that has just ended, whose last verdicts would otherwise never be seen."""

    round: int
    ending: Ending
    calls: tuple[Call, ...]


@dataclass(frozen=True)
class View:
    seat: int | None
    round: int
    rounds: int
    """Not counting a tiebreaker."""
    is_tiebreaker: bool
    has_delayed_verdicts: bool
    lockout_ms: int
    phase: Phase
    ends_at: int | None
    """When the phase runs out. None in the tiebreaker's play, and once the match is over."""
    idle_ends_at: int | None
    """When the tiebreaker ends, unless somebody calls."""
    players: tuple[PlayerView, ...]
    criteria: Criteria
    """The first ones, while they are on show."""
    changes: tuple[Change, ...]
    """While they are on show."""
    rows: Rows
    calls: tuple[Call, ...]
    """This round's, in the order that they were judged."""
    pending: tuple[Call, ...]
    invocations: tuple[Invocation, ...]
    recap: Recap | None
    fallback: tuple[str, ...]
    recollections: tuple[Recollection, ...]
    askable: tuple[int, ...]
    """The ids that a plain spirit could show."""
    can: tuple[Do, ...]

    @property
    def me(self) -> PlayerView | None:
        return None if self.seat is None else self.players[self.seat]


def view(state: State, seat: int | None) -> View:
    is_studying = state.phase is Phase.STUDY
    has_board = state.phase in (Phase.HEAD_START, Phase.PLAY)
    has_no_clock = state.is_tiebreaker and state.phase is Phase.PLAY
    fallback = None if seat is None else state.players[seat].fallback
    return View(
        seat=seat,
        round=state.number,
        rounds=state.last_number,
        is_tiebreaker=state.is_tiebreaker,
        has_delayed_verdicts=state.has_delayed_verdicts,
        lockout_ms=state.pace.lockout_ms,
        phase=state.phase,
        ends_at=None if has_no_clock or state.phase is Phase.OVER else state.ends_at,
        idle_ends_at=state.ends_at if has_no_clock else None,
        players=_players(state),
        criteria=state.round.criteria if is_studying and state.number == 1 else (),
        changes=state.changes_in(state.number) if is_studying else (),
        rows=_rows(state, seat) if has_board else (),
        calls=state.calls_in(state.number) if has_board else (),
        pending=state.pending,
        invocations=state.invocations,
        recap=None if has_board else _recap(state),
        fallback=fallback.cells if fallback else (),
        recollections=tuple(_recollection(state, e) for e in state.peeks if e.seat == seat),
        askable=() if seat is None else _askable(state, seat),
        can=() if seat is None else open_to(state, seat),
    )


def open_rows(board: Board, used: Mapping[str, int]) -> Rows:
    """With every rune on show, for a board that is not in play."""
    cells = enumerate(board.cells(board.spots))
    return board.in_rows(Cell(name, board.rune(spot), used.get(name)) for spot, name in cells)


def _rows(state: State, seat: int | None) -> Rows:
    board, used = state.round.board, state.used_in(state.number)
    is_shown = state.shows_runes_to(seat)
    return board.in_rows(
        Cell(name, board.rune(spot) if is_shown and name not in used else None, used.get(name))
        for spot, name in enumerate(board.cells(board.spots))
    )


def _players(state: State) -> tuple[PlayerView, ...]:
    return tuple(
        PlayerView(
            score=score,
            spirits=spirits_left(state, seat),
            is_ready=player.is_ready,
            has_passed=player.has_passed,
            locked_until=player.locked_until,
            head_start_ms=head_start_ms(state, seat),
            waits_until=player.waits_until,
        )
        for seat, (player, score) in enumerate(zip(state.players, state.scores, strict=True))
    )


def _recap(state: State) -> Recap | None:
    number = len(state.endings)
    return Recap(number, state.endings[-1], state.calls_in(number)) if number else None


def _recollection(state: State, peek: Peek) -> Recollection:
    criteria = state.rounds[peek.round - 1].criteria
    shown = tuple(each for each in criteria if each.id in peek.ids)
    return Recollection(peek.round, shown, peek.until)


def _askable(state: State, seat: int) -> tuple[int, ...]:
    if state.phase is Phase.OVER or all(each.is_attuned for each in spirits_left(state, seat)):
        return ()
    return tuple(each.id for each in state.round.criteria)
