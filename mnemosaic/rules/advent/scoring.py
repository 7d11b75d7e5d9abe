"""Judging a round's words: 2 points, 1, 0, or a miss."""

from collections.abc import Iterable
from typing import NamedTuple

from mnemosaic.rules.advent.state import POINTS, Play, Realm, Round, State, Why, realm_of


class _Hit(NamedTuple):
    seat: int
    word: str
    objective: str


def judge(state: State) -> tuple[Play, ...]:
    entered = [(seat, each) for seat, plan in enumerate(state.plans) for each in plan.words]
    hits = [
        _Hit(seat, each.word, letter)
        for seat, each in entered
        for letter in each.objectives
        if state.objective(letter).rule.holds(each.word)
    ]
    closed = completed(state.history)
    return tuple(
        Play(
            seat,
            each.word,
            each.objectives,
            tuple(_why(_Hit(seat, each.word, letter), hits, closed) for letter in each.objectives),
        )
        for seat, each in entered
    )


def completed(history: Iterable[Round]) -> set[tuple[Realm, str]]:
    """The objectives that somebody in a realm has completed, even for 0 points."""
    hits = (play for past in history for play in past.plays if play.is_hit)
    return {(realm_of(play.seat), letter) for play in hits for letter in play.objectives}


def points_of(seat: int, plays: Iterable[Play]) -> int:
    return sum(POINTS[why] for play in plays if play.seat == seat for why in play.whys)


def _why(claim: _Hit, hits: list[_Hit], closed: set[tuple[Realm, str]]) -> Why:
    if claim not in hits:
        return Why.MISS
    realm = realm_of(claim.seat)
    rivals = [hit for hit in hits if hit.objective == claim.objective and hit != claim]
    # The same word cancels across realms too, while being first is a matter for one realm.
    if any(rival.word == claim.word for rival in rivals):
        return Why.SAME_WORD
    if (realm, claim.objective) in closed:
        return Why.LATER
    return Why.SHARED_FIRST if any(realm_of(each.seat) is realm for each in rivals) else Why.FIRST
