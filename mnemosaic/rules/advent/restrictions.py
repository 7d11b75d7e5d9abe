"""Which words a seat may enter. Only its view is consulted, so a refusal gives nothing away."""

from mnemosaic.rules.advent.state import Realm
from mnemosaic.rules.advent.tiles import BLANK, can_pay, lacking
from mnemosaic.rules.advent.typed import read_word
from mnemosaic.rules.advent.views import ObjectiveView, View
from mnemosaic.rules.messages import _, ngettext
from mnemosaic.rules.refusal import Refused

MOST_IN_HELL = 3
"""Objectives for one word."""


def playable_word(view: View, typed: str, *, is_logged: bool = False) -> str:
    if not view.can_spell:
        raise Refused(
            _("Spelling starts in round 2.") if view.can_draw else _("You cannot spell now.")
        )
    word = read_word(typed, is_logged=is_logged)
    check_tiles(word, view.spare, view.hand)
    # The word that used an initial may itself be played again.
    for earlier in view.played:
        if earlier[0] == word[0] and earlier != word:
            raise Refused(
                _("You have used the initial {letter}, for {word}.", letter=word[0], word=earlier)
            )
    return word


def check_tiles(word: str, spare: str, hand: str) -> None:
    if can_pay(spare, word):
        return
    letters = ", ".join(lacking(spare, word))
    cause = _("You lack tiles for {word}: {letters}.", word=word, letters=letters)
    if blanks := spare.count(BLANK):
        # Translators: {cause} is the sentence "You lack tiles for…". A blank is a wild tile.
        cause = ngettext(
            "{cause} Blanks cover only {n} of them.",
            "{cause} Blanks cover only {n} of them.",
            blanks,
            cause=cause,
        )
    if can_pay(hand, word):
        # Translators: {cause} is the sentence "You lack tiles for…".
        cause = _("{cause} Your other words this round are using them.", cause=cause)
    raise Refused(cause)


def check_claims(view: View, word: str, letters: str) -> None:
    if not letters:
        raise Refused(_("Choose an objective for {word}.", word=word))
    if view.realm is Realm.HEAVEN and len(letters) > 1:
        raise Refused(
            _("In Heaven a word tries one objective: you chose {count}.", count=len(letters))
        )
    if len(letters) > MOST_IN_HELL:
        raise Refused(
            _("A word claims at most 3 objectives: you chose {count}.", count=len(letters))
        )
    for objective in view.objectives:
        if objective.letter in letters:
            if cause := obstacle(objective, word):
                raise Refused(cause)
            # Heaven's view has no rule, so Heaven learns of a miss only when the round ends.
            if objective.rule and not objective.rule.holds(word):
                raise Refused(
                    _(
                        "{word} misses objective {letter}: {rule}",
                        word=word,
                        letter=objective.letter,
                        rule=objective.text,
                    )
                )


def obstacle(objective: ObjectiveView, word: str) -> str:
    """What stands in a word's way, the objective's rule aside. Empty if nothing does."""
    letter = objective.letter
    if objective.is_done:
        return _("You have already completed objective {letter}.", letter=letter)
    if objective.pending:
        return _(
            "You already have {word} on objective {letter} this round.",
            word=objective.pending,
            letter=letter,
        )
    if word == objective.valid:
        return _("{word} is the example for objective {letter}.", word=word, letter=letter)
    if any(word == each.word for each in objective.accepted):
        return _("{word} was already accepted for objective {letter}.", word=word, letter=letter)
    if word == objective.invalid or word in objective.misses:
        return _(
            "{word} misses objective {letter}, as you have been shown.", word=word, letter=letter
        )
    return ""
