"""What each family of objectives says, in whole sentences that any language can get right.

Only letters and counts are parameters. "Vowel" and "consonant" inflect, so each has its sentence.
"""

from collections.abc import Callable

from mnemosaic.rules.messages import _, ngettext


def _with_y(rule: str) -> str:
    # Translators: {rule} is a whole sentence about vowels or consonants. The vowels are always
    # A, E, I, O and U: name them here if your readers might count others.
    return _("{rule} Y is a consonant.", rule=rule)


def _starts(letters: str) -> str:
    # Translators: an objective, whose unspoken subject is an English word. Keep the exact meaning
    # of each, or the game is unfair. Never say left or right. Here: one letter, or a run.
    return _("Starts with {letters}.", letters=letters)


def _ends(letters: str) -> str:
    return _("Ends with {letters}.", letters=letters)


def _count(kind: str, count: str) -> str:
    if kind == "vowel":
        # Translators: a letter counts each time that it appears, so TREE has 2 vowels.
        return _with_y(
            _("The number of vowels, counting repeats, is exactly {count}.", count=count)
        )
    return _with_y(
        _("The number of consonants, counting repeats, is exactly {count}.", count=count)
    )


def _in_a_row(count: str, kind: str) -> str:
    n = int(count)
    if kind == "vowel":
        # Translators: side by side. They need not be the same letter.
        return _with_y(
            ngettext("Has at least {n} vowel in a row.", "Has at least {n} vowels in a row.", n)
        )
    return _with_y(
        ngettext("Has at least {n} consonant in a row.", "Has at least {n} consonants in a row.", n)
    )


_DOUBLES = {
    "vowel": _with_y(_("Has the same vowel twice in a row.")),
    "consonant": _with_y(_("Has the same consonant twice in a row.")),
    "letter": _("Has the same letter twice in a row."),
}
_BOTH_ENDS = {
    ("vowel", "vowel"): _("Starts with a vowel and ends with a vowel."),
    ("vowel", "consonant"): _("Starts with a vowel and ends with a consonant."),
    ("consonant", "vowel"): _("Starts with a consonant and ends with a vowel."),
    ("consonant", "consonant"): _("Starts with a consonant and ends with a consonant."),
}
_MIDDLES = {
    "vowel": _("Has an odd number of letters, and the middle one is a vowel."),
    "consonant": _("Has an odd number of letters, and the middle one is a consonant."),
}
_ALTERNATIONS = {
    "vowel": _("Vowels and consonants alternate throughout, starting with a vowel."),
    "consonant": _("Vowels and consonants alternate throughout, starting with a consonant."),
}
_ORDERS = {
    # Translators: the word's first and last letters, in the English alphabet. CAT fits.
    "earlier": _("The first letter comes earlier in the alphabet than the last letter."),
    # Translators: the word's first and last letters, in the English alphabet. TEA fits.
    "later": _("The first letter comes later in the alphabet than the last letter."),
}

WORDINGS: dict[str, Callable[..., str]] = {
    "first": _starts,
    "second": lambda a: _("The second letter is {letter}.", letter=a),
    "third": lambda a: _("The third letter is {letter}.", letter=a),
    "next to last": lambda a: _("The next-to-last letter is {letter}.", letter=a),
    "last": _ends,
    "opening": _starts,
    "ending": _ends,
    "contains": lambda a: _("Contains {letter}.", letter=a),
    "twice": lambda a: _("Contains {letter} at least twice.", letter=a),
    # Translators: {letters} is a pair, such as CH.
    "neighbours": lambda run: _("Contains {letters}, side by side in that order.", letters=run),
    # Translators: two letters, anywhere and in either order.
    "both": lambda a, b: _("Contains both {one} and {other}.", one=a, other=b),
    "neither": lambda a, b: _("Contains neither {one} nor {other}.", one=a, other=b),
    "but not": lambda a, b: _("Contains {present} but no {absent}.", present=a, absent=b),
    # Translators: other letters may stand between the two, but need not.
    "before": lambda a, b: _(
        "Contains {earlier} with {later} anywhere after it.", earlier=a, later=b
    ),
    "length": lambda n: ngettext(
        "Is exactly {n} letter long.", "Is exactly {n} letters long.", int(n)
    ),
    "short": lambda n: ngettext(
        "Is at most {n} letter long.", "Is at most {n} letters long.", int(n)
    ),
    # Translators: the word may be longer, since a letter may repeat. TREE uses 3.
    "different": lambda n: ngettext(
        "Uses exactly {n} different letter.", "Uses exactly {n} different letters.", int(n)
    ),
    "count": _count,
    "only vowel": lambda a: _with_y(
        _("Contains {letter}, once or more, and no other vowel.", letter=a)
    ),
    # Translators: of the word's vowels. It need not be the word's first letter.
    "first vowel": lambda a: _with_y(_("The first vowel is {letter}.", letter=a)),
    "last vowel": lambda a: _with_y(_("The last vowel is {letter}.", letter=a)),
    "in a row": _in_a_row,
    "double": lambda kind: _DOUBLES[kind],
    "ends": lambda first, last: _with_y(_BOTH_ENDS[first, last]),
    "middle": lambda kind: _with_y(_MIDDLES[kind]),
    "alternates": lambda kind: _with_y(_ALTERNATIONS[kind]),
    # Translators: in the English alphabet, both included.
    "first in span": lambda a, b: _("Starts with a letter from {low} to {high}.", low=a, high=b),
    # Translators: in the English alphabet, both included.
    "last in span": lambda a, b: _("Ends with a letter from {low} to {high}.", low=a, high=b),
    "ends in order": lambda order: _ORDERS[order],
}
"""By family, from the parts of a parameter."""
