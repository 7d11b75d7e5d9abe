"""The match laid open afterwards. Only Heaven's notes stay private."""

from dataclasses import dataclass

from mnemosaic.rules.advent.recaps import Sight, names_for, recap
from mnemosaic.rules.advent.seeing import view
from mnemosaic.rules.advent.state import SEATS, Deal, Round, State
from mnemosaic.rules.advent.views import Contestant, ObjectiveView, Recap
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused


@dataclass(frozen=True)
class RoundReview:
    number: int
    buckets: tuple[tuple[str, ...], ...]
    tiles: str
    bans: tuple[str, str]
    """By Heaven's seats."""
    recap: Recap
    totals: tuple[int, ...]
    """By seat."""


@dataclass(frozen=True)
class Review:
    contestants: tuple[Contestant, ...]
    """By seat."""
    objectives: tuple[ObjectiveView, ...]
    rounds: tuple[RoundReview, ...]


def review(state: State) -> Review:
    if not state.is_over:
        raise Refused(_("The objectives and codenames stay secret until the match is over."))
    public = view(state, None)
    sight = Sight(names_for(state, with_hells_seats=True), own=range(SEATS), draws=range(SEATS))
    rounds = enumerate(zip(state.deals, state.history, strict=True), start=1)
    return Review(
        tuple(sorted(public.contestants, key=lambda each: each.who.seat or 0)),
        public.objectives,
        tuple(_round(number, deal, past, sight) for number, (deal, past) in rounds),
    )


def _round(number: int, deal: Deal, past: Round, sight: Sight) -> RoundReview:
    bans = (past.gains[0].ban, past.gains[1].ban) if past.gains else ("", "")
    return RoundReview(
        number, deal.buckets, deal.tiles, bans, recap(number, past, sight), past.totals
    )
