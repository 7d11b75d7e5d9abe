"""A fixed practice: one hidden objective to guess, as Heaven must, and a hand to try it with."""

from dataclasses import dataclass

from mnemosaic.rules.advent.codenames import codename
from mnemosaic.rules.advent.families import Rule
from mnemosaic.rules.advent.restrictions import check_tiles, obstacle
from mnemosaic.rules.advent.state import Realm
from mnemosaic.rules.advent.typed import read_word
from mnemosaic.rules.advent.views import Accepted, ObjectiveView, Who
from mnemosaic.rules.refusal import Refused

_RULE = Rule("double", "letter")

TILES = "ADEELNORSTT?"
TEXT = _RULE.text
OBJECTIVE = ObjectiveView(
    letter="A",
    text=None,
    valid="APPLE",
    invalid="AMPLE",
    accepted=(
        Accepted(2, Who(Realm.HELL, None, codename("Ember")), "EGG", 2),
        Accepted(3, Who(Realm.HELL, None, codename("Raven")), "MOON", 1),
        Accepted(3, Who(Realm.HELL, None, codename("Soot")), "BELL", 1),
    ),
    is_first_open=True,
)


@dataclass(frozen=True)
class Attempt:
    word: str
    is_hit: bool


def try_word(typed: str) -> Attempt:
    word = read_word(typed)
    check_tiles(word, TILES, TILES)
    if cause := obstacle(OBJECTIVE, word):
        raise Refused(cause)
    return Attempt(word, _RULE.holds(word))
