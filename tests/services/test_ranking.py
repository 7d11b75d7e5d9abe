from datetime import timedelta
from random import Random

from sqlalchemy import insert

from mnemosaic.models.honours import MonthPlace, MonthScore
from mnemosaic.models.players import Player
from mnemosaic.rules.mosaic.month import Entry, Status, placings
from mnemosaic.services.honours import month, ranking
from mnemosaic.services.transaction import transaction

MARCH = 203003


def test_the_live_and_the_closed_table_follow_the_rule_book(site):
    rng, entries = Random(1), []
    for number in range(1000, 1150):
        status, links = rng.choices(list(Status), [3, 9, 1, 1])[0], rng.choice([7, 8, 8, 9, 16])
        points = links * rng.choice([0, 500, 900]) + rng.choice([0, 0, 1])
        entries.append(
            Entry(number, status, links, points, site.now + timedelta(hours=rng.randrange(3)))
        )
    site.change(insert(Player).values([as_player(entry, site.now) for entry in entries]))
    site.change(insert(MonthScore).values(list(map(as_score, entries))))
    expected = [(p.entry.player, p.rank, p.paid_place, p.credits) for p in placings(entries)]

    def rows(places):
        return [(each.player_id, each.rank, each.paid_place, each.credits) for each in places]

    with site.app.app_context():
        assert rows(ranking.top(MARCH, 200)) == expected
        alone = [ranking.place_of(MARCH, player) for player, *_ in expected]
    assert rows(alone) == [
        (*row[:2], row[2] if row[2] and row[2] <= 10 else None, row[3]) for row in expected
    ]
    site.advance(days=30)
    with site.app.app_context():
        transaction(month.close_if_due)(MARCH)
    assert rows(site.rows(MonthPlace)) == expected


def as_player(entry, now):
    return {
        "id": entry.player,
        "nickname": "Jo",
        "login": f"jo{entry.player}" if entry.status in ("member", "blocked") else None,
        "created_at": now,
        "blocked_at": now if entry.status == "blocked" else None,
        "closed_at": now if entry.status == "closed" else None,
    }


def as_score(entry):
    totals = {"links": entry.links, "points": entry.points, "eighth_link_at": entry.eighth_link_at}
    average = entry.points / entry.links if entry.links >= 8 else None
    return {"month": MARCH, "player_id": entry.player, "average": average, **totals}
