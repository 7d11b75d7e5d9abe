"""A player's record. It is drawn only from links that count, so it gives away no saboteur."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import func, select

from mnemosaic.models.base import db
from mnemosaic.models.honours import Awarded, MonthPlace, MonthScore
from mnemosaic.models.invitations import Duel, InvitationState
from mnemosaic.models.players import Player
from mnemosaic.rules.mosaic.awards import Award
from mnemosaic.rules.mosaic.fidelity import divide_half_up
from mnemosaic.rules.mosaic.month import Month, start_of
from mnemosaic.services import decency
from mnemosaic.services.matches.records import MatchRecord, record

MOST_MONTHS = 12


@dataclass(frozen=True)
class Profile:
    name: str
    login: str | None
    since: datetime
    links: int
    average: int
    duels_played: int
    duels_won: int
    awards: dict[Award, int]
    matches: MatchRecord
    months: list[tuple[Month, datetime, int]]
    """The latest closed months in which they were ranked, with the rank."""
    shows_login: bool = True


def profile(player: Player, *, is_own: bool = False) -> Profile:
    session = db.session
    totals = select(func.sum(MonthScore.links), func.sum(MonthScore.points))
    links, points = session.execute(totals.where(MonthScore.player_id == player.id)).one()
    is_theirs = (Duel.sender_id == player.id) | (Duel.recipient_id == player.id)
    finished = select(Duel.winner_id).where(is_theirs, Duel.state == InvitationState.FINISHED)
    winners = session.scalars(finished).all()
    by_award = select(Awarded.award, func.count()).where(Awarded.player_id == player.id)
    counts = dict(session.execute(by_award.group_by(Awarded.award)).all())
    placed = select(MonthPlace).where(MonthPlace.player_id == player.id)
    places = session.scalars(placed.order_by(MonthPlace.month.desc()).limit(MOST_MONTHS))
    return Profile(
        name=decency.shown(player.nickname),
        login=player.login,
        shows_login=decency.shown_login(player) is not None,
        since=player.created_at,
        links=links or 0,
        average=divide_half_up(points, links) if links else 0,
        duels_played=len(winners),
        duels_won=winners.count(player.id),
        awards={award: counts.get(award, 0) for award in Award},
        matches=record(player, is_own=is_own),
        months=[(place.month, start_of(place.month), place.rank) for place in places],
    )
