"""The night's score. It goes by player, so that it outlasts leaving and coming back."""

from collections import Counter
from collections.abc import Sequence

from mnemosaic.models.lobbies import Lobby, LobbyRecord, Seat, SeatRecord
from mnemosaic.models.players import Player
from mnemosaic.models.records import write
from mnemosaic.rules import night as rules


def add(lobby: LobbyRecord, finishers: Sequence[rules.Finisher]) -> None:
    gains = {str(player_id): points for player_id, points in rules.gains(finishers).items()}
    points = Counter(lobby.night.get("points", {})) + Counter(gains)
    games = games_scored(lobby) + bool(gains)
    write(lobby, night={"games": games, "points": points, "gains": gains})


def reset(lobby: Lobby) -> None:
    lobby.night = {}


def hand_over(seat: Seat, to: Player) -> None:
    """Before a seat moves to another browser's player."""
    moved = dict(seat.lobby.night)
    for part in moved.keys() & {"points", "gains"}:
        moved[part] = dict(moved[part])
        moved[part][str(to.id)] = moved[part].pop(str(seat.player_id), 0)
    seat.lobby.night = moved


def games_scored(lobby: LobbyRecord) -> int:
    return int(lobby.night.get("games", 0))


def points_and_gain(seat: SeatRecord) -> tuple[int, int]:
    night, key = seat.lobby.night, str(seat.player_id)
    return night.get("points", {}).get(key, 0), night.get("gains", {}).get(key, 0)
