"""Spending a garnet to see another cat. Nobody else can tell that it happened."""

from dataclasses import dataclass, replace

from mnemosaic.rules.messages import _
from mnemosaic.rules.pathcat.paths import Path
from mnemosaic.rules.pathcat.scoring import garnets
from mnemosaic.rules.pathcat.state import MOVING, PaidPeek, State
from mnemosaic.rules.refusal import Refused


@dataclass(frozen=True)
class Peek:
    """Another cat as it was when the phase of the peek began."""

    seat: int
    phase: int
    cat: str | None
    paths: tuple[Path, ...]


def peek(state: State, seat: int, at: int) -> State:
    """A peek that could show nothing new is refused, so that it wastes no garnet."""
    paid = PaidPeek(seat, at, state.phase)
    if state.phase not in MOVING:
        raise Refused(_("You can peek only while the cats are on the move."))
    if at == seat:
        raise Refused(_("You can already see your own cat."))
    if paid in state.peeks:
        raise Refused(_("You have already peeked at that cat in this phase."))
    if not garnets(state, seat):
        raise Refused(_("A peek costs a garnet, and you have none."))
    return replace(state, peeks=(*state.peeks, paid))


def seen_by(state: State, seat: int) -> tuple[Peek, ...]:
    return tuple(_shown(state, paid) for paid in state.peeks if paid.by == seat)


def _shown(state: State, paid: PaidPeek) -> Peek:
    paths = tuple(move.path for move in state.moves_of(paid.at, paid.phase))
    return Peek(paid.at, paid.phase, state.cat(paid.at, paid.phase), paths)
