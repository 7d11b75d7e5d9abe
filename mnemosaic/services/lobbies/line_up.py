"""The host's say in who plays the next game, and who watches it."""

from mnemosaic.models.lobbies import Lobby, LobbyState, SeatState
from mnemosaic.models.players import Player
from mnemosaic.models.records import write
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services.lobbies import hosting, seating
from mnemosaic.services.transaction import transaction


@transaction
def swap_in(lobby: Lobby, by: Player, seat_id: int | None) -> None:
    """They go to the head of the line, so that the next swap takes someone else's seat."""
    hosting.host_seat(lobby, by)
    seat = next((seat for seat in lobby.in_line if seat.id == seat_id), None)
    out = seating.next_out(lobby)
    if lobby.state is not LobbyState.OPEN or seat is None or out is None:
        return
    seat.state = SeatState.SEATED
    seat.last_played = min(each.last_played for each in lobby.people) - 1
    if out.is_house:
        lobby.seats.remove(out)
    else:
        out.state = SeatState.WATCHING
    seating.settle(lobby)


@transaction
def only_host(lobby: Lobby, by: Player, only_hosts: bool) -> None:
    """Someone who is no longer the host can still take it back."""
    seat = hosting.host_seat(lobby, by) if only_hosts else hosting.own_seat(lobby, by)
    if seat.only_hosts == only_hosts:
        return
    if lobby.state is not LobbyState.OPEN:
        raise Refused(_("Seats can change only in the lobby, before a launch."))
    write(seat, only_hosts=only_hosts, state=SeatState.WATCHING)
    seating.settle(lobby)
