from fractions import Fraction

import pytest

from mnemosaic.rules.lobby import distinct_name
from mnemosaic.rules.mosaic.modes.room import SIZES, Score, chain_for, place_for, ranks


@pytest.mark.parametrize("size", SIZES)
def test_everyone_starts_their_own_chain_and_plays_each_chain_once(size):
    everyone, rounds = list(range(size)), range(1, size + 1)
    assert [chain_for(place, 1, size) for place in everyone] == everyone
    for place in everyone:
        assert sorted(chain_for(place, number, size) for number in rounds) == everyone
    for number in rounds:
        assert [place_for(chain_for(p, number, size), number, size) for p in everyone] == everyone


@pytest.mark.parametrize(("size", "friends"), [(3, 1), (4, 3), (5, 2), (6, 5), (7, 3), (8, 7)])
def test_a_player_follows_several_friends_wherever_the_size_allows(size, friends):
    for place in range(size):
        followed = {
            place_for(chain_for(place, number, size), number - 1, size)
            for number in range(2, size + 1)
        }
        assert len(followed) == friends


def test_averages_rank_exactly_then_the_starting_chain_then_the_place_is_shared():
    scores = {
        0: Score(Fraction(900), 400),
        1: Score(Fraction(2701, 3), 100),
        2: Score(Fraction(900), 500),
        3: Score(Fraction(900), 400),
        4: Score(Fraction(10), 1000),
    }
    assert ranks(scores) == {1: 1, 2: 2, 0: 3, 3: 3, 4: 5}


def test_a_name_that_is_taken_in_any_case_gets_the_first_free_number():
    assert distinct_name("SAM", ["Sam", "sam 2", "Sam 4"]) == "SAM 3"
