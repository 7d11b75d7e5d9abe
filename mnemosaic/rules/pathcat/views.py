"""What a seat may know. A view is built up from what is known, never cut down from the state."""

from dataclasses import dataclass

from mnemosaic.rules.pathcat.actions import Do, open_to
from mnemosaic.rules.pathcat.board import Rows
from mnemosaic.rules.pathcat.gaining import Picks, name_of, steps_gained
from mnemosaic.rules.pathcat.paths import Path
from mnemosaic.rules.pathcat.peeks import Peek, seen_by
from mnemosaic.rules.pathcat.scoring import garnets, made_in, makers, score
from mnemosaic.rules.pathcat.state import MOVING, PICKING, PLACING, SEATS, VOTING, State
from mnemosaic.rules.pathcat.targets import Needs, payout


@dataclass(frozen=True)
class Target:
    value: int
    worth: int
    pays: float
    """To a lone finisher now."""
    makers: tuple[int, ...]
    is_made: bool
    """By the viewer."""


@dataclass(frozen=True)
class PlayerView:
    has_confirmed: bool
    pledge: int | None
    gained: str | None
    """By the pick of the phase that closed last."""


@dataclass(frozen=True)
class PhaseNews:
    phase: int
    gained: tuple[str | None, ...]
    """By seat."""
    made: tuple[tuple[int, int], ...]
    """Each seat that scored, with its target."""


@dataclass(frozen=True)
class Mine:
    cat: str | None
    """Its cell as the phase began. In the first phase, the pending placement."""
    steps: range
    path: Path
    """The pending move, from the cat's own cell. Empty if it stays."""
    value: str | None
    pick: int | None
    last_pick: int | None
    last_pick_count: int | None
    """Always None, since it would tell of other players' picks."""
    vote: int | None
    garnets: int
    score: float
    peeks: tuple[Peek, ...]


@dataclass(frozen=True)
class View:
    seat: int | None
    phase: int
    is_vote: bool
    is_over: bool
    ends_at: int | None
    rows: Rows
    targets: tuple[Target, ...]
    players: tuple[PlayerView, ...]
    history: tuple[PhaseNews, ...]
    can: tuple[Do, ...]
    is_awaited: bool
    me: Mine | None

    @property
    def needs(self) -> Needs:
        return {target.value: target.pays for target in self.targets if not target.is_made}


def view(state: State, seat: int | None) -> View:
    last_closed = state.phase if state.is_over else state.phase - 1
    can = () if seat is None else open_to(state, seat)
    return View(
        seat=seat,
        phase=state.phase,
        is_vote=state.phase == VOTING,
        is_over=state.is_over,
        ends_at=state.ends_at,
        rows=state.board.rows,
        targets=targets_for(state, seat),
        players=tuple(
            PlayerView(plan.has_confirmed, plan.pledge, gained)
            for plan, gained in zip(state.plans, _gained_in(state, last_closed), strict=True)
        ),
        history=tuple(_news(state, phase) for phase in range(1, last_closed + 1)),
        can=can,
        is_awaited=Do.CONFIRM in can,
        me=None if seat is None else _mine(state, seat, _picks_in(state, last_closed)[seat]),
    )


def targets_for(state: State, seat: int | None) -> tuple[Target, ...]:
    """Sorted by worth rather than by pay, so that they keep their places all match."""
    made_by = makers(state)
    targets = (
        Target(value, worth, payout(worth, len(seats)), tuple(seats), seat in seats)
        for (value, seats), worth in zip(made_by.items(), state.worths, strict=True)
    )
    return tuple(sorted(targets, key=lambda target: -target.worth))


def _picks_in(state: State, phase: int) -> Picks:
    return state.picks[PICKING.index(phase)] if phase in PICKING else (None,) * SEATS


def _gained_in(state: State, phase: int) -> tuple[str | None, ...]:
    picks = _picks_in(state, phase)
    return tuple(name_of(steps_gained(picks, seat)) for seat in range(SEATS))


def _news(state: State, phase: int) -> PhaseNews:
    made = made_in(state.moves[MOVING.index(phase)]) if phase in MOVING else ()
    return PhaseNews(phase, _gained_in(state, phase), made)


def _mine(state: State, seat: int, last_pick: int | None) -> Mine:
    plan = state.plans[seat]
    return Mine(
        cat=plan.cat if state.phase == PLACING else state.cat(seat),
        steps=state.steps(seat),
        path=plan.move.path if plan.move else (),
        value=plan.move.value if plan.move else None,
        pick=plan.pick,
        last_pick=last_pick,
        last_pick_count=None,
        vote=state.votes[seat] if state.votes else plan.vote,
        garnets=garnets(state, seat),
        score=score(state, seat),
        peeks=seen_by(state, seat),
    )
