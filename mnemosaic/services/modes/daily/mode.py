"""A try at today's mosaic. It belongs to the day on which it began, and to no chain or month."""

from sqlalchemy import select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.daily import Daily, DailyTry
from mnemosaic.models.players import Player
from mnemosaic.models.turns import Turn
from mnemosaic.rules.messages import _
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.memory import lost_spots
from mnemosaic.rules.mosaic.modes import daily as rules
from mnemosaic.rules.mosaic.originals import draw_original
from mnemosaic.rules.mosaic.variants import STANDARD
from mnemosaic.services.chance import rng
from mnemosaic.services.modes.daily import streaks, views
from mnemosaic.services.transaction import lock, transaction
from mnemosaic.services.turns import dealing
from mnemosaic.services.turns.mode import Mode, Setting


@transaction
def start(player: Player, nonce: str = "") -> Turn:
    """The player's turn of today, new or not. A form sent again after midnight spends no try."""
    if own := views.try_of(lock(player)):
        return own.turn
    day, yesterday = clock.now().date(), views.try_of(player, days_ago=1)
    if yesterday and (yesterday.turn.is_open or (nonce and nonce == yesterday.turn.nonce)):
        return yesterday.turn
    level, daily = rules.level_of(day), db.session.get(Daily, day)
    if daily is None:  # Of two first players, one breaks the primary key and starts over.
        mosaic = draw_original(level, STANDARD.first, rng)
        daily = Daily(day=day, mosaic=mosaic, losses=[0] * len(mosaic.cells))
    streak = streaks.to_continue(player)
    turn = dealing.assign(
        player,
        MODE,
        level=level,
        variant=STANDARD,
        prompt=daily.mosaic,
        ready_time=rules.READY_TIME,
    )
    days = streak.days + 1 if streak else 1
    db.session.add(DailyTry(player_id=player.id, daily=daily, turn=turn, streak=days))
    return turn


def _try_of(turn: Turn) -> DailyTry | None:
    return db.session.scalar(select(DailyTry).where(DailyTry.turn_id == turn.id))


def _lock(turn: Turn) -> None:
    if own := _try_of(turn):
        lock(own.daily)


def _turn_ended(turn: Turn) -> None:
    own, copy = _try_of(turn), turn.answer
    assert own is not None
    assert isinstance(copy, Grid)
    if turn.shown_at is None:  # They saw nothing, and keep their try.
        db.session.delete(own)
        return
    own.fidelity = turn.fidelity
    if not copy.is_blank:
        daily, lost = own.daily, lost_spots(turn.prompt, copy)
        daily.copies += 1
        daily.losses = [count + (spot in lost) for spot, count in enumerate(daily.losses)]


def _excused_late(turn: Turn) -> None:
    """Its copy was blank, so the day's losses hold nothing of it."""
    if own := _try_of(turn):
        own.fidelity = None


MODE = Mode(
    name="daily",
    takes_blank=True,
    lock=_lock,
    turn_ended=_turn_ended,
    setting=lambda turn: Setting(_("today's mosaic"), is_link=False, shows_points=False),
    sequel=lambda turn: (own := _try_of(turn)) and (views.standing(own) or views.lost_try(own)),
    excused_late=_excused_late,
)
