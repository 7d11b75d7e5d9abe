"""Names that are one name to an admin: look-alikes, numbered, spaced out, or spelt with digits."""

import re

from mnemosaic.rules.lookalikes import legible, looks

_FOR_LETTERS = str.maketrans("013457@$", "oieastas")
_AROUND_THE_LETTERS = re.compile(r"^[\W\d_]+|[\W\d_]+$")
_SEAT_NUMBER = re.compile(r" \d+$")
_LONGEST_STEM = 21
"""A seat's name is cut here before it is numbered."""


def are_namesakes(one: str, other: str) -> bool:
    return not _readings(one).isdisjoint(_readings(other))


def spells(login: str, name: str) -> bool:
    """Whether the login, or one of its words, is this name."""
    return any(are_namesakes(part, name) for part in (login, *re.split("[_-]", login)) if part)


def _readings(name: str) -> set[str]:
    plain = legible(_SEAT_NUMBER.sub("", name)[:_LONGEST_STEM])
    spellings = (name, plain, _AROUND_THE_LETTERS.sub("", plain))
    seen = {
        look
        for spelling in spellings
        for each in (spelling, spelling.translate(_FOR_LETTERS))
        for look in looks(each)
    }
    return (seen | {"".join(filter(str.isalpha, look)) for look in seen}) - {""}
