import pytest

from mnemosaic.rules.mosaic.saboteur import verdict, verdict_without_a_vote


@pytest.mark.parametrize(
    ("ballots", "guilty", "expected"),
    [
        ([2, 2, 3], [2], "unmasked"),
        ([2, 2, 3, 4], [2], "unmasked"),
        ([2, 3], [2], "escaped"),
        ([2, 3, 3], [2], "escaped"),
        ([2, 3, 4], [2, 3], "unmasked"),
        ([2], [2], "cancelled"),
        ([], [2], "cancelled"),
    ],
)
def test_it_takes_two_ballots_and_strictly_the_most_votes(ballots, guilty, expected):
    assert verdict(ballots, guilty) == expected


def test_a_vote_needs_a_saboteur_and_4_human_links():
    assert verdict_without_a_vote(False, 6) == "nobody"
    assert verdict_without_a_vote(True, 3) == "cancelled"
    assert verdict_without_a_vote(True, 4) is None
