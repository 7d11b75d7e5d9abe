"""Who is shown what. Hell knows the objectives, the codenames and the draws; Heaven does not."""

from collections import defaultdict

from mnemosaic.rules.advent.recaps import Sight, names_for, plays_seen, recap
from mnemosaic.rules.advent.state import (
    DRAWING,
    HEAVEN,
    HELL,
    POINTS,
    SEATS,
    SPELLING,
    Plan,
    State,
    realm_of,
)
from mnemosaic.rules.advent.tiles import ALPHABET, pay
from mnemosaic.rules.advent.views import Accepted, Contestant, ObjectiveView, View


def view(state: State, seat: int | None) -> View:
    sight, is_playing = _sight(state, seat), seat is not None and not state.is_over
    plan, hand = (Plan(), "") if seat is None else (state.plans[seat], state.hands[seat])
    played = _played(state, seat)
    return View(
        seat=seat,
        realm=None if seat is None else realm_of(seat),
        round=state.round,
        deadline=state.ends_at,
        is_over=state.is_over,
        can_draw=is_playing and state.round in DRAWING,
        can_spell=is_playing and state.round in SPELLING,
        is_awaited=is_playing and not plan.has_confirmed,
        has_confirmed=plan.has_confirmed,
        contestants=_contestants(state, seat, sight),
        buckets=state.deal.buckets,
        tiles=state.deal.tiles,
        hand=hand,
        spare=pay(hand, "".join(each.word for each in plan.words)),
        draw=plan.draw,
        pending=plan.words,
        used_initials="".join(word[0] for word in played),
        played=played,
        objectives=_objectives(state, seat, sight),
        recap=recap(len(state.history), state.history[-1], sight) if state.history else None,
    )


def _knows_hells_secrets(state: State, seat: int | None) -> bool:
    return seat in HELL or state.is_over


def _sight(state: State, seat: int | None) -> Sight:
    own, knows = () if seat is None else (seat,), _knows_hells_secrets(state, seat)
    return Sight(names_for(state, with_hells_seats=knows), own, range(SEATS) if knows else own)


def _contestants(state: State, viewer: int | None, sight: Sight) -> tuple[Contestant, ...]:
    """A ready mark would show which codenames are the house's, so it goes only with a seat."""
    return tuple(
        Contestant(
            who=who,
            is_you=seat == viewer,
            score=state.totals[seat],
            is_ready=None if who.seat is None else state.plans[seat].has_confirmed,
            hand=state.hands[seat] if seat in sight.draws else None,
        )
        for seat, who in sight.names.items()
    )


def _played(state: State, seat: int | None) -> tuple[str, ...]:
    """Hits, misses and pending words all use up their initials."""
    if seat is None or seat not in HEAVEN:
        return ()
    earlier = {play.word for past in state.history for play in past.plays if play.seat == seat}
    return tuple(sorted(earlier.union(each.word for each in state.plans[seat].words)))


def _objectives(state: State, seat: int | None, sight: Sight) -> tuple[ObjectiveView, ...]:
    accepted: defaultdict[str, list[Accepted]] = defaultdict(list)
    misses: defaultdict[str, list[str]] = defaultdict(list)
    realm, done, closed = None if seat is None else realm_of(seat), set(), set()
    for number, past in enumerate(state.history, start=1):
        for play in plays_seen(past, sight):
            if not play.is_hit:
                misses[play.objectives].append(play.word)
                continue
            who = sight.names[play.seat]
            for letter, why in play.verdicts:
                accepted[letter].append(Accepted(number, who, play.word, POINTS[why]))
                if who.realm is realm:
                    closed.add(letter)
                if play.seat == seat:
                    done.add(letter)
    words = () if seat is None else state.plans[seat].words
    pending = {letter: each.word for each in words for letter in each.objectives}
    notes = {note.objective: note.text for note in state.notes if note.seat == seat}
    knows = _knows_hells_secrets(state, seat)
    return tuple(
        ObjectiveView(
            letter=letter,
            text=objective.rule.text if knows else None,
            valid=objective.valid,
            invalid=objective.invalid,
            accepted=tuple(accepted[letter]),
            is_done=letter in done,
            is_first_open=realm is not None and letter not in closed,
            pending=pending.get(letter, ""),
            misses=tuple(misses[letter]),
            note=notes.get(letter, ""),
            rule=objective.rule if knows else None,
        )
        for letter, objective in zip(ALPHABET, state.objectives, strict=False)
    )
