"""Which tiles a bot takes, gives and bans."""

from random import Random

from mnemosaic.rules.advent.drawing import PICKS, tiles_of
from mnemosaic.rules.advent.state import Realm
from mnemosaic.rules.advent.tiles import BAG, VOWELS
from mnemosaic.rules.advent.views import View

VOWEL_SHARE = 0.4
WHIM = 1.5
"""Noise in a choice. Without it Hell's bots would crowd one option, and none would get doubles."""
BAN_CHANCE = 0.3


def choose_draw(view: View, rng: Random) -> dict[str, str]:
    return _in_heaven(view, rng) if view.realm is Realm.HEAVEN else _in_hell(view, rng)


def _worth(tile: str, hand: str) -> float:
    """A frequent letter is good, a duplicate less so, and a hand needs both kinds of letter."""
    vowels_short = VOWEL_SHARE * len(hand) - sum(each in VOWELS for each in hand)
    balance = vowels_short if tile in VOWELS else -vowels_short
    return min(BAG.count(tile), 6) / 4 - hand.count(tile) / 2 + balance / 3


def _in_heaven(view: View, rng: Random) -> dict[str, str]:
    hand, left = view.spare, dict(enumerate(view.tiles))
    fields = {}
    for _ in range(PICKS):
        _, place = max((_worth(tile, hand) + rng.random(), each) for each, tile in left.items())
        hand += left.pop(place)
        fields[f"tile{place}"] = "on"
    # A ban would void its own picks too.
    harmless = sorted(set(left.values()) - set(hand[-PICKS:]))
    if harmless and rng.random() < BAN_CHANCE:
        fields["ban"] = max(harmless, key=BAG.count)
    return fields


def _in_hell(view: View, rng: Random) -> dict[str, str]:
    hand, options = view.spare, []
    for bucket in view.buckets:
        worths = [sum(_worth(tile, hand) for tile in each) + rng.gauss(0, WHIM) for each in bucket]
        options.append(worths.index(max(worths)))
        hand += bucket[options[-1]]
    gift = min(tiles_of(view.buckets, options), key=lambda tile: _worth(tile, hand))
    return {"gift": gift} | {f"bucket{n}": str(option) for n, option in enumerate(options)}
