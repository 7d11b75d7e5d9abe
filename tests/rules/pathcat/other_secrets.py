"""The game's secrets, changed one at a time for the contract that all match games keep."""

from dataclasses import replace

from mnemosaic.rules.pathcat.state import PLACING, SEATS, Move, PaidPeek

EVERYONE = {*range(SEATS), None}
OTHER_PATH = ("F6", "F5", "F4")
SAME_RANGE = {None: None, 1: 2, 2: 3, 3: 1, 4: 5, 5: 4, 6: 6}


def other_secrets(state):
    """Yields states that differ in a secret, each with the seats that must not notice."""
    if state.is_over:
        return
    if state.phase == PLACING:
        yield replace(state, starts=("F6",) * SEATS), EVERYONE
    picks = tuple(tuple(SAME_RANGE[pick] for pick in each) for each in state.picks)
    yield replace(state, picks=picks), [None]

    # One seat at a time keeps the suite quick, and over a match it comes round to each.
    seat = (state.phase + sum(plan.has_confirmed for plan in state.plans)) % SEATS
    others = EVERYONE - {seat}
    yield state.with_plan(seat, cat="F6", move=Move(OTHER_PATH, "1"), pick=6, vote=0), others
    peek = PaidPeek(seat, (seat + 1) % SEATS, state.phase)
    yield replace(state, peeks=(*state.peeks, peek)), others
    yield with_another_past(state, seat), others - {p.by for p in state.peeks if p.at == seat}


def with_another_past(state, seat):
    """The cat scored the same, from another start, by other paths and with other misses."""

    def changed(move):
        return replace(move, path=OTHER_PATH) if move and move.points else Move(OTHER_PATH, "99")

    starts = (*state.starts[:seat], "F6", *state.starts[seat + 1 :])
    moves = tuple((*each[:seat], changed(each[seat]), *each[seat + 1 :]) for each in state.moves)
    return replace(state, starts=starts, moves=moves)
