"""What the runner needs of a match game: a bundle of pure functions over frozen state.

Time is match time, in whole milliseconds from 0. Seats count from 0.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from mnemosaic.rules.sides import Side

State = TypeVar("State")
View = TypeVar("View")

Json = dict[str, Any]
Action = Mapping[str, str]
"""The fields of a form, as they were sent."""
Settings = Mapping[str, str]


@dataclass(frozen=True)
class Standing:
    score: float
    """Whole in most games, but points that are shared may leave a half."""
    rank: int
    """From 1. Seats may share a rank."""
    titles: tuple[str, ...] = ()
    """Each is stored by its message's id, and a winner has one whose id ends in "winner"."""


@dataclass(frozen=True)
class Result:
    standings: tuple[Standing, ...]
    """By seat."""


@dataclass(frozen=True)
class BotMove:
    memory: Json
    """Handed back at the next call. It starts empty."""
    action: Action | None = None
    wake_at: int | None = None
    """When to call again if the view has not changed by then. It replaces any earlier time."""


@dataclass(frozen=True)
class Game(Generic[State, View]):
    name: str
    title: str
    sizes: range
    """How many seats a match may have."""
    version: int
    """Of what `dump` writes."""
    read_settings: Callable[[Settings], dict[str, str]]
    """Checks a form and fills in the defaults, or raises `Refused`."""
    start: Callable[[int, int, Settings], State]
    """From a secret seed, the number of seats and the settings."""
    act: Callable[[State, int, Action, int], State]
    """A seat acts at a time, with nothing overdue. `Refused` never depends on a secret."""
    deadline: Callable[[State], int | None]
    """When something next happens by itself. It may be private, so no page shows it."""
    expire: Callable[[State], State]
    """Applies all that happens at the deadline."""
    view: Callable[[State, int | None], View]
    """What a seat may know now. A spectator has no seat."""
    result: Callable[[State], Result | None]
    """None until the match is over."""
    review: Callable[[State], Any]
    """The secrets, laid out for reading. `Refused` until the match is over."""
    transcript: Callable[[State], Json]
    """The secrets, as data. `Refused` until the match is over."""
    dump: Callable[[State], Json]
    load: Callable[[Json], State]
    bot: Callable[[Json, View, int, int, Random], BotMove]
    """From its memory, its seat's view, the time, its strength and a source of chance."""
    titles: Mapping[str, str]
    """Every title that a result may hold, and in a few words what it is given for."""
    is_awaited: Callable[[View], bool] = lambda view: False
    """Whether the match waits for this seat's move. In a race, it waits for nobody."""
    sides: tuple[Side, ...] = ()
    has_chat: bool = False
    """In play, each side has a chat of its own."""
    redo: Callable[[State, int, Action, int], State] | None = None
    """In place of `act` for a logged move, in a game that may now refuse what it once allowed."""
    fields: Mapping[str, Collection[str]] | None = None
    """For each value of the field `do`, the other fields that `act` reads. None keeps them all."""
    minutes: int = 10
    """About how long a match lasts at the quick pace."""
    words_in: Callable[[Action], str] = lambda action: ""
    """What a move adds in the player's own words, which the site's blocked words apply to."""


def known_part(game: Game[State, View], action: Action) -> dict[str, str]:
    """Without the fields that the game would not read."""
    known = action if game.fields is None else ("do", *game.fields.get(action.get("do", ""), ()))
    return {name: action[name] for name in known if name in action}


def catch_up(game: Game[State, View], state: State, now: int | None) -> State:
    """Apply every deadline up to and including `now`, or all of them if it is None."""
    while (due := game.deadline(state)) is not None and (now is None or due <= now):
        state = game.expire(state)
    return state
