"""A month's order, in SQL: a table of 50,000 players is too long to sort for each visitor.

`rules.mosaic.month.placings` states the same order, and a test holds the two together.
"""

from sqlalchemy import ColumnElement, Select, case, func, literal, select

from mnemosaic.models.base import db
from mnemosaic.models.honours import MonthExclusion, MonthPlace, MonthScore
from mnemosaic.models.players import IS_UNRANKED, Player
from mnemosaic.rules.mosaic.month import PRIZES, Month, prize

COLUMNS = ("month", "rank", "player_id", "links", "points", "paid_place", "credits")
_ORDER = (
    MonthScore.average.desc(),
    MonthScore.links.desc(),
    MonthScore.eighth_link_at,
    MonthScore.player_id,
)
_IS_MEMBER = Player.login.is_not(None)


def whole_table(month: Month) -> Select[*tuple[object, ...]]:
    """As `COLUMNS`, with nobody paid yet."""
    paid_place = case(
        (_IS_MEMBER, func.row_number().over(partition_by=_IS_MEMBER, order_by=_ORDER))
    )
    rank = func.row_number().over(order_by=_ORDER)
    score = (MonthScore.player_id, MonthScore.links, MonthScore.points)
    return (
        select(MonthScore.month, rank, *score, paid_place, literal(0))
        .join(Player)
        .where(_is_ranked(month))
    )


def top(month: Month, count: int) -> list[MonthPlace]:
    rows = db.session.execute(_best_first(month).limit(count))
    places, members = [], 0
    for rank, (score, is_member) in enumerate(rows, 1):
        members += is_member
        places.append(_place(score, rank, members if is_member else None))
    return places


def place_of(month: Month, player_id: int) -> MonthPlace | None:
    """Below the top. Its paid place is given only if it pays, which saves counting members."""
    score = db.session.scalar(
        select(MonthScore).where(_is_ranked(month), MonthScore.player_id == player_id)
    )
    if score is None:
        return None
    ahead = db.session.scalar(
        select(func.count()).where(_is_ranked(month), MonthScore.average > score.average)
    )
    level = select(MonthScore.player_id).where(
        _is_ranked(month), MonthScore.average == score.average
    )
    rank = (ahead or 0) + db.session.scalars(level.order_by(*_ORDER)).all().index(player_id) + 1
    winners = paid(month)
    return _place(score, rank, winners.index(player_id) + 1 if player_id in winners else None)


def paid(month: Month) -> list[int]:
    """The members who hold the paid places, in order."""
    best = db.session.scalars(_best_first(month).where(_IS_MEMBER).limit(len(PRIZES)))
    return [score.player_id for score in best]


def is_left_out(month: Month, player_id: int) -> bool:
    return db.session.get(MonthExclusion, (month, player_id)) is not None


def _best_first(month: Month) -> Select[MonthScore, bool]:
    return select(MonthScore, _IS_MEMBER).join(Player).where(_is_ranked(month)).order_by(*_ORDER)


def _is_ranked(month: Month) -> ColumnElement[bool]:
    unranked = select(Player.id).where(IS_UNRANKED).correlate(None)
    left_out = select(MonthExclusion.player_id).filter_by(month=month)
    return (
        (MonthScore.month == month)
        & MonthScore.average.is_not(None)
        & MonthScore.player_id.not_in(unranked)
        & MonthScore.player_id.not_in(left_out)
    )


def _place(score: MonthScore, rank: int, paid_place: int | None) -> MonthPlace:
    totals = {"player_id": score.player_id, "links": score.links, "points": score.points}
    return MonthPlace(
        rank=rank, paid_place=paid_place, credits=prize(paid_place, score.points), **totals
    )
