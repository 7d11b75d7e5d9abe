"""For Hell, the objectives that a word would meet. It never suggests a word."""

from dataclasses import dataclass

from mnemosaic.rules.advent.lexicon import Lexicon
from mnemosaic.rules.advent.restrictions import obstacle, playable_word
from mnemosaic.rules.advent.state import Realm
from mnemosaic.rules.advent.views import View
from mnemosaic.rules.messages import _
from mnemosaic.rules.refusal import Refused


@dataclass(frozen=True)
class Offer:
    letter: str
    text: str
    is_first_open: bool
    obstacle: str
    """Why it cannot be claimed now. Empty if it can."""


@dataclass(frozen=True)
class Offers:
    word: str
    matches: tuple[Offer, ...]
    """Those still worth 2 points, then the rest that can be claimed, then the others."""


def offers(view: View, typed: str) -> Offers:
    if view.realm is not Realm.HELL:
        raise Refused(_("Only Hell knows the objectives."))
    word = playable_word(view, typed)
    alone = Lexicon([word])
    matches = [
        Offer(each.letter, each.rule.text, each.is_first_open, obstacle(each, word))
        for each in view.objectives
        if each.rule and each.rule.find(alone)
    ]
    matches.sort(key=lambda offer: (bool(offer.obstacle), not offer.is_first_open))
    return Offers(word, tuple(matches))
