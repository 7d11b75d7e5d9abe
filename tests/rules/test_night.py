from random import Random

import pytest

from mnemosaic.rules import emblems
from mnemosaic.rules.games import GAMES
from mnemosaic.rules.lobby import house_name
from mnemosaic.rules.mosaic import show
from mnemosaic.rules.night import Finisher, gains, podiums

BOT = None
HEAVEN, HELL = GAMES["advent"].sides


def finisher(player_id, rank, **others):
    return Finisher(player_id, f"P{player_id}", 0, rank, 0, **others)


@pytest.mark.parametrize(
    ("ranks", "won"),
    [
        ([(1, 1), (2, 2), (3, 3), (4, 4)], {1: 3, 2: 2, 3: 1}),
        ([(1, 1), (2, 1), (3, 3), (4, 4)], {1: 3, 2: 3, 3: 1}),
        ([(1, 1), (2, 2), (3, 2), (4, 4)], {1: 3, 2: 2, 3: 2}),
        ([(1, 1), (2, 1), (3, 1), (4, 4)], {1: 3, 2: 3, 3: 3}),
        ([(BOT, 1), (1, 2), (BOT, 3), (2, 4), (3, 5)], {1: 3, 2: 2, 3: 1}),
        ([(1, 1), (BOT, 2)], {}),
        ([(1, 1), (2, None)], {}),
    ],
)
def test_the_first_three_people_get_3_2_and_1_if_two_are_ranked(ranks, won):
    assert gains([finisher(*each) for each in ranks]) == won


def test_each_realm_is_ranked_alone():
    ranked = [finisher(1, 2, side=HEAVEN), finisher(2, 1, side=HELL), finisher(3, 4, side=HELL)]
    assert gains(ranked) == {1: 3, 2: 3, 3: 2}


def test_a_saboteur_who_escapes_gets_3_and_takes_nobodys_place():
    ranked = [finisher(1, 1), finisher(2, 2), finisher(3, None, has_escaped=True)]
    assert gains(ranked) == {1: 3, 2: 2, 3: 3}


def test_a_better_place_never_gains_less_and_bots_change_nothing():
    chance = Random(18)
    for _ in range(300):
        people = [finisher(n, chance.randint(1, 6)) for n in range(1, chance.randint(3, 9))]
        won = gains(people)
        assert won == gains([finisher(BOT, chance.randint(1, 6)), *people])
        in_order = [won.get(each.player_id, 0) for each in sorted(people, key=lambda p: p.rank)]
        assert in_order == sorted(in_order, reverse=True)
        assert in_order[0] == 3


def test_the_winner_stands_in_the_middle_of_the_podium():
    steps = podiums([finisher(n, n) for n in (4, 3, 2, 1)])[None]
    assert [each.rank for each in steps] == [2, 1, 3]


def test_the_emblems_of_a_full_lobby_differ_in_shape_and_neighbours_in_tint():
    assert len({tuple(emblems.spots(number)) for number in range(64)}) == 64
    assert len({emblems.tint(number) for number in range(4)}) == 4
    assert emblems.first_free([0, 1, 3]) == 2


def test_house_seats_have_names_with_different_initials_and_none_takes_a_persons():
    names = ["OWLBOT"]
    for _ in range(7):
        names.append(house_name(names))
    assert len({name[0] for name in names}) == 8


def test_a_description_stays_long_enough_to_be_read():
    step = show.Step(show.Scene.LINK)
    assert show.duration(step).total_seconds() == 3
    assert show.duration(step, "x" * 120).total_seconds() == 10.2


def test_the_show_passes_over_a_perfect_copy_and_dwells_on_a_wild_one():
    step = show.Step(show.Scene.LINK, 0, 1)
    seconds = [show.duration(step, None, each).total_seconds() for each in (1000, 999, 600, 599)]
    assert seconds == [2, 3, 3, 4]
