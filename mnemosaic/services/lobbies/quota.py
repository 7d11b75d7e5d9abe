"""How many lobbies and games one player may keep going. The player is locked."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import aliased

from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Lobby, LobbyState, Seat, SeatState
from mnemosaic.models.players import PlayerRecord
from mnemosaic.rules.lobby import MOST_AT_ONCE
from mnemosaic.rules.refusal import Refused


class TooMany(Refused):
    """It names the lobbies that are in the way, so that a page can lead back to them."""

    def __init__(self, message: str, lobbies: Sequence[Lobby]) -> None:
        super().__init__(message)
        self.ways_back = [(lobby.door, lobby.code, lobby.game) for lobby in lobbies]


def seated_in(player: PlayerRecord, state: LobbyState) -> list[Lobby]:
    """The latest first, and no more than the most."""
    has_a_part = (Seat.state == SeatState.SEATED) | Seat.is_host
    return _lobbies(player, has_a_part, Lobby.state == state)


def check_new_lobby(player: PlayerRecord) -> None:
    _check(
        seated_in(player, LobbyState.OPEN),
        f"You are already waiting in {MOST_AT_ONCE} lobbies. Launch or leave one first.",
    )


def check_launch(player: PlayerRecord) -> None:
    _check(
        seated_in(player, LobbyState.PLAYING),
        f"You already have {MOST_AT_ONCE} games in play. Finish or leave one first.",
    )
    # Leaving stops no bot, so it must not make room without end.
    other = aliased(Seat)
    is_person = other.player_id.is_not(None) & (other.state == SeatState.SEATED)
    is_attended = select(other.id).where(other.lobby_id == Lobby.id, is_person).exists()
    has_left = (Seat.state == SeatState.LEFT) & (Lobby.state == LobbyState.PLAYING)
    _check(
        _lobbies(player, has_left, ~is_attended),
        f"The house is still playing {MOST_AT_ONCE} games that you left. Wait for one to end.",
    )


def _check(lobbies: list[Lobby], refusal: str) -> None:
    if len(lobbies) >= MOST_AT_ONCE:
        raise TooMany(refusal, lobbies)


def _lobbies(player: PlayerRecord, *that: ColumnElement[bool]) -> list[Lobby]:
    theirs = select(Lobby).join(Seat).where(Seat.player_id == player.id, *that)
    return list(db.session.scalars(theirs.order_by(Seat.id.desc()).limit(MOST_AT_ONCE)))
