"""Filling a database with a long past, far faster than it could be played."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice
from random import Random
from typing import Any

from sqlalchemy import Column, MetaData, Table, func, insert, inspect, select

from mnemosaic import clock
from mnemosaic.models.base import Base, db
from mnemosaic.models.chains import Chain, Link
from mnemosaic.models.honours import MonthScore
from mnemosaic.models.players import Player
from mnemosaic.models.timers import Timer, TimerKind
from mnemosaic.models.turns import Turn
from mnemosaic.rules.mosaic import month
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.rules.mosaic.originals import draw_original
from mnemosaic.rules.mosaic.tasks import COPY
from mnemosaic.services.transaction import light_transaction

LINKS_EACH = 20
Row = dict[str, Any]


class History:
    """Public chains of six, by members and guests who have each played `LINKS_EACH` on average."""

    def __init__(self, players: int) -> None:
        self._rng, self._now = Random(1), clock.now()
        self._grids = {
            n: [draw_original(level, COPY, self._rng) for _ in range(5000)]
            for n, level in LEVELS.items()
        }
        first = _next_id(Player)
        self.players = range(first, first + players)
        self._links: Counter[int] = Counter()
        self._points: Counter[int] = Counter()
        _write(
            Player,
            (
                {
                    "id": n,
                    "nickname": f"Player {n}",
                    "login": f"player{n}" if n % 2 else None,
                    "created_at": self._now,
                }
                for n in self.players
            ),
        )

    def add_chains(self, count: int, links: int = 6, due_at: datetime | None = None) -> None:
        """Revealed ones, or else waiting ones with their timers."""
        first = _next_id(Chain)
        for start in range(first, first + count, 5000):
            chains = [
                self._chain(n, links, due_at)
                for n in range(start, min(start + 5000, first + count))
            ]
            played = [row for chain in chains for row in self._play(chain)]
            _write(Chain, iter(chains))
            _write(Link, (link for link, _ in played))
            _write(Turn, (turn for _, turn in played))
            timers = (
                {
                    "kind": TimerKind.REVEAL,
                    "subject": c["id"],
                    "due_at": due_at,
                    "claimable_at": due_at,
                }
                for c in chains
            )
            _write(Timer, timers if due_at else iter(()))

    def count_for(self, when: month.Month) -> None:
        def score(player: int, links: int) -> Row:
            average = self._points[player] / links if links >= month.FEWEST_LINKS else None
            totals = {"links": links, "points": self._points[player], "average": average}
            return {"month": when, "player_id": player, "eighth_link_at": self._now, **totals}

        _write(MonthScore, (score(*each) for each in self._links.items()))

    def _chain(self, number: int, links: int, due_at: datetime | None) -> Row:
        level, at = self._rng.choice(list(LEVELS)), self._now - timedelta(days=9, seconds=-number)
        return {
            **{
                "id": number,
                "mode": "chain",
                "level": level,
                "variant": self._rng.choice(["standard", "flash"]),
            },
            **{
                "state": "waiting" if due_at else "revealed",
                "original": self._rng.choice(self._grids[level]),
            },
            **{"length": 6, "link_count": links, "is_public": True, "created_at": at},
            **{"reveal_due_at": due_at or at, "revealed_at": None if due_at else at},
        }

    def _play(self, chain: Row) -> Iterator[tuple[Row, Row]]:
        at, grid = chain["created_at"], chain["original"]
        for position, player in enumerate(self._rng.sample(self.players, chain["link_count"]), 1):
            prompt, grid, points = (
                grid,
                self._rng.choice(self._grids[chain["level"]]),
                self._rng.randint(300, 1000),
            )
            self._links[player] += 1
            self._points[player] += points
            both = {
                "chain_id": chain["id"],
                "position": position,
                "player_id": player,
                "task": "copy",
                "fidelity": points,
                "points": points,
            }
            turn = {
                "mode": "chain",
                "state": "sent",
                "level": chain["level"],
                "variant": chain["variant"],
                "prompt": prompt,
                "answer": str(grid),
            }
            times = dict.fromkeys(("shown_at", "hidden_at", "closes_at", "ended_at"), at)
            yield both | {"grid": grid, "created_at": at, "is_counted": True}, both | turn | times


def _next_id(table: type[Player | Chain]) -> int:
    """Far beyond those of a running site, whose own counter these rows do not move."""
    return (db.session.scalar(select(func.max(table.id))) or 0) + 100_000


def _write(table: type[Base], rows: Iterator[Row]) -> None:
    adding = insert(_as_stored(table))
    while batch := list(islice(rows, 30_000)):
        light_transaction(lambda: db.session.execute(adding, batch))()


def _as_stored(model: type[Base]) -> Table:
    """A release's database lacks the newer columns."""
    name = model.__tablename__
    stored = {column["name"] for column in inspect(db.engine).get_columns(name)}
    columns = (
        Column(each.name, each.type, default=getattr(each.default, "arg", None))
        for each in model.__table__.columns
        if each.name in stored
    )
    return Table(name, MetaData(), *columns)
