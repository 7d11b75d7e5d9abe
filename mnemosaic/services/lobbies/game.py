"""What a lobby needs from the game that is played in it. Each hook runs under the lobby's lock."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from mnemosaic.models.codes import CodeKind
from mnemosaic.models.lobbies import Lobby, LobbyRecord, Seat
from mnemosaic.rules.sides import Side


@dataclass(frozen=True)
class LobbyGame:
    name: str
    code_kind: CodeKind
    sizes: range
    read_settings: Callable[[Mapping[str, str]], dict[str, str]]
    """Check what the host chose, and fill in the defaults."""
    describe: Callable[[Mapping[str, str]], str]
    launch: Callable[[LobbyRecord], None]
    stage: Callable[[LobbyRecord], str]
    """Names the part of the game that is being played. Each has its own page."""
    is_overdue: Callable[[LobbyRecord], bool]
    """Whether `catch_up` has work to do. This one runs without the lock."""
    catch_up: Callable[[Lobby], None]
    seat_left: Callable[[Seat], None]
    seat_returned: Callable[[Seat], None]
    seat_moved: Callable[[Seat], None]
    """The seat has just been given to another player."""
    check_company: Callable[[LobbyRecord], None] = lambda lobby: None
    """Refuses a launch for want of people, where the settings need more than `sizes` says."""
    kicks_in_play: bool = True
    """Not where the host is an opponent who would gain by it."""
    house_fills_seats: bool = False
    """Whether the house takes every empty seat at the launch, and gives them back afterwards."""
    sides: tuple[Side, ...] = ()
    has_chat: bool = False
    """In play. Between games there is always one."""
    title: str = ""
    minutes: int = 0
    """About how long it lasts, with its default settings."""
    seats_with: Callable[[Mapping[str, str]], int] | None = None
    """For a game whose settings decide how many of its `sizes` are on offer."""

    def seats(self, settings: Mapping[str, str]) -> int:
        return self.seats_with(settings) if self.seats_with else max(self.sizes)
