"""A party does not wait long for its last few, and does not tell all forty of every Send."""

from collections.abc import Collection

from sqlalchemy import bindparam

from mnemosaic.models.lobbies import Seat
from mnemosaic.models.rooms import RoomRecord
from mnemosaic.models.turns import TurnRecord, TurnState
from mnemosaic.rules.mosaic.modes import party
from mnemosaic.services import uptime
from mnemosaic.services.lobbies import stamps
from mnemosaic.services.modes.room.progress import RoundTurn
from mnemosaic.services.turns import lifecycle

_HOST_AND_SENDER = stamps.audience(Seat.is_host | (Seat.player_id == bindparam("sender")))


def hurry_and_tell(room: RoomRecord, ended: TurnRecord, turns: Collection[RoundTurn]) -> None:
    """After a turn that was not its round's last. Everyone hears of each fifth that has sent."""
    sent = sum(each.state is TurnState.SENT for each in turns)
    playing = [each for each in turns if each.is_open]
    sent_before = sent - 1 if ended.state is TurnState.SENT else sent
    if party.fifths_sent(sent, len(playing)) <= party.fifths_sent(sent_before, len(playing) + 1):
        stamps.touch_lobby(room.lobby_id, _HOST_AND_SENDER, sender=ended.player_id)
        return
    if party.is_last_call(sent, len(playing)):
        deadline = uptime.live_now() + party.LAST_CALL
        for each in playing:
            lifecycle.hurry(each.record, deadline)
    stamps.touch_lobby(room.lobby_id)
