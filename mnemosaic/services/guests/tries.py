"""Handing over the turns that belong to no chain: training, and tries at a day's mosaic."""

from datetime import date
from itertools import pairwise

from sqlalchemy import ColumnElement, Select, select, update
from sqlalchemy.orm import aliased, joinedload

from mnemosaic.models.base import db
from mnemosaic.models.daily import DailyTry
from mnemosaic.models.players import Player
from mnemosaic.models.turns import Turn
from mnemosaic.rules.mosaic.modes.daily import STREAK_TIME


def on_shared_days(guest: Player, heir: Player) -> Select[int]:
    """The turns of the guest's tries on days when the heir had one too."""
    own = aliased(DailyTry)
    days = select(own.day).where(own.player_id == heir.id)
    return select(DailyTry.turn_id).where(DailyTry.player_id == guest.id, DailyTry.day.in_(days))


def hand_over(guest: Player, heir: Player, *which: ColumnElement[bool]) -> None:
    """Inside a use case that holds both their locks."""
    turns = update(Turn).where(Turn.player_id == guest.id, Turn.chain_id.is_(None), *which)
    db.session.execute(
        turns.where(Turn.id.not_in(on_shared_days(guest, heir))).values(player_id=heir.id)
    )
    has_passed = DailyTry.turn.has(player_id=heir.id)
    tries = update(DailyTry).where(DailyTry.player_id == guest.id, has_passed)
    passed = tries.values(player_id=heir.id).returning(DailyTry.day)
    if days := db.session.scalars(passed, execution_options={"synchronize_session": False}).all():
        _join_streaks(heir, min(days))


def _join_streaks(player: Player, since: date) -> None:
    """A try that fills a gap lengthens the streak of those after it. None is shortened."""
    theirs = select(DailyTry).filter_by(player_id=player.id).options(joinedload(DailyTry.turn))
    before = theirs.where(DailyTry.day < since).order_by(DailyTry.day.desc()).limit(1)
    after = theirs.where(DailyTry.day >= since).order_by(DailyTry.day)
    for last, this in pairwise([*db.session.scalars(before), *db.session.scalars(after)]):
        began, ended = this.turn.shown_at, last.turn.shown_at
        if began and ended and began - ended <= STREAK_TIME:
            this.streak = max(this.streak, last.streak + 1)
