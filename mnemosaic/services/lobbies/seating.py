"""Giving and taking seats. These run inside a use case that holds the lobby's lock."""

import secrets
from typing import overload

from mnemosaic.models import records, relations
from mnemosaic.models.lobbies import Lobby, LobbyRecord, LobbyState, Seat, SeatRecord, SeatState
from mnemosaic.models.players import PlayerRecord
from mnemosaic.rules import emblems
from mnemosaic.rules.lobby import HOUSE_NAMES, distinct_name, house_name
from mnemosaic.services import decency, names, policy, uptime
from mnemosaic.services.lobbies import sides, stamps
from mnemosaic.services.lobbies.games import game_of


def add_seat(
    lobby: LobbyRecord, player: PlayerRecord | None, name: str, state: SeatState
) -> SeatRecord:
    """It comes back as the lobby came: a record, or tracked."""
    taken = (seat.name for seat in lobby.seats)
    records.add(
        SeatRecord,
        lobby_id=lobby.id,
        player_id=player.id if player else None,
        name=name_for(lobby, names.fit_to_seat(name)) if player else distinct_name(name, taken),
        state=state,
        seen_at=uptime.live_now() if player else None,
        emblem=emblems.first_free(s.emblem for s in lobby.seats if s.state is not SeatState.KICKED),
        # Behind those who sat the last game out, and ahead of those who played it.
        last_played=max(lobby.launches - 1, 0),
        **_new_keys(),
    )
    relations.forget(lobby, "seats")
    settle(lobby)
    return lobby.seats[-1]


def add_house(lobby: LobbyRecord) -> None:
    among = list(filter(decency.is_clean, HOUSE_NAMES)) or [decency.suggest_nickname()]
    add_seat(lobby, None, house_name([seat.name for seat in lobby.seats], among), SeatState.SEATED)


def has_made_up_names(lobby: LobbyRecord) -> bool:
    return lobby.made_up_names or policy.current().made_up_names


def name_for(lobby: LobbyRecord, wanted: str, own: SeatRecord | None = None) -> str:
    """The nearest that is allowed here, and that no other seat has."""
    wanted = decency.shown(wanted)
    taken = [decency.shown(seat.name) for seat in lobby.seats if seat is not own]
    if has_made_up_names(lobby):
        return decency.stand_in(wanted, taken)
    return distinct_name(wanted, taken)


def deal(lobby: Lobby, *, keeps_the_house: bool) -> None:
    """For the next game. Those who have waited longest play, and the house gives way to them."""
    seats = seats_of(lobby)
    people = [seat for seat in lobby.people if not seat.only_hosts]
    playing = sorted(people, key=lambda seat: (seat.last_played, seat.id))[:seats]
    for seat in people:
        seat.state = SeatState.SEATED if seat in playing else SeatState.WATCHING
    houses = [seat for seat in lobby.seats if seat.is_house]
    leavers = [seat for seat in lobby.seats if seat.state is SeatState.LEFT]
    for seat in leavers + houses[seats - len(playing) if keeps_the_house else 0 :]:
        lobby.seats.remove(seat)
    settle(lobby)


@overload
def next_out(lobby: Lobby) -> Seat | None: ...
@overload
def next_out(lobby: LobbyRecord) -> SeatRecord | None: ...
def next_out(lobby: LobbyRecord) -> SeatRecord | None:
    """Who gives up their seat if the host swaps a watcher in."""
    return max(lobby.seated, key=lambda s: (s.is_house, s.last_played, s.id), default=None)


def renew_keys(seat: Seat) -> None:
    records.write(seat, **_new_keys())


def _new_keys() -> dict[str, str | int]:
    return {"resume_key": secrets.token_urlsafe(12), "poll_epoch": stamps.new_epoch()}


def vacate(seat: Seat, state: SeatState) -> None:
    """A seat in play is kept, for the house to cover. A kicked one is kept to bar its player."""
    lobby = seat.lobby
    is_in_play = lobby.state is LobbyState.PLAYING and seat.state is SeatState.SEATED
    seat.state, seat.is_host = state, False
    renew_keys(seat)
    if is_in_play:
        game_of(lobby).seat_left(seat)
    elif state is SeatState.LEFT or seat.is_house:
        lobby.seats.remove(seat)
    settle(lobby, about=seat if is_in_play else None)


def settle(lobby: LobbyRecord, about: Seat | None = None) -> None:
    """After any change of seats: fill the free ones, find a host, and tell everyone."""
    if lobby.state is LobbyState.OPEN:
        for watcher in lobby.in_line[: free_seats(lobby)]:
            records.write(watcher, state=SeatState.SEATED)
    people = lobby.people
    # A new host would learn that a veiled one has left. Once the game ends, a deputy can act.
    heirs = [seat for seat in people if not (about and sides.is_veiled(about, seat))]
    if heirs and not any(seat.is_host for seat in people):
        records.write(min(heirs, key=lambda seat: seat.is_away), is_host=True)
    if about:
        sides.touch_about(about)
    else:
        stamps.touch(lobby)


def seats_of(lobby: LobbyRecord) -> int:
    return game_of(lobby).seats(lobby.settings)


def free_seats(lobby: LobbyRecord) -> int:
    return seats_of(lobby) - len(lobby.seated)


def may_host(seat: SeatRecord) -> bool:
    """While the host is away, the longest-present player may do what the host does."""
    if seat.lobby.state is LobbyState.PLAYING:
        return seat.is_host  # A host who is painting does not poll, and only seems to be away.
    present = [each for each in seat.lobby.people if not each.is_away]
    is_deputy = present[:1] == [seat] and not any(each.is_host for each in present)
    return seat.is_host or is_deputy
