"""A lobby, as one visitor may see it."""

from dataclasses import dataclass
from functools import lru_cache

from mnemosaic.models.codes import CodeKind
from mnemosaic.models.lobbies import LobbyRecord, LobbyState, SeatRecord, SeatState
from mnemosaic.models.players import PlayerRecord
from mnemosaic.rules.sides import Side
from mnemosaic.services import decency
from mnemosaic.services.lobbies import night, quota, reactions, seating, sides, snapshots
from mnemosaic.services.lobbies.chat import Chat, chat_of
from mnemosaic.services.lobbies.door import Barrier, barrier, has_knocked, has_moved, is_full
from mnemosaic.services.lobbies.games import game_of

MOST_IN_PLAY = 5
"""In sight on the home page. The others are folded away."""


@dataclass(frozen=True)
class Ticket:
    """What a poll carries: whose view it watches, and how far it has seen."""

    is_seat: bool
    id: int
    epoch: int
    stamp: int


@dataclass(frozen=True)
class SeatView:
    id: int
    name: str
    is_house: bool
    is_host: bool
    is_away: bool
    is_yours: bool
    side: Side | None
    emblem: int = 0
    only_hosts: bool = False
    night: int = 0
    gain: int = 0
    """What the last game added to `night`."""


# The same few are made for every poll. A bot's name is a value that equals its English.
_a_seat = lru_cache(maxsize=1024, typed=True)(SeatView)


@dataclass(frozen=True)
class LobbyView:
    door: str
    code: str
    kind: CodeKind
    game: str
    state: LobbyState
    stage: str | None
    settings: dict[str, str]
    description: str
    sizes: range
    launches: int
    is_locked: bool
    seats: list[SeatView]
    watchers: list[SeatView]
    barrier: Barrier | None
    your_state: SeatState | None
    your_name: str | None
    may_host: bool
    resume_key: str | None
    ticket: Ticket
    sides: tuple[Side, ...]
    your_wish: str | None
    chat: Chat | None
    has_moved: bool = False
    """Whether the visitor's seat went to another browser."""
    played: tuple[str, ...] = ()
    """The game of each launch."""
    games_scored: int = 0
    next_out: str | None = None
    """Whose seat a watcher would get, if the host swapped them in."""
    reactions: tuple[tuple[int, str], ...] = ()
    has_a_queue: bool = False
    """Whether someone waits for a seat, inside or at the door."""
    is_picked: bool = False
    """Whether the host has picked the next game, to which everyone then follows."""
    has_made_up_names: bool = False
    """By its host's choice, or the operator's."""
    is_chat_off: bool = False

    @property
    def is_in(self) -> bool:
        return self.ticket.is_seat

    @property
    def is_host(self) -> bool:
        """Not a deputy."""
        return self.host is not None and self.host.is_yours

    @property
    def people(self) -> list[SeatView]:
        return [seat for seat in self.seats + self.watchers if not seat.is_house]

    @property
    def host(self) -> SeatView | None:
        return next((seat for seat in self.seats + self.watchers if seat.is_host), None)


def lobby_view(lobby: LobbyRecord, viewer: PlayerRecord | None) -> LobbyView:
    lobby = snapshots.of(lobby)
    game, own = game_of(lobby), lobby.seat_of(viewer)
    seat = own if own and own.is_in else None
    polled, seats = seat or lobby, _seat_views(lobby)
    if seat:
        seats = seats | {seat: _seat_view(seat, seats[seat].side, is_yours=True)}
    seated = [each for each in lobby.seated if not (game.sides and sides.is_veiled(each, seat))]
    out = seating.next_out(lobby) if lobby.state is LobbyState.OPEN else None
    return LobbyView(
        door=lobby.door,
        code=lobby.code,
        kind=game.code_kind,
        game=game.name,
        state=lobby.state,
        stage=game.stage(lobby) if lobby.state is LobbyState.PLAYING else None,
        settings=lobby.settings,
        description=game.describe(lobby.settings),
        sizes=range(min(game.sizes), seating.seats_of(lobby) + 1),
        launches=lobby.launches,
        is_locked=lobby.is_locked,
        seats=[seats[each] for each in seated],
        watchers=[seats[each] for each in lobby.watchers],
        barrier=barrier(lobby, viewer),
        your_state=own.state if own else None,
        your_name=decency.shown(own.name) if own else None,
        may_host=seat is not None and seating.may_host(seat),
        resume_key=seat.resume_key if seat else None,
        ticket=Ticket(seat is not None, polled.id, polled.poll_epoch, polled.stamp),
        sides=game.sides,
        your_wish=own.side if own else None,
        chat=chat_of(lobby, seat),
        has_moved=has_moved(lobby, viewer),
        played=tuple(lobby.played),
        games_scored=night.games_scored(lobby),
        next_out=decency.shown(out.name) if out else None,
        reactions=reactions.fresh(lobby),
        has_a_queue=bool(lobby.in_line) or (has_knocked(lobby) and is_full(lobby)),
        is_picked=lobby.picked_after == lobby.launches,
        has_made_up_names=seating.has_made_up_names(lobby),
        is_chat_off=lobby.is_chat_off,
    )


@snapshots.once
def _seat_views(lobby: LobbyRecord) -> dict[SeatRecord, SeatView]:
    """As they look to anyone else."""
    dealt = sides.dealt(lobby) if lobby.state is LobbyState.OPEN else {}
    return {seat: _seat_view(seat, dealt.get(seat)) for seat in lobby.seats if seat.is_in}


def _seat_view(seat: SeatRecord, side: Side | None, *, is_yours: bool = False) -> SeatView:
    is_away = seat.is_away and not is_yours and seat.lobby.state is not LobbyState.PLAYING
    who = seat.id, decency.shown(seat.name), seat.is_house, seat.is_host, is_away, is_yours, side
    return _a_seat(*who, seat.emblem, seat.only_hosts, *night.points_and_gain(seat))


def games_in_play(player: PlayerRecord | None) -> list[LobbyRecord]:
    """The latest in which the player has a seat. Without them, only Back would lead there."""
    return quota.seated_in(player, LobbyState.PLAYING) if player else []
