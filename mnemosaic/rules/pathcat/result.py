"""Who wins Tokens of Life, and who is the Elimination Candidate."""

from collections import Counter
from fractions import Fraction

from mnemosaic.rules.match import Result, Standing
from mnemosaic.rules.messages import _
from mnemosaic.rules.pathcat.scoring import best_value, score
from mnemosaic.rules.pathcat.state import SEATS, State

WINNER = _("Main Match winner")
TOKEN = _("Token of Life")
"""Listed once for each token, so that a profile's count of titles counts tokens."""
CANDIDATE = _("Elimination Candidate")
TITLES: dict[str, str] = {
    # Translators: what a title is given for. It follows the title's name.
    WINNER: _("for the top score"),
    # Translators: how many Tokens of Life are given.
    TOKEN: _("two for a win, or one if it is shared"),
    CANDIDATE: _("for last place"),
}


def result(state: State) -> Result | None:
    if not state.is_over:
        return None
    won, lost = winners(state), candidates(state)
    scores = [score(state, seat) for seat in range(SEATS)]
    # Only a title parts equal scores.
    places = [(seat in won, scores[seat], seat in won or seat not in lost) for seat in range(SEATS)]
    ranks = [1 + sum(other > place for other in places) for place in places]
    return Result(
        tuple(
            Standing(scores[seat], ranks[seat], _titles(seat, won, lost)) for seat in range(SEATS)
        )
    )


def winners(state: State) -> set[int]:
    """A top score is shared without a tiebreak, unless it is 0."""
    merits = [_merit(state, seat) for seat in range(SEATS)]
    top = max(merits)
    top_score, has_value = top[:2]
    if top_score:
        return {seat for seat, merit in enumerate(merits) if merit[0] == top_score}
    return {seat for seat, merit in enumerate(merits) if has_value and merit == top}


def candidates(state: State) -> set[int]:
    """A tied vote is shared like any other tie, and a vote with no ballots elects nobody."""
    if not state.has_any_cat_moved:
        votes = Counter(seat for seat in state.votes if seat is not None)
        return {seat for seat, count in votes.items() if count == max(votes.values())}
    merits = [_merit(state, seat) for seat in range(SEATS)]
    return {seat for seat, merit in enumerate(merits) if merit == min(merits)}


def _merit(state: State, seat: int) -> tuple[float, bool, Fraction]:
    """The score and then the best value, where even a negative one beats having none."""
    best = best_value(state, seat)
    return score(state, seat), best is not None, best or Fraction(0)


def _titles(seat: int, won: set[int], lost: set[int]) -> tuple[str, ...]:
    tokens = (TOKEN,) * (2 if len(won) == 1 else 1)
    return ((WINNER, *tokens) if seat in won else ()) + ((CANDIDATE,) if seat in lost else ())
