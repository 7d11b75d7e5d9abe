"""The end of a room, once nothing in it is secret."""

from mnemosaic.models.lobbies import SeatState
from mnemosaic.models.records import write
from mnemosaic.models.rooms import RoomRecord, Stage
from mnemosaic.services.honours import awards
from mnemosaic.services.lobbies import ending as lobby_ending
from mnemosaic.services.modes.room.standings import standings_of


def finish(room: RoomRecord) -> None:
    write(room, stage=Stage.OVER, closes_at=None)
    for chain in room.chains:
        write(chain, verdict=room.verdict)
        awards.conclude(chain)
    standings = standings_of(room, [chain.final_fidelity for chain in room.chains], None)
    removed = {seat.player_id for seat in room.lobby.seats if seat.state is SeatState.KICKED}
    lobby_ending.finish(room.lobby, [s.finisher for s in standings if s.player_id not in removed])
