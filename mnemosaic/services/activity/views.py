"""The last 30 days, as the admins' first page draws them."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from mnemosaic.services.activity import days
from mnemosaic.services.activity.counting import DAY, DAYS, Counted

_NOT_GAMES = {*Counted, days.KEPT, days.BEGAN}


@dataclass(frozen=True)
class Activity:
    """Each list has a count for each of its `days`."""

    days: list[date]
    players: list[int]
    games: list[int]
    kinds: list[tuple[str, int]]
    """Modes and match games, the most played first."""
    visitors: list[int]
    finished: list[int]
    returned: list[int]
    is_whole_from: date | None
    """On an upgraded site: visitors who came before this day and never played are missing."""


def activity() -> Activity:
    counts, first = days.counts(), days.window().first
    shown = [first + number * DAY for number in range(DAYS)]
    kinds: Counter[str] = Counter()
    games: Counter[date] = Counter()
    for (day, name), count in sorted(counts.items()):
        if name not in _NOT_GAMES:
            kinds[name] += count
            games[day] += count
    # An idle guest lasts 48 hours, so all of the day before were still there to be counted.
    whole_from = max((day - DAY for day, name in counts if name == days.BEGAN), default=first)
    has_gap = any(counts[day, Counted.VISITORS] for day in shown if day < whole_from)
    return Activity(
        days=shown,
        players=[counts[day, Counted.PLAYERS] for day in shown],
        games=[games[day] for day in shown],
        kinds=kinds.most_common(),
        visitors=[counts[day, Counted.VISITORS] for day in shown],
        finished=[counts[day, Counted.FINISHED] for day in shown],
        returned=[counts[day, Counted.RETURNED] for day in shown],
        is_whole_from=whole_from if has_gap else None,
    )
