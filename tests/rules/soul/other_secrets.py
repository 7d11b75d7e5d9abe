"""The game's secrets, changed one at a time for the contract that all match games keep."""

from dataclasses import replace

from mnemosaic.rules.soul.criteria import variations
from mnemosaic.rules.soul.state import Call, Peek, Phase

EVERYONE = (0, 1, None)


def other_secrets(state):
    """Yields states that differ in a secret, each with the seats that must not notice."""
    if state.phase is Phase.OVER:
        return
    played, later = state.rounds[: state.number], state.rounds[state.number :]
    yield replace(state, rounds=played + state.rounds[:1] * len(later)), EVERYONE

    board = state.round.board
    blind = [seat for seat in EVERYONE if not has_seen_the_runes(state, seat)]
    yield with_round(state, board=replace(board, codes=board.codes[::-1])), blind

    if state.phase is not Phase.STUDY:
        criteria = tuple((variations(each) or [each])[0] for each in state.round.criteria)
        peeking = {peek.seat for peek in state.peeks}
        yield with_round(state, criteria=criteria), set(EVERYONE) - peeking

    for seat in (0, 1):
        others = (1 - seat, None)
        peek = Peek(seat, state.number, (1,), state.ends_at)
        yield replace(state, peeks=(*state.peeks, peek)), others
        yield state.with_player(seat, fallback=Call(state.number, seat, 0, ("A1",))), others


def has_seen_the_runes(state, seat):
    if state.phase is Phase.HEAD_START:
        return seat is not None and state.players[seat].waits_until is None
    return state.phase is Phase.PLAY


def with_round(state, **changes):
    rounds = list(state.rounds)
    rounds[state.number - 1] = replace(state.round, **changes)
    return replace(state, rounds=tuple(rounds))
