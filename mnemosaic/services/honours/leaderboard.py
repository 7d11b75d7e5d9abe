"""A month's table as a page shows it: live until the month is closed, and frozen after."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.honours import ClosedMonth, MonthPlace, MonthScore
from mnemosaic.models.players import Player
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic import month as rules
from mnemosaic.rules.mosaic.fidelity import divide_half_up
from mnemosaic.services import decency
from mnemosaic.services.errors import NotFound
from mnemosaic.services.honours import ranking

TOP = 50
PAST_MONTHS = 24


@dataclass(frozen=True)
class Row:
    rank: int
    player_id: int
    name: str
    login: str | None
    is_yours: bool
    is_guest: bool
    links: int
    average_tenths: int
    paid_place: int | None
    credits: int


@dataclass(frozen=True)
class Leaderboard:
    month: rules.Month
    starts_at: datetime
    ends_at: datetime
    is_closed: bool
    rows: list[Row]
    """The top of the table, and your own row wherever it is."""
    your_links: int
    your_average_tenths: int
    past: list[tuple[rules.Month, datetime]]
    are_you_left_out: bool = False

    @property
    def links_needed(self) -> int:
        return max(rules.FEWEST_LINKS - self.your_links, 0)


def leaderboard(month: rules.Month | None, viewer: Player | None) -> Leaderboard:
    current = rules.month_of(clock.now())
    month, viewer_id = month or current, viewer.id if viewer else 0
    is_closed = db.session.get(ClosedMonth, month) is not None
    if not is_closed and month != current:
        raise NotFound(_("That month has no table."))
    places = _frozen(month, viewer_id) if is_closed else _live(month, viewer_id)
    shown = select(Player).where(Player.id.in_([place.player_id for place in places]))
    players = {player.id: player for player in db.session.scalars(shown)}
    own = db.session.get(MonthScore, (month, viewer_id))
    closed = select(ClosedMonth.month).order_by(ClosedMonth.month.desc()).limit(PAST_MONTHS)
    return Leaderboard(
        month=month,
        starts_at=rules.start_of(month),
        ends_at=rules.end_of(month),
        is_closed=is_closed,
        rows=[_row(place, players[place.player_id], viewer_id) for place in places],
        your_links=own.links if own else 0,
        your_average_tenths=divide_half_up(10 * own.points, own.links) if own else 0,
        past=[(each, rules.start_of(each)) for each in db.session.scalars(closed)],
        are_you_left_out=own is not None and ranking.is_left_out(month, viewer_id),
    )


def _frozen(month: rules.Month, viewer_id: int) -> list[MonthPlace]:
    places = select(MonthPlace).where(MonthPlace.month == month)
    top = db.session.scalars(places.where(MonthPlace.rank <= TOP).order_by(MonthPlace.rank))
    own = db.session.scalars(select(MonthPlace).where(MonthPlace.player_id == viewer_id))
    return [*top, *(place for place in own if place.month == month and place.rank > TOP)]


def _live(month: rules.Month, viewer_id: int) -> list[MonthPlace]:
    places = ranking.top(month, TOP)
    is_below = len(places) == TOP and viewer_id not in (place.player_id for place in places)
    own = ranking.place_of(month, viewer_id) if is_below else None
    return [*places, own] if own else places


def _row(place: MonthPlace, player: Player, viewer_id: int) -> Row:
    return Row(
        rank=place.rank,
        player_id=player.id,
        name=decency.shown(player.nickname),
        login=decency.shown_login(player),
        is_guest=place.paid_place is None and not player.is_member,
        is_yours=player.id == viewer_id,
        links=place.links,
        average_tenths=divide_half_up(10 * place.points, place.links),
        paid_place=place.paid_place,
        credits=place.credits,
    )
