"""Who won."""

from mnemosaic.rules.match import Result, Standing
from mnemosaic.rules.messages import _
from mnemosaic.rules.soul.state import Phase, State

WINNER = _("Death Match winner")
TITLES: dict[str, str] = {WINNER: _("for winning a match")}


def result(state: State) -> Result | None:
    if state.phase is not Phase.OVER:
        return None
    won = winner(state)
    return Result(
        tuple(
            Standing(score, 1 if won in (seat, None) else 2, (WINNER,) if won == seat else ())
            for seat, score in enumerate(state.scores)
        )
    )


def winner(state: State) -> int | None:
    """Whoever led last in the tiebreaker, or else whoever has more points. None is a draw."""
    calls = state.calls_in(state.number) if state.is_tiebreaker else state.calls
    leader, lead = None, 0
    for call in calls:
        lead += call.points if call.seat == 0 else -call.points
        if lead:
            leader = 0 if lead > 0 else 1
    return leader
