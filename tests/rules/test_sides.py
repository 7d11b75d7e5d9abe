from random import Random

from mnemosaic.rules.sides import Side, deal, side_at

FEW, MANY = SIDES = (Side("few", 2, ""), Side("many", 5, ""))


def test_the_earlier_wish_is_met_first_and_the_rest_fill_the_last_side():
    assert deal(SIDES, [None, "few", "few", "few"]) == [MANY, FEW, FEW, MANY]
    assert deal(SIDES, [None] * 6 + ["many"]) == [MANY] * 4 + [FEW, FEW, MANY]


def test_any_wishes_fill_every_side_exactly():
    rng = Random(1)
    for _ in range(100):
        dealt = deal(SIDES, rng.choices([None, "few", "many"], k=7))
        assert (dealt.count(FEW), dealt.count(MANY)) == (2, 5)


def test_seats_are_numbered_side_by_side():
    assert [side_at(SIDES, seat) for seat in (1, 2, None)] == [FEW, MANY, None]
    assert side_at((), 0) is None
