from datetime import UTC, datetime

from mnemosaic.rules.mosaic.month import Entry, Status, end_of, month_of, placings


def entry(player, links, points, day=1, status="member"):
    return Entry(player, Status(status), links, points, day and datetime(2030, 3, day, tzinfo=UTC))


def table(*entries):
    return [(p.entry.player, p.rank, p.paid_place, p.credits) for p in placings(entries)]


def test_the_worked_month():
    assert table(
        entry("A", 7, 13300, None),
        entry("B", 9, 16200, 4, "blocked"),
        entry("C", 8, 12000, 9, "guest"),
        entry("D", 10, 12000, 20),
        entry("E", 8, 9600, 3),
        entry("F", 8, 9600, 5),
        entry("G", 9, 10799, 2),
        entry("H", 8, 0, 6),
    ) == [
        ("C", 1, None, 0),
        ("D", 2, 1, 150),
        ("E", 3, 2, 100),
        ("F", 4, 3, 60),
        ("G", 5, 4, 25),
        ("H", 6, 5, 0),
    ]


def test_prizes_go_down_to_the_10th_and_a_closed_account_takes_no_place():
    members = [entry(number, 8, 8000 - number) for number in range(1, 12)]
    rows = table(entry(0, 8, 9000, status="closed"), *members)
    assert [credits for *_, credits in rows] == [150, 100, 60, *[25] * 7, 0]


def test_a_month_ends_at_midnight_utc_in_december_too():
    assert month_of(datetime(2030, 12, 31, 23, 59, tzinfo=UTC)) == 203012
    assert end_of(203012) == datetime(2031, 1, 1, tzinfo=UTC)
    assert end_of(203002) == datetime(2030, 3, 1, tzinfo=UTC)
