"""Which words a seat may enter. Only its view is consulted, so a refusal gives nothing away."""

from mnemosaic.rules.advent.state import Realm
from mnemosaic.rules.advent.tiles import BLANK, can_pay, lacking
from mnemosaic.rules.advent.typed import read_word
from mnemosaic.rules.advent.views import ObjectiveView, View
from mnemosaic.rules.refusal import Refused

MOST_IN_HELL = 3
"""Objectives for one word."""


def playable_word(view: View, typed: str, *, is_logged: bool = False) -> str:
    if not view.can_spell:
        raise Refused("Spelling starts in round 2." if view.can_draw else "You cannot spell now.")
    word = read_word(typed, is_logged=is_logged)
    check_tiles(word, view.spare, view.hand)
    # The word that used an initial may itself be played again.
    for earlier in view.played:
        if earlier[0] == word[0] and earlier != word:
            raise Refused(f"You have used the initial {word[0]}, for {earlier}.")
    return word


def check_tiles(word: str, spare: str, hand: str) -> None:
    if can_pay(spare, word):
        return
    cause = f"You lack tiles for {word}: {', '.join(lacking(spare, word))}."
    if blanks := spare.count(BLANK):
        cause += f" Blanks cover only {blanks} of them."
    if can_pay(hand, word):
        cause += " Your other words this round are using them."
    raise Refused(cause)


def check_claims(view: View, word: str, letters: str) -> None:
    if not letters:
        raise Refused(f"Choose an objective for {word}.")
    if view.realm is Realm.HEAVEN and len(letters) > 1:
        raise Refused(f"In Heaven a word tries one objective: you chose {len(letters)}.")
    if len(letters) > MOST_IN_HELL:
        raise Refused(f"A word claims at most {MOST_IN_HELL} objectives: you chose {len(letters)}.")
    for objective in view.objectives:
        if objective.letter in letters:
            if cause := obstacle(objective, word):
                raise Refused(cause)
            # Heaven's view has no rule, so Heaven learns of a miss only when the round ends.
            if objective.rule and not objective.rule.holds(word):
                raise Refused(f"{word} misses objective {objective.letter}: {objective.text}")


def obstacle(objective: ObjectiveView, word: str) -> str:
    """What stands in a word's way, the objective's rule aside. Empty if nothing does."""
    name = f"objective {objective.letter}"
    if objective.is_done:
        return f"You have already completed {name}."
    if objective.pending:
        return f"You already have {objective.pending} on {name} this round."
    if word == objective.valid:
        return f"{word} is the example for {name}."
    if any(word == each.word for each in objective.accepted):
        return f"{word} was already accepted for {name}."
    if word == objective.invalid or word in objective.misses:
        return f"{word} misses {name}, as you have been shown."
    return ""
