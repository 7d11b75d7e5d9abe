"""The house's fair share: all of one player's matches together get as much of it as one does."""

from sqlalchemy import bindparam, func, select

from mnemosaic.models.base import db
from mnemosaic.models.lobbies import Seat
from mnemosaic.models.matches import Contender, Match

TURN_MS = 200
"""A dispatcher's beat, and so how often the bots of a lone match can act."""
_HAS_A_BUSY_BOT = Match.contenders.any(
    Contender.bot_memory.is_not(None) & (Contender.bot_wakes_ms <= Match.state_at_ms)
)
# By seats, which go when a lobby closes, where a player's contenders only ever grow.
_OTHER_BUSY_MATCHES = (
    select(Seat.player_id, func.count())
    .join(Match, Match.lobby_id == Seat.lobby_id)
    .where(Seat.player_id.in_(bindparam("players", expanding=True)))
    .where(Match.id != bindparam("match"), Match.ended_at.is_(None), _HAS_A_BUSY_BOT)
    .group_by(Seat.player_id)
)


def delay_ms(match: Match) -> int:
    """It goes by the least demanding of its people, so that nobody waits for another's sake."""
    people = [each.player_id for each in match.contenders if each.player_id]
    asked = {"players": people, "match": match.id}
    busy = dict(db.session.execute(_OTHER_BUSY_MATCHES, asked).all())
    return TURN_MS * min((busy.get(player, 0) for player in people), default=0)
