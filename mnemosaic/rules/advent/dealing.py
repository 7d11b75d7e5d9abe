"""What the seed puts on the table: codenames, Hell's buckets and Heaven's tiles."""

from mnemosaic.rules.advent.codenames import BY_STORED_NAME
from mnemosaic.rules.advent.state import DRAWING, HEAVEN, HELL, Deal
from mnemosaic.rules.advent.tiles import BAG, VOWELS, in_order
from mnemosaic.rules.dice import Dice

CODENAMES = tuple(BY_STORED_NAME)
OPTIONS = 4
HEAVENS_TILES = 12
FEWEST_VOWELS = 4

_VOWEL_BAG = "".join(tile for tile in BAG if tile in VOWELS)
_BAGS_BY_BUCKET = ((_VOWEL_BAG, BAG), (BAG, BAG), (BAG, BAG))
"""Where an option's two tiles come from. Every option of the first bucket has a vowel."""
BUCKETS = len(_BAGS_BY_BUCKET)


def draw_codenames(seed: int) -> tuple[str, ...]:
    return ("",) * len(HEAVEN) + tuple(Dice(seed, "codenames").shuffled(CODENAMES)[: len(HELL)])


def draw_deals(seed: int) -> tuple[Deal, ...]:
    return (*(_deal(Dice(seed, f"deal/{number}")) for number in DRAWING), Deal())


def _deal(dice: Dice) -> Deal:
    return Deal(tuple(_bucket(dice, bags) for bags in _BAGS_BY_BUCKET), _heavens_tiles(dice))


def _bucket(dice: Dice, bags: tuple[str, str]) -> tuple[str, ...]:
    options: set[str] = set()
    while len(options) < OPTIONS:
        options.add(in_order("".join(dice.pick(bag) for bag in bags)))
    return tuple(sorted(options))


def _heavens_tiles(dice: Dice) -> str:
    while True:
        tiles = dice.shuffled(BAG)[:HEAVENS_TILES]
        if sum(tile in VOWELS for tile in tiles) >= FEWEST_VOWELS:
            return in_order("".join(tiles))
