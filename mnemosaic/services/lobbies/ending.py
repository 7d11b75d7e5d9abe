"""The one step by which every game ends. The lobby is locked."""

from collections.abc import Sequence

from mnemosaic import clock
from mnemosaic.models.inbox import NoticeKind
from mnemosaic.models.lobbies import LobbyRecord, LobbyState
from mnemosaic.models.records import write
from mnemosaic.models.timers import TimerKind
from mnemosaic.rules.lobby import ABANDONED_AFTER
from mnemosaic.rules.night import Finisher
from mnemosaic.services import inbox, timers
from mnemosaic.services.lobbies import night, stamps
from mnemosaic.services.lobbies.games import game_of
from mnemosaic.services.notifications import notify


def finish(
    lobby: LobbyRecord, finishers: Sequence[Finisher], long_gone: Sequence[int | None] = ()
) -> None:
    """`long_gone` are the players of a game so slow that nobody waits at its page."""
    write(lobby, state=LobbyState.FINISHED)
    night.add(lobby, finishers)
    tell(lobby, long_gone)
    # They still get their day for a rematch.
    timers.schedule(TimerKind.LOBBY, lobby.id, clock.now() + ABANDONED_AFTER)
    stamps.touch(lobby)


def tell(lobby: LobbyRecord, player_ids: Sequence[int | None]) -> None:
    if player_ids:
        inbox.withdraw(NoticeKind.MATCH, lobby.id)
        notify(player_ids, NoticeKind.MATCH, lobby.id, game_of(lobby).title)
