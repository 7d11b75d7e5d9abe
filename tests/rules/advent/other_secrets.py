"""The game's secrets, changed for the contract that all match games keep."""

from dataclasses import replace

from mnemosaic.rules.advent.state import HEAVEN, HELL, Draw, Note, Pending, Play, Why

EVERYONE = {*HEAVEN, *HELL, None}
OUTSIDE_HELL = {*HEAVEN, None}
WAS_IN = (0, 1, 3, 4, 5, 6, 2)
"""By seat, where its player sat before Hell changed seats."""


def other_secrets(state):
    """Yields states that differ in secrets, each with the seats that must not notice."""
    if state.is_over:
        return
    yield with_other_rules(state), OUTSIDE_HELL
    yield with_hell_reseated(with_other_confirmations(state)), OUTSIDE_HELL
    yield with_other_draws(state), [None]

    # One seat and two viewers at a time keep the suite quick, and a match comes round to each.
    turn = state.round + sum(plan.has_confirmed + len(plan.words) for plan in state.plans)
    seat, angel = turn % 7, turn % 2
    plan = {"draw": Draw((1, 1, 1), "Q", "E"), "words": (Pending("QUIZ", "A"),)}
    yield state.with_plan(seat, **plan), {angel, 2 + turn % 5, None} - {seat}
    yield with_another_private_past(state, angel), {1 - angel, 2 + turn % 5, None}
    future = state.deals[: state.round] + state.deals[: 8 - state.round]
    yield replace(state, seed=0, deals=future), [seat]


def with_other_rules(state):
    rules = [each.rule for each in state.objectives]
    pairs = zip(state.objectives, rules[1:] + rules[:1], strict=True)
    return replace(state, objectives=tuple(replace(each, rule=rule) for each, rule in pairs))


def with_other_confirmations(state):
    for seat in HELL:
        state = state.with_plan(seat, has_confirmed=not state.plans[seat].has_confirmed)
    return state


def with_hell_reseated(state):
    def moved(by_seat):
        return by_seat and tuple(by_seat[seat] for seat in WAS_IN)

    def rewritten(past):
        plays = (replace(play, seat=WAS_IN.index(play.seat)) for play in past.plays)
        plays = tuple(sorted(plays, key=lambda play: play.seat))
        return replace(past, plays=plays, gains=moved(past.gains), totals=moved(past.totals))

    return replace(
        state,
        codenames=moved(state.codenames),
        hands=moved(state.hands),
        plans=moved(state.plans),
        history=tuple(map(rewritten, state.history)),
    )


def with_other_draws(state):
    history = tuple(replace(past, gains=past.gains[::-1]) for past in state.history)
    return replace(state, hands=state.hands[::-1], history=history)


def with_another_private_past(state, angel):
    """Other misses, bans and notes, with the same tiles gained."""

    def rewritten(past):
        plays = [play for play in past.plays if play.is_hit or play.seat != angel]
        gains = list(past.gains)
        if gains:
            gains[angel] = replace(gains[angel], ban="Q", voided="QQ", was_random=True)
        miss = Play(angel, "QUIZ", "B", (Why.MISS,))
        return replace(past, plays=(miss, *plays), gains=tuple(gains))

    notes = (*state.notes, Note(angel, "A", "Has a Q?"))
    return replace(state, history=tuple(map(rewritten, state.history)), notes=notes)
