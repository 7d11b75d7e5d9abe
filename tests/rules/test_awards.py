import pytest

from mnemosaic.rules.mosaic.awards import Played, faithful_links, intact_chain, is_unsuspected
from mnemosaic.rules.mosaic.saboteur import Verdict


def chain(*fidelities):
    return [Played(player, fidelity, True) for player, fidelity in enumerate(fidelities, 1)]


def test_faithful_link_is_the_best_of_4_or_more_from_90_percent_and_ties_all_win():
    assert faithful_links(chain(900, 800, 900, None)) == {1, 3}
    assert faithful_links(chain(899, 800, 700, 600)) == set()
    assert faithful_links(chain(1000, 1000, 1000)) == set()


def test_the_house_a_flagged_link_and_the_saboteur_do_not_compete():
    assert faithful_links([*chain(910, 500), Played(None, 1000, True), Played(9, 1000, False)]) == {
        1
    }


def test_intact_chain_needs_5_human_links_and_80_percent():
    assert intact_chain(chain(*[0] * 5), 800) == {1, 2, 3, 4, 5}
    assert intact_chain(chain(*[0] * 5), 799) == set()
    assert intact_chain([*chain(*[0] * 4), Played(None, 0, True)], 1000) == set()


@pytest.mark.parametrize(
    ("verdict", "fidelities", "expected"),
    [
        ("escaped", [850], True),
        ("escaped", [851], False),
        ("escaped", [1000, 700], True),
        ("unmasked", [500], False),
        ("cancelled", [500], False),
    ],
)
def test_an_unsuspected_saboteur_escaped_and_really_drifted(verdict, fidelities, expected):
    assert is_unsuspected(Verdict(verdict), fidelities) == expected
