from itertools import pairwise
from random import Random

import pytest

from mnemosaic.rules.mosaic.modes import party
from mnemosaic.rules.mosaic.modes.room import chain_for, place_for
from mnemosaic.rules.refusal import Refused


@pytest.mark.parametrize("size", party.SIZES)
def test_the_deal_gives_each_chain_once_a_round_nobody_twice_and_a_new_follower(size):
    places = range(size)
    for length in (length for length in party.LENGTHS if length <= size):
        rounds = [[chain_for(p, r, size, length) for p in places] for r in range(1, length + 1)]
        assert rounds[0] == list(places)
        for number, dealt in enumerate(rounds, 1):
            assert [place_for(chain, number, size, length) for chain in dealt] == list(places)
        for place in places:
            assert len({dealt[place] for dealt in rounds}) == length
            followed = {before.index(now[place]) for before, now in pairwise(rounds)}
            if length < size or size % 2 == 0:
                assert len(followed) == length - 1
            elif size > 3:
                assert len(followed) > 1


def test_a_room_is_dealt_as_the_rooms_that_are_stored():
    assert [chain_for(0, number, 7, 7) for number in range(1, 8)] == [0, 1, 6, 2, 5, 3, 4]
    assert [chain_for(0, number, 7, 6) for number in range(1, 7)] == [0, 1, 6, 2, 4, 3]


@pytest.mark.parametrize(("typed", "length"), [(None, 5), ("", 5), (" 3\r\n", 3), ("8", 8)])
def test_a_length_is_5_unless_another_is_chosen(typed, length):
    assert party.parse_length(typed) == length


@pytest.mark.parametrize("typed", ["2", "9", "five", "-3", "²"])
def test_any_other_length_is_refused_with_the_range(typed):
    with pytest.raises(Refused, match="3 to 8"):
        party.parse_length(typed)


def test_the_last_call_comes_at_four_fifths_of_those_who_can_send():
    assert [party.is_last_call(sent, 40 - sent) for sent in (0, 31, 32)] == [False, False, True]
    assert [party.is_last_call(sent, 9 - sent) for sent in (7, 8)] == [False, True]
    assert not party.is_last_call(0, 0)


@pytest.mark.parametrize("size", party.SIZES)
def test_the_show_takes_six_with_both_extremes_and_many_people(size):
    length, rng = min(size, 5), Random(size)
    kept = [rng.randrange(1001) for _ in range(size)]
    people = [{place_for(c, r + 1, size, length) for r in range(length)} for c in range(size)]
    shown = party.chains_to_show(kept, people)
    assert len(set(shown)) == len(shown) == min(size, 6)
    assert (kept[shown[0]], kept[shown[-1]]) == (max(kept), min(kept))
    assert len(set().union(*(people[chain] for chain in shown))) >= min(size * 4 // 5, 24)
