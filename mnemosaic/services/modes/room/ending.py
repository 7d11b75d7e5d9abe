"""The end of a room, once nothing in it is secret."""

from mnemosaic.models.lobbies import LobbyState
from mnemosaic.models.rooms import Room, Stage
from mnemosaic.services.honours import awards


def finish(room: Room) -> None:
    room.stage, room.closes_at = Stage.OVER, None
    room.lobby.state = LobbyState.FINISHED
    for chain in room.chains:
        chain.verdict = room.verdict
        awards.conclude(chain)
