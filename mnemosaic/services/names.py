"""Nicknames, logins and passwords, as people type them."""

import unicodedata

import regex

from mnemosaic.models.players import FORMER_PLAYER
from mnemosaic.rules.lookalikes import legible, looks
from mnemosaic.rules.made_up import ANIMALS, LOOKS
from mnemosaic.rules.mosaic import house
from mnemosaic.rules.refusal import Refused
from mnemosaic.services.chance import rng

LONGEST_NICKNAME = 24
LOGIN_LENGTHS = range(3, 25)
PASSWORD_LENGTHS = range(8, 257)

_CHARACTER = regex.compile(r"\X")
# The longest emoji have ten code points. More than that is a tower of accents.
_LONGEST_CHARACTER = 12
_CONTROL = regex.compile(r"[\p{Cc}\u202a-\u202e\u2066-\u2069]")
_LOGIN = regex.compile(r"[a-z0-9_-]*")
_AROUND_THE_LETTERS = regex.compile(r"^\P{L}+|\P{L}+$")
# Model-written. Members are invited and ranked by their logins, so these would speak for the site.
_OFFICES = ("admin", "admins", "administrator", "moderator", "moderators", "mnemosaic", "sysadmin")
"""Reserved even as one word of a login."""
_RESERVED = (
    *_OFFICES,
    *(house.NAME, FORMER_PLAYER, "house", "the admin", "site admin", "the moderator"),
    *("mod", "mods", "staff", "support", "helpdesk", "official", "operator", "security", "system"),
    *("webmaster", "postmaster", "no reply"),
)


def suggest_nickname() -> str:
    return f"{rng.choice(LOOKS.split())} {rng.choice(ANIMALS.split())}"


def parse_nickname(typed: str) -> str:
    nickname = " ".join(unicodedata.normalize("NFC", typed).split())
    if _CONTROL.search(nickname):
        raise Refused("A nickname cannot hold control or text-direction characters.")
    if not legible(nickname).strip():
        raise Refused("A nickname cannot be empty or only spaces.")
    characters = _CHARACTER.findall(nickname)
    if len(characters) > LONGEST_NICKNAME:
        raise Refused(
            f"A nickname has at most {LONGEST_NICKNAME} characters, "
            f"and this one has {len(characters)}."
        )
    if any(len(character) > _LONGEST_CHARACTER for character in characters):
        raise Refused("That nickname stacks too many marks on one character.")
    if _poses_as(nickname, house.NAME):
        raise Refused(f"“{house.NAME}” is the name of the site's bot. Choose another nickname.")
    if _poses_as(nickname, FORMER_PLAYER):
        raise Refused(f"“{FORMER_PLAYER}” stands for closed accounts. Choose another nickname.")
    return nickname


def fit_to_seat(nickname: str) -> str:
    """A stored nickname may never have been checked, or not as strictly."""
    return suggest_nickname() if _poses_as(nickname, house.NAME, FORMER_PLAYER) else nickname


def _poses_as(name: str, *others: str) -> bool:
    """A digit or a sign may stand for a letter, as in "h0use", or for nothing, as in "house 1"."""
    plain = legible(name)
    readings = (name, _AROUND_THE_LETTERS.sub("", plain), _letters(plain))
    # In capitals too, where an I is like a 1.
    theirs = {_letters(look) for other in others for look in looks(other) | looks(other.upper())}
    return any(_letters(look) in theirs for reading in readings for look in looks(reading))


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def normal_login(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip().removeprefix("@").lower()


def is_login(login: str) -> bool:
    return bool(_LOGIN.fullmatch(login)) and len(login) in LOGIN_LENGTHS


def parse_login(typed: str) -> str:
    login = normal_login(typed)
    if not _LOGIN.fullmatch(login):
        raise Refused("A login has only the letters a to z, digits, _ and -, with no spaces.")
    if len(login) not in LOGIN_LENGTHS:
        raise Refused(f"A login has 3 to 24 characters, and this one has {len(login)}.")
    return login


def parse_new_login(typed: str) -> str:
    """An account that already has a reserved login keeps it."""
    login = parse_login(typed)
    words = regex.split("[_-]", login)
    if _poses_as(login, *_RESERVED) or any(_poses_as(word, *_OFFICES) for word in words):
        raise Refused(f"The login {login} could be taken for the site's own. Choose another.")
    return login


def normal_password(typed: str) -> str:
    """Keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFC", typed)


def parse_password(typed: str) -> str:
    password = normal_password(typed)
    if len(password) not in PASSWORD_LENGTHS:
        raise Refused(f"A password has 8 to 256 characters, and this one has {len(password)}.")
    return password
