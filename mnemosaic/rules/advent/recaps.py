"""A closed round, as one viewer may know it."""

from collections.abc import Container
from dataclasses import dataclass

from mnemosaic.rules.advent.codenames import codename
from mnemosaic.rules.advent.state import HELL, POINTS, SEATS, Gain, Play, Round, State, realm_of
from mnemosaic.rules.advent.views import Outcome, Recap, Receipt, Who, Why


@dataclass(frozen=True)
class Sight:
    """How much a viewer sees."""

    names: dict[int, Who]
    """By seat, but in an order that says nothing of Hell's seats."""
    own: Container[int]
    """The seats whose misses and voided picks it sees."""
    draws: Container[int]
    """The seats whose tiles it sees."""


def names_for(state: State, *, with_hells_seats: bool) -> dict[int, Who]:
    return {
        seat: Who(
            realm_of(seat), seat if with_hells_seats or seat not in HELL else None, codename(name)
        )
        for name, seat in sorted(zip(state.codenames, range(SEATS), strict=True))
    }


def plays_seen(past: Round, sight: Sight) -> list[Play]:
    plays = (play for seat in sight.names for play in past.plays if play.seat == seat)
    return [play for play in plays if play.is_hit or play.seat in sight.own]


def recap(number: int, past: Round, sight: Sight) -> Recap:
    plays = plays_seen(past, sight)
    outcomes = (
        _outcome(play, letter, why, plays, sight) for play in plays for letter, why in play.verdicts
    )
    receipts = (
        _receipt(who, past.gains[seat], is_own=seat in sight.own)
        for seat, who in sight.names.items()
        if past.gains and seat in sight.draws
    )
    return Recap(number, tuple(sorted(outcomes, key=lambda each: each.objective)), tuple(receipts))


def _outcome(play: Play, letter: str, why: Why, plays: list[Play], sight: Sight) -> Outcome:
    who = sight.names[play.seat]
    if why is Why.MISS:
        return Outcome(who, play.word, letter, None, why)
    twins = tuple(
        sight.names[other.seat]
        for other in plays
        if other.word == play.word and letter in other.objectives and other is not play
    )
    return Outcome(who, play.word, letter, POINTS[why], why, twins)


def _receipt(who: Who, gain: Gain, *, is_own: bool) -> Receipt:
    voided, was_random = (gain.voided, gain.was_random) if is_own else ("", False)
    return Receipt(who, gain.tiles, gain.doubled, gain.gift, gain.gifts, voided, was_random)
