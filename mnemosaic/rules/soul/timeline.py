"""How a match moves on: study, any head starts, play, and then the next round."""

from dataclasses import replace

from mnemosaic.rules.match import Settings
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.soul.calls import give_verdicts
from mnemosaic.rules.soul.rounds import draw_rounds
from mnemosaic.rules.soul.sets import valid_sets
from mnemosaic.rules.soul.settings import DELAYED, PACES, SECOND, read_settings
from mnemosaic.rules.soul.spirits import head_start_ms
from mnemosaic.rules.soul.state import SEATS, Ending, Phase, Player, State

IDLE_MS = 30 * 60 * SECOND
"""The tiebreaker has no clock, but it ends after this long with no call."""


def start(seed: int, seats: int, settings: Settings) -> State:
    if seats != SEATS:
        raise Refused(_("The Soul Remembers is for 2 players."))
    chosen = read_settings(settings)
    pace = PACES[chosen["pace"]]
    rounds = draw_rounds(seed, pace.rounds)
    return State(chosen["pace"], chosen["verdicts"] == DELAYED, rounds, pace.first_criteria_ms)


def deadline(state: State) -> int | None:
    """A delayed verdict needs no time of its own: it comes when its lockout ends."""
    if state.phase is Phase.OVER:
        return None
    waits = (time for each in state.players for time in (each.locked_until, each.waits_until))
    times = (state.ends_at, *waits, *(peek.until for peek in state.peeks))
    return min(time for time in times if time is not None)


def expire(state: State) -> State:
    now = deadline(state)
    if now is None:
        return state
    state = replace(state, peeks=tuple(peek for peek in state.peeks if peek.until > now))
    state = give_verdicts(state, now)
    for seat, player in enumerate(state.players):
        if player.locked_until == now:
            state = state.with_player(seat, locked_until=None)
        if player.waits_until == now:
            state = state.with_player(seat, waits_until=None)
    state = move_on(state, now)
    if state.ends_at > now or state.phase is Phase.OVER:
        return state
    if state.phase is Phase.STUDY:
        return _show_board(state, now)
    if state.phase is Phase.HEAD_START:
        return _start_clock(state, now)
    return _end_round(state, Ending.IDLE if state.is_tiebreaker else Ending.TIME, now)


def move_on(state: State, now: int) -> State:
    """What follows, without waiting for the clock, from an action or a verdict."""
    if state.phase is Phase.STUDY:
        return _show_board(state, now) if all(each.is_ready for each in state.players) else state
    if not valid_sets(state.round.criteria, state.round.board, state.used_in(state.number)):
        return _end_round(state, Ending.NO_SETS, now)
    if all(each.has_passed for each in state.players):
        return _end_round(state, Ending.PASSED, now)
    if state.is_tiebreaker and state.phase is Phase.PLAY:
        calls = state.calls_in(state.number) + state.pending
        return replace(state, ends_at=max([state.ends_at, *(each.at + IDLE_MS for each in calls)]))
    return state


def _show_board(state: State, now: int) -> State:
    """Head starts come before the shared clock, so that they shorten nobody's round."""
    head_starts = [head_start_ms(state, seat) for seat in range(SEATS)]
    longest = max(head_starts)
    players = tuple(
        Player(waits_until=None if own == longest else now + longest - own) for own in head_starts
    )
    state = replace(state, phase=Phase.HEAD_START, players=players, ends_at=now + longest)
    return state if longest else _start_clock(state, now)


def _start_clock(state: State, now: int) -> State:
    length = IDLE_MS if state.is_tiebreaker else state.pace.round_ms
    return replace(state, phase=Phase.PLAY, ends_at=now + length)


def _end_round(state: State, ending: Ending, now: int) -> State:
    """Lockouts end with their round, so the verdicts that were waiting on them come now."""
    state = give_verdicts(state, None)
    state = replace(state, players=(Player(),) * SEATS, endings=(*state.endings, ending))
    is_level = len(set(state.scores)) == 1
    if state.is_tiebreaker or (state.number == state.last_number and not is_level):
        return replace(state, phase=Phase.OVER, ends_at=now, peeks=())
    number = state.number + 1
    study_ms = state.pace.per_change_ms * len(state.changes_in(number))
    return replace(state, number=number, phase=Phase.STUDY, ends_at=now + study_ms)
