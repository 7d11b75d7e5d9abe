"""The sides of a lobby's game: who wishes for which, who gets it, and what a veil hides."""

from mnemosaic.models import records
from mnemosaic.models.lobbies import Lobby, LobbyRecord, LobbyState, Seat, SeatRecord, SeatState
from mnemosaic.models.players import Player
from mnemosaic.rules.messages import Listed, _
from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.sides import Side, deal
from mnemosaic.services.errors import Forbidden
from mnemosaic.services.lobbies import stamps
from mnemosaic.services.lobbies.games import game_of
from mnemosaic.services.transaction import lock, transaction


@transaction
def wish(lobby: Lobby, player: Player, typed: str) -> None:
    seat, sides = lock(lobby).seat_of(player), game_of(lobby).sides
    if seat is None or not seat.is_in:
        raise Forbidden(_("You have no seat here."))
    if typed not in (side.name for side in sides):
        options = Listed((side.title for side in sides), "or")
        raise Refused(
            _("Choose {options}.", options=options) if sides else _("This game has no sides.")
        )
    if lobby.state is not LobbyState.OPEN:
        raise Refused(_("The game has started, so the sides are settled."))
    seat.side = typed
    stamps.touch(lobby)


def dealt(lobby: LobbyRecord) -> dict[SeatRecord, Side]:
    """As the launch would deal them now. People come before the house."""
    sides, people = game_of(lobby).sides, [seat for seat in lobby.seated if not seat.is_house]
    # The first side gets the first bots, or "The house 4" would count those behind a veil.
    seats = people + [seat for seat in reversed(lobby.seated) if seat.is_house]
    if not sides:
        return {}
    return dict(zip(seats, deal(sides, [seat.side for seat in seats]), strict=True))


def settle(lobby: LobbyRecord) -> None:
    for seat, side in dealt(lobby).items():
        records.write(seat, side=side.name)


def played_by(seat: SeatRecord | None) -> str | None:
    is_playing = seat and seat.state is SeatState.SEATED and seat.lobby.state is LobbyState.PLAYING
    return seat.side if seat and is_playing and game_of(seat.lobby).sides else None


def is_veiled(seat: SeatRecord, viewer: SeatRecord | None = None) -> bool:
    if seat.lobby.state is not LobbyState.PLAYING or seat.state is SeatState.WATCHING:
        return False
    veiled = [side.name for side in game_of(seat.lobby).sides if side.is_veiled]
    return seat.side in veiled and seat.side != played_by(viewer)


def touch_about(seat: Seat) -> None:
    """Something has become of this seat. Even a stamp would tell outsiders of a veiled one."""
    if not is_veiled(seat):
        stamps.touch(seat.lobby)
        return
    for each in seat.lobby.seats:
        if each is seat or played_by(each) == seat.side:
            each.stamp += 1
