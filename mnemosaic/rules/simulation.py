"""Whole matches with no server: played by bots on a simulated clock, or replayed from a log."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, NamedTuple

from mnemosaic.rules.match import Action, Game, Json, Settings, State, View, catch_up, known_part

MOST_STEPS = 100_000
"""Far more than any match takes. Bots that go round in circles must not hang their caller."""


class Move(NamedTuple):
    at: int
    seat: int
    action: Action


@dataclass
class _Bot(Generic[View]):
    strength: int
    rng: Random
    memory: Json = field(default_factory=dict)
    seen: View | None = None
    wake_at: int | None = None

    def think(self, game: Game[State, View], view: View, now: int) -> Action | None:
        """As under the runner, a bot thinks only when its view changes or it asked to be woken."""
        if view == self.seen and (self.wake_at is None or now < self.wake_at):
            return None
        move = game.bot(self.memory, view, now, self.strength, self.rng)
        self.memory, self.seen, self.wake_at = move.memory, view, move.wake_at
        return move.action


def simulate(
    game: Game[State, View], seed: int, settings: Settings, strengths: Sequence[int]
) -> tuple[State, list[Move]]:
    """Seat a bot of each strength. A bot that is refused has a bug, so `Refused` gets through."""
    state = game.start(seed, len(strengths), game.read_settings(settings))
    bots = [_Bot[View](each, Random(f"{seed}/bot/{seat}")) for seat, each in enumerate(strengths)]
    log: list[Move] = []
    now = 0
    for _ in range(MOST_STEPS):
        if game.result(state) is not None:
            return state, log
        for seat, bot in enumerate(bots):
            action = bot.think(game, game.view(state, seat), now)
            if action is not None:
                state = catch_up(game, game.act(state, seat, action, now), now)
                log.append(Move(now, seat, action))
                break
        else:
            times = [game.deadline(state), *(bot.wake_at for bot in bots)]
            now = max(now, min(time for time in times if time is not None))
            state = catch_up(game, state, now)
    raise RuntimeError(f"The bots did not finish a match of {game.title}.")


def replay(
    game: Game[State, View],
    seed: int,
    seats: int,
    settings: Settings,
    log: Iterable[tuple[int, int, Action]],
    until: int | None = None,
) -> State:
    """The state at the time `until`, or else at the end of the match."""
    state = game.start(seed, seats, game.read_settings(settings))
    for at, seat, action in log:
        if until is not None and at > until:
            break
        state = (game.redo or game.act)(catch_up(game, state, at), seat, action, at)
    return catch_up(game, state, until)


def real_moves(
    game: Game[State, View], state: State, log: Iterable[tuple[int, int, Action]]
) -> Iterator[tuple[Move, State]]:
    """Each move of a log that changed something, with its known fields and the state after it."""
    idle: set[tuple[object, ...]] = set()
    for at, seat, action in log:
        move, before = Move(at, seat, known_part(game, action)), catch_up(game, state, at)
        if before is not state:
            state, idle = before, set()
        # A stored log may repeat one idle move thousands of times. It is judged once.
        if (kind := (seat, *move.action.items())) not in idle:
            after = (game.redo or game.act)(state, seat, move.action, at)
            if after == state:
                idle.add(kind)
            else:
                state, idle = catch_up(game, after, at), set()
                yield move, state
