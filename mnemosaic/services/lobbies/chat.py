"""A lobby's chat. Between games everyone shares one, and in play each side has its own."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Executable, bindparam, delete, exists, select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.chat import ChatLine
from mnemosaic.models.lobbies import Lobby, LobbyRecord, LobbyState, SeatRecord, SeatState
from mnemosaic.models.players import Player, PlayerRecord
from mnemosaic.models.statements import Statement
from mnemosaic.rules.chat import parse_line
from mnemosaic.rules.messages import _
from mnemosaic.rules.own_names import shown_text
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import decency
from mnemosaic.services.errors import Forbidden
from mnemosaic.services.lobbies import sides, snapshots, stamps
from mnemosaic.services.lobbies.games import game_of
from mnemosaic.services.transaction import lock, transaction

LINES_SHOWN = 12
LINES_KEPT = 200
BETWEEN_GAMES = "lobby-0"
"""The one channel that lasts the whole night."""


@dataclass(frozen=True)
class Line:
    id: int
    player_id: int
    name: str
    text: str
    is_yours: bool
    emblem: int | None = None


@dataclass(frozen=True)
class Chat:
    channel: str
    side: str | None
    lines: list[Line]
    has_earlier: bool
    may_speak: bool


@Statement
def _latest() -> Executable:
    said = select(ChatLine.id, ChatLine.player_id, ChatLine.name, ChatLine.text)
    here = said.filter_by(lobby_id=bindparam("lobby"), channel=bindparam("channel"))
    return here.order_by(ChatLine.id.desc()).limit(bindparam("most"))


@snapshots.once
def _latest_lines(lobby_id: int, channel: str, most: int) -> list[list[Any]]:
    return _latest(lobby=lobby_id, channel=channel, most=most)


def chat_of(lobby: LobbyRecord, seat: SeatRecord | None, most: int = LINES_SHOWN) -> Chat | None:
    channel = _channel(lobby, seat)
    if channel is None:
        return None
    latest = _latest_lines(lobby.id, channel, most + 1)
    own = seat.player_id if seat else None
    # The emblem of someone who was removed may be another's by now.
    emblems = {s.player_id: s.emblem for s in lobby.seats if s.state is not SeatState.KICKED}
    lines = [
        Line(
            line_id,
            player_id,
            decency.shown(name),
            shown_text(text),
            player_id == own,
            emblems.get(player_id),
        )
        for line_id, player_id, name, text in latest
    ]
    return Chat(
        channel, sides.played_by(seat), lines[:most][::-1], len(lines) > most, _may_speak(seat)
    )


def whole_chat(lobby: LobbyRecord, player: PlayerRecord | None) -> Chat | None:
    seat = lobby.seat_of(player)
    return chat_of(lobby, seat if seat and seat.is_in else None, LINES_KEPT)


@transaction
def say(lobby: Lobby, player: Player, typed: str, meant_for: str, nonce: str) -> None:
    """A form names its channel, so that a slow network cannot carry a side's secret to all."""
    seat = lock(lobby).seat_of(player)
    channel = _channel(lobby, seat)
    if seat and seat.is_in and lobby.is_chat_off:
        raise Refused(_("The host has turned the chat off."))
    if seat is None or channel is None or not _may_speak(seat):
        raise Forbidden(_("You have no voice in this chat."))
    here = (ChatLine.lobby_id == lobby.id) & (ChatLine.channel == channel)
    is_repeat = exists().where(here, ChatLine.player_id == player.id, ChatLine.nonce == nonce)
    if nonce and db.session.scalar(select(is_repeat)):
        return
    if meant_for not in ("", channel):
        raise Refused(_("That chat has closed, so your message was not sent."))
    line = ChatLine(lobby_id=lobby.id, channel=channel, player_id=player.id, name=seat.name)
    line.text, line.nonce, line.created_at = decency.checked(parse_line(typed)), nonce, clock.now()
    db.session.add(line)
    oldest = select(ChatLine.id).where(here).order_by(ChatLine.id.desc()).offset(LINES_KEPT)
    db.session.execute(delete(ChatLine).where(ChatLine.id.in_(oldest)))
    _tell_its_readers(lobby, channel)


def _tell_its_readers(lobby: Lobby, channel: str) -> None:
    if _channel(lobby, None) == channel:
        stamps.touch(lobby)
        return
    for seat in lobby.seats:
        if seat.is_in and _channel(lobby, seat) == channel:
            seat.stamp += 1


def _channel(lobby: LobbyRecord, seat: SeatRecord | None) -> str | None:
    game = game_of(lobby)
    if lobby.is_chat_off:
        return None
    if lobby.state is not LobbyState.PLAYING:
        return BETWEEN_GAMES if seat else None
    if not game.has_chat:
        return None
    side = sides.played_by(seat) if game.sides else "table"
    return f"{side}-{lobby.launches}" if side else None


def _may_speak(seat: SeatRecord | None) -> bool:
    if seat is None or not seat.is_in:
        return False
    return seat.state is SeatState.SEATED or seat.lobby.state is not LobbyState.PLAYING
