"""Reactions, on their way from a phone to the TV. They carry no name, and overwrite each other."""

from datetime import timedelta
from typing import Any
from zlib import crc32

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Lobby, LobbyRecord
from mnemosaic.models.players import Player
from mnemosaic.models.timers import TimerKind
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import timers
from mnemosaic.services.lobbies import hosting
from mnemosaic.services.transaction import light_transaction, lock

REACTIONS = {"laugh": "😂", "wow": "😮", "clap": "👏", "hide": "🙈"}
MOST_AT_ONCE = 12
LIFETIME = timedelta(seconds=5)


@light_transaction
def send(lobby: Lobby, by: Player, name: str, nonce: str) -> None:
    hosting.own_seat(lobby, by)
    if name not in REACTIONS:
        raise Refused(_("Choose one of the four reactions."))
    key = crc32(f"{name} {nonce or lobby.stamp}".encode())
    if all(each["key"] != key for each in lobby.reactions):
        sent = {"key": key, "name": name, "at": clock.now().timestamp()}
        lobby.reactions = [*_on_their_way(lobby), sent][-MOST_AT_ONCE:]
        lobby.stamp += 1
        timers.schedule(TimerKind.REACTIONS, lobby.id, clock.now() + LIFETIME)


def forget(lobby_id: int) -> None:
    """The job of their timer."""
    if lobby := db.session.get(Lobby, lobby_id):
        lobby.reactions = _on_their_way(lock(lobby))


def fresh(lobby: LobbyRecord) -> tuple[tuple[int, str], ...]:
    """Each with a key, by which the TV floats it only once."""
    return tuple((each["key"], REACTIONS[each["name"]]) for each in _on_their_way(lobby))


def _on_their_way(lobby: LobbyRecord) -> list[dict[str, Any]]:
    since = (clock.now() - LIFETIME).timestamp()
    return [each for each in lobby.reactions if each["at"] > since]
