"""The day as one player sees it. Only someone whose try is over is shown its mosaic."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from sqlalchemy import func, select

from mnemosaic import clock
from mnemosaic.models.base import db
from mnemosaic.models.daily import DailyTry
from mnemosaic.models.players import Player
from mnemosaic.rules.mosaic.fidelity import divide_half_up
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import Level
from mnemosaic.rules.mosaic.modes import daily as rules
from mnemosaic.services.modes.daily import streaks

MOST_LOST_NAMED = 3


@dataclass(frozen=True)
class Standing:
    day: date
    fidelity: int
    bar: str
    rank: int
    players: int
    bands: list[int]
    """How many players are in each tenth of the scale."""
    band: int
    streak: int
    mosaic: Grid
    lost: dict[int, int]
    """By filled spot, the percentage of copies that did not get it right."""
    next_at: datetime

    @property
    def is_todays(self) -> bool:
        return clock.now() < self.next_at

    @property
    def most_lost(self) -> list[int]:
        worst_first = sorted(self.lost, key=lambda spot: -self.lost[spot])
        return [spot for spot in worst_first[:MOST_LOST_NAMED] if self.lost[spot]]


@dataclass(frozen=True)
class LostTry:
    """Its mosaic never arrived. It has no fidelity and no rank."""

    streak: int
    next_at: datetime


@dataclass(frozen=True)
class Today:
    day: date
    level: Level
    players: int
    streak: int
    """Before today's try."""
    streak_ends_at: datetime | None = None


def try_of(player: Player | None, days_ago: int = 0) -> DailyTry | None:
    day = clock.now().date() - timedelta(days=days_ago)
    return db.session.get(DailyTry, (player.id, day)) if player else None


def today(player: Player | None) -> Today:
    day, streak = clock.now().date(), streaks.to_continue(player) if player else None
    players = sum(_players_by_fidelity(day).values())
    days, ends_at = (streak.days, streak.ends_at) if streak else (0, None)
    return Today(day, rules.level_of(day), players, days, ends_at)


def lost_try(own: DailyTry) -> LostTry | None:
    return LostTry(own.streak, rules.next_mosaic_at(own.day)) if own.turn.is_excused else None


def standing(own: DailyTry) -> Standing | None:
    if own.fidelity is None:
        return None
    daily, counts, bands = own.daily, _players_by_fidelity(own.day), [0] * rules.BANDS
    for fidelity, players in counts.items():
        bands[rules.band(fidelity)] += players
    return Standing(
        day=own.day,
        fidelity=own.fidelity,
        bar=rules.bar(own.fidelity),
        rank=rules.rank(own.fidelity, counts),
        players=sum(bands),
        bands=bands,
        band=rules.band(own.fidelity),
        streak=own.streak,
        mosaic=daily.mosaic,
        lost={
            spot: divide_half_up(100 * daily.losses[spot], daily.copies or 1)
            for spot in daily.mosaic.filled
        },
        next_at=rules.next_mosaic_at(own.day),
    )


def _players_by_fidelity(day: date) -> dict[int, int]:
    counts = select(DailyTry.fidelity, func.count()).where(DailyTry.day == day)
    rows = db.session.execute(counts.group_by(DailyTry.fidelity))
    return {fidelity: players for fidelity, players in rows if fidelity is not None}
