"""Spotting links and addresses in a description, without tripping on ways to describe a grid."""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import pairwise

from mnemosaic.rules.digits import in_ascii
from mnemosaic.rules.messages import _

UNSPACED = (
    "\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
    "\uff66-\uff9f\U00020000-\U0003ffff"
)
"""For a character class: Thai, Lao, Tibetan, Burmese, Khmer, Japanese and Chinese."""

_LINK = re.compile(r"\S*(?:://|\bwww\.)\S*")
_DOTTED = re.compile(r"(?:([\w.+-]+)@)?([\w-]+(?:\.[\w-]+)+)(/[a-z]{3})?")
_DIGITS = re.compile(r"(?<![a-z\d])\+?\(?\d(?:[ ./()-]{0,2}\d){6,}")
_CHANGE_OF_SCRIPT = re.compile(f"(?<=[a-z0-9])(?=[{UNSPACED}])|(?<=[{UNSPACED}])(?=[a-z0-9])")
# Columns, a run of cells such as bby, a shape such as L, or cell and row numbers.
_GRID_CODE = re.compile(rf"[a-f]+|[byrgox]+|[a-z]|[1-6]+|[0-9]{{1,2}}|[{UNSPACED}]+")
# Model-written.
_WORDS = """
blue yellow red green blu yel grn white black grey gray empty blank none nothing gap
disc disk cross circle dot ring plus symbol mark colour color tint dark light
top bottom left right center centre middle mid upper lower up down north south east west
across along around above below under over beside between next near far inside outside
row column col line corner edge side border diagonal diag vertical horizontal half
square cell tile box block pair shape stripe bar stair step zigzag triangle diamond
one two three four five six first second third fourth fifth sixth last st nd rd th
all both each every other rest same full only mostly alone big small long short skip
the then and with from is are in at to by as it no not of on or so
bleu jaune rouge vert haut bas gauche droite en et au la le
azul amarillo rojo verde blau gelb rot grün
"""
_GRID_WORDS = re.compile(f"({'|'.join(_WORDS.split())})((?<=...)e?s)?")

# Any two letters may be a country's suffix, but these words are none.
_NOT_COUNTRIES = frozenset({"an", "go", "he", "if", "of", "ok", "on", "or", "up", "we"})
_SUFFIXES = (
    "com net org edu gov info biz name mobi pro app dev xyz site online club shop store live "
    "link click tech space website fun icu vip win bet casino porn sex xxx cam chat blog news "
    "page wiki games game world life today cloud email lol ninja one art top red blue green "
    "onion рф рус укр"
)


@dataclass(frozen=True)
class Address:
    text: str
    kind: str
    """In English. A player is shown the objection."""
    objection: str = field(default="", compare=False)


def find_address(text: str) -> Address | None:
    plain = in_ascii(unicodedata.normalize("NFKC", text)).lower().replace("。", ".")
    plain = "".join(c for c in plain if unicodedata.category(c) != "Cf")
    plain = _CHANGE_OF_SCRIPT.sub(" ", plain)
    if link := _LINK.search(plain):
        return _link(link[0])
    for dotted in _DOTTED.finditer(plain):
        mailbox, host, path = dotted.groups()
        if _is_domain(host, mailbox, is_certain=bool(mailbox or path)):
            return _email(dotted[0]) if mailbox else _web_address(dotted[0])
    for digits in _DIGITS.findall(plain):
        if not _is_cells(digits):
            return _phone_number(digits)
    return None


def _link(text: str) -> Address:
    # Translators: a link to a web page.
    objection = _("“{text}” looks like a link, which is not allowed.", text=text)
    return Address(text, "a link", objection)


def _email(text: str) -> Address:
    objection = _("“{text}” looks like an e-mail address, which is not allowed.", text=text)
    return Address(text, "an e-mail address", objection)


def _web_address(text: str) -> Address:
    objection = _(
        "“{text}” looks like a web address (try a space after the dot), which is not allowed.",
        text=text,
    )
    return Address(text, "a web address (try a space after the dot)", objection)


def _phone_number(text: str) -> Address:
    objection = _(
        "“{text}” looks like a phone number (try commas between the numbers), "
        "which is not allowed.",
        text=text,
    )
    return Address(text, "a phone number (try commas between the numbers)", objection)


def _is_domain(host: str, mailbox: str | None, *, is_certain: bool) -> bool:
    """After an @ or before a path, any suffix will do.

    Some suffixes are also words for a grid, as red, top and in are. Such a one makes an address
    only at the end, and after a name: casino.red is one, and corner.red is not.
    """
    labels = host.split(".")
    if mailbox and not _describes(mailbox) and _is_suffix(labels[-1]):
        return True
    for place, (name, suffix) in enumerate(pairwise(labels), 2):
        is_a_word = _GRID_WORDS.fullmatch(suffix) and place < len(labels)
        if is_a_word or (_describes(name) and _describes(suffix)):
            continue
        if _is_suffix(suffix) or (is_certain and suffix.isalpha()):
            return True
    return False


def _describes(label: str) -> bool:
    """Whether it is made of words and codes for a grid, such as top-left, row2 or a1-b2."""
    parts = re.findall(r"\d+|[^\W\d_]+", label)
    return all(_GRID_WORDS.fullmatch(part) or _GRID_CODE.fullmatch(part) for part in parts)


def _is_suffix(label: str) -> bool:
    is_country = len(label) == 2 and label.isascii() and label.isalpha()
    return (is_country and label not in _NOT_COUNTRIES) or label in _SUFFIXES.split()


def _is_cells(digits: str) -> bool:
    """Cell numbers, row-and-column pairs, the columns of each row, or whole rows in digits."""
    groups = re.split(r"[ ./-]+", digits)
    shapes = (r"[0-9]|[12][0-9]|3[0-6]", r"0|[1-6]{1,2}|1?2?3?4?5?6?", r"[0-4]{5}", r"[0-4]{6}")
    return any(all(re.fullmatch(shape, group) for group in groups) for shape in shapes)
