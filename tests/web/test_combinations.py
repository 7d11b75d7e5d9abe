import pytest

from mnemosaic.models.chains import Chain
from mnemosaic.models.turns import Turn
from mnemosaic.rules.mosaic.combinations import LENGTHS, check_length
from mnemosaic.rules.mosaic.variants import VARIANTS
from mnemosaic.rules.refusal import Refused
from tests.kit.party import Party

pytestmark = pytest.mark.sqlite_by_default


def start_room(site, variant, length):
    people = min(length, 5 if variant == "saboteur" else 1)
    party = Party(site, people, houses=length - people)
    party.host.visits(party.url)
    return party.host.presses("Launch", variant=variant)


def start_loop(site, variant, length):
    sender, recipient = site.member(), site.member()
    page = sender.invites(recipient, variant=variant, length=length)
    return recipient.accepts(page.url) if page.status == 200 else page


def start_relay(site, variant, length):
    page = site.member().creates_relay(variant=variant, team_size=length // 2)
    for seat in range(1, length if page.status == 200 else 0):
        site.member().posts(f"{page.url}/join", team=seat % 2)
    return page


STARTS = {
    "loop": start_loop,
    "relay": start_relay,
    "training": lambda site, variant, length: site.guest().trains(variant=variant),
    "chain": lambda site, variant, length: site.guest().creates_chain(variant=variant),
    "room": start_room,
}


# A duel and the daily mosaic have no variant to choose.
@pytest.mark.parametrize("mode", [mode for mode in LENGTHS if mode not in ("duel", "daily")])
def test_each_variant_of_a_mode_starts_at_its_shortest_and_longest_and_no_other_does(site, mode):
    for variant in VARIANTS:
        lengths = LENGTHS[mode].get(variant)
        if lengths is None:
            assert "variant that can be played here" in STARTS[mode](site, variant, 4).refusal
            continue
        for length in {lengths[0], lengths[-1]}:
            assert STARTS[mode](site, variant, length).status == 200
            made = site.rows(Turn if mode == "training" else Chain)[-1]
            assert (made.mode, made.variant_name) == (mode, variant)
            assert mode == "training" or made.length == length


@pytest.mark.parametrize("mode", LENGTHS)
def test_only_the_lengths_in_the_table_pass(mode):
    for variant, lengths in LENGTHS[mode].items():
        for length in set(range(12)) - set(lengths):
            with pytest.raises(Refused, match="links"):
                check_length(mode, VARIANTS[variant], length)
