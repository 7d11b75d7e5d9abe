"""How many lobbies and games one player may keep going. The player is locked."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, bindparam, exists

from mnemosaic.models.lobbies import Lobby, LobbyRecord, LobbyState, Seat, SeatState
from mnemosaic.models.players import PlayerRecord
from mnemosaic.models.queries import Query
from mnemosaic.rules.lobby import MOST_AT_ONCE
from mnemosaic.rules.messages import ngettext
from mnemosaic.rules.refusal import Refused


class TooMany(Refused):
    """It names the lobbies that are in the way, so that a page can lead back to them."""

    def __init__(self, message: str, lobbies: Sequence[LobbyRecord]) -> None:
        super().__init__(message)
        self.ways_back = [(lobby.door, lobby.code, lobby.game) for lobby in lobbies]


def _theirs(*that: ColumnElement[bool]) -> Query[LobbyRecord]:
    return Query(
        LobbyRecord,
        lambda lobbies: (
            lobbies.join(Seat)
            .where(Seat.player_id == bindparam("player"), *that)
            .order_by(Seat.id.desc())
            .limit(MOST_AT_ONCE)
        ),
    )


_other = Seat.__table__.alias().c
_is_attended = exists().where(
    _other.lobby_id == Lobby.id, _other.player_id.is_not(None), _other.state == SeatState.SEATED
)
_SEATED = _theirs(
    (Seat.state == SeatState.SEATED) | Seat.is_host, Lobby.state == bindparam("state")
)
_DESERTED = _theirs(Seat.state == SeatState.LEFT, Lobby.state == LobbyState.PLAYING, ~_is_attended)


def seated_in(player: PlayerRecord, state: LobbyState) -> list[LobbyRecord]:
    """The latest first, and no more than the most."""
    return _SEATED.all(player=player.id, state=state)


def check_new_lobby(player: PlayerRecord) -> None:
    _check(
        seated_in(player, LobbyState.OPEN),
        ngettext(
            "You are already waiting in {n} lobby. Launch or leave it first.",
            "You are already waiting in {n} lobbies. Launch or leave one first.",
            MOST_AT_ONCE,
        ),
    )


def check_launch(player: PlayerRecord) -> None:
    _check(
        seated_in(player, LobbyState.PLAYING),
        ngettext(
            "You already have {n} game in play. Finish or leave it first.",
            "You already have {n} games in play. Finish or leave one first.",
            MOST_AT_ONCE,
        ),
    )
    # Leaving stops no bot, so it must not make room without end.
    _check(
        _DESERTED.all(player=player.id),
        ngettext(
            "The house is still playing {n} game that you left. Wait for it to end.",
            "The house is still playing {n} games that you left. Wait for one to end.",
            MOST_AT_ONCE,
        ),
    )


def _check(lobbies: list[LobbyRecord], refusal: str) -> None:
    if len(lobbies) >= MOST_AT_ONCE:
        raise TooMany(refusal, lobbies)
