"""Each realm's ranking, and the titles that follow from it."""

from mnemosaic.rules.advent.state import HEAVEN, HELL, SEATS, State
from mnemosaic.rules.match import Result, Standing
from mnemosaic.rules.messages import _

# Translators: a title that a player earns, as are the next four.
WINNER = _("Main Match winner")
IMMUNITY = _("Immunity")
CANDIDATE = _("Elimination Candidate")
HEAVENS_WINNER = _("Heaven's winner")
CURSE = _("Devil's Curse")
TITLES: dict[str, str] = {
    WINNER: _("for first place in Hell"),
    IMMUNITY: _("for the first two in Hell"),
    CANDIDATE: _("for last place in Hell"),
    HEAVENS_WINNER: _("for first place in Heaven"),
    CURSE: _("for second place in Heaven"),
}


def result(state: State) -> Result | None:
    if not state.is_over:
        return None
    return Result(tuple(_standing(state, seat) for seat in range(SEATS)))


def _standing(state: State, seat: int) -> Standing:
    own = _merit(state, seat)
    realm = [_merit(state, each) for each in (HEAVEN if seat in HEAVEN else HELL)]
    rank, score = 1 + sum(other > own for other in realm), state.totals[seat]
    return Standing(score, rank, _titles(seat, rank, score, is_last=own == min(realm)))


def _merit(state: State, seat: int) -> list[int]:
    """A tie goes back through the totals at the end of each round."""
    return [past.totals[seat] for past in reversed(state.history)]


def _titles(seat: int, rank: int, score: int, *, is_last: bool) -> tuple[str, ...]:
    """A shared place shares its titles.

    First place is never also last, and last is never also second. A realm in which nobody scored
    has no titles.
    """
    if rank == 1 and not score:
        return ()
    if seat in HEAVEN:
        return (HEAVENS_WINNER,) if rank == 1 else (CURSE,)
    if rank == 1:
        return WINNER, IMMUNITY
    if is_last:
        return (CANDIDATE,)
    return (IMMUNITY,) if rank == 2 else ()
