"""Nicknames, logins and passwords, as people type them."""

import unicodedata
from functools import lru_cache

import regex

from mnemosaic import languages
from mnemosaic.rules.lookalikes import legible, looks
from mnemosaic.rules.messages import _
from mnemosaic.rules.own_names import BOTS, FORMER_PLAYER, THE_HOUSE
from mnemosaic.rules.refusal import Refused
from mnemosaic.services import vocabulary
from mnemosaic.services.chance import rng

LONGEST_NICKNAME = vocabulary.LONGEST_NICKNAME
LOGIN_LENGTHS = range(3, 25)
PASSWORD_LENGTHS = range(8, 257)

_CHARACTER = regex.compile(r"\X")
# The longest emoji have ten code points. More than that is a tower of accents.
_LONGEST_CHARACTER = 12
_CONTROL = regex.compile(r"[\p{Cc}\u202a-\u202e\u2066-\u2069]")
_DIGIT = regex.compile(r"\d")
_LOGIN = regex.compile(r"[a-z0-9_-]*")
_AROUND_THE_LETTERS = regex.compile(r"^\P{L}+|\P{L}+$")
# Model-written. Members are invited and ranked by their logins, so these would speak for the site.
_OFFICES = ("admin", "admins", "administrator", "moderator", "moderators", "mnemosaic", "sysadmin")
"""Reserved even as one word of a login."""
_RESERVED = (
    *_OFFICES,
    *(THE_HOUSE, FORMER_PLAYER, "house", "the admin", "site admin", "the moderator"),
    *("mod", "mods", "staff", "support", "helpdesk", "official", "operator", "security", "system"),
    *("webmaster", "postmaster", "no reply"),
)


def suggest_nickname() -> str:
    """In the language of whoever asks."""
    return rng.choice(vocabulary.of(languages.current()).made_up)


def parse_nickname(typed: str) -> str:
    nickname = " ".join(unicodedata.normalize("NFC", typed).split())
    if _CONTROL.search(nickname):
        raise Refused(_("A nickname cannot hold control or text-direction characters."))
    if not legible(nickname).strip():
        raise Refused(_("A nickname cannot be empty or only spaces."))
    characters = _CHARACTER.findall(nickname)
    if len(characters) > LONGEST_NICKNAME:
        raise Refused(
            _(
                "A nickname has at most 24 characters, and this one has {length}.",
                length=len(characters),
            )
        )
    if any(len(character) > _LONGEST_CHARACTER for character in characters):
        raise Refused(_("That nickname stacks too many marks on one character."))
    if name := _posed_as(nickname, *_names_of_bots()):
        raise Refused(
            _("“{name}” is the name of the site's bot. Choose another nickname.", name=name)
        )
    if name := _posed_as(nickname, *_names_of_the_gone()):
        raise Refused(_("“{name}” stands for closed accounts. Choose another nickname.", name=name))
    return nickname


def fit_to_seat(nickname: str) -> str:
    """A stored nickname may never have been checked, or not as strictly."""
    is_posing = _posed_as(nickname, *_names_of_bots(), *_names_of_the_gone())
    return suggest_nickname() if is_posing else nickname


def _names_of_bots() -> tuple[str, ...]:
    """A lobby numbers a second Owlbot, but would not see that a translation is one."""
    return THE_HOUSE, *vocabulary.translations(THE_HOUSE, *BOTS)


def _names_of_the_gone() -> tuple[str, ...]:
    return FORMER_PLAYER, *vocabulary.translations(FORMER_PLAYER)


def _posed_as(name: str, *others: str) -> str | None:
    """A digit or a sign may stand for a letter, as in "h0use", or for nothing, as in "house 1"."""
    plain = legible(name)
    readings = (name, _AROUND_THE_LETTERS.sub("", plain), _letters(plain))
    seen, theirs = (_letters(look) for each in readings for look in looks(each)), _by_look(others)
    return next((theirs[look] for look in seen if look and look in theirs), None)


@lru_cache(maxsize=16)
def _by_look(names: tuple[str, ...]) -> dict[str, str]:
    """In capitals too, where an I is like a 1."""
    return {_letters(look): name for name in names for look in looks(name) | looks(name.upper())}


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def normal_login(typed: str) -> str:
    login = unicodedata.normalize("NFKC", typed).strip().removeprefix("@").lower()
    return _DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0], "")) or digit[0], login)


def is_login(login: str) -> bool:
    return bool(_LOGIN.fullmatch(login)) and len(login) in LOGIN_LENGTHS


def parse_login(typed: str) -> str:
    login = normal_login(typed)
    if not _LOGIN.fullmatch(login):
        raise Refused(_("A login has only the letters a to z, digits, _ and -, with no spaces."))
    if len(login) not in LOGIN_LENGTHS:
        raise Refused(
            _("A login has 3 to 24 characters, and this one has {length}.", length=len(login))
        )
    return login


def parse_new_login(typed: str) -> str:
    """An account that already has a reserved login keeps it."""
    login = parse_login(typed)
    words = regex.split("[_-]", login)
    reserved = *_RESERVED, *_names_of_bots(), *_names_of_the_gone()
    if _posed_as(login, *reserved) or any(_posed_as(word, *_OFFICES) for word in words):
        raise Refused(
            _("The login {login} could be taken for the site's own. Choose another.", login=login)
        )
    return login


def normal_password(typed: str) -> str:
    """Keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFC", typed)


def parse_password(typed: str) -> str:
    password = normal_password(typed)
    if len(password) not in PASSWORD_LENGTHS:
        raise Refused(
            _(
                "A password has 8 to 256 characters, and this one has {length}.",
                length=len(password),
            )
        )
    return password
