"""Spotting links and addresses in a description, without tripping on ways to describe a grid."""

import re
import unicodedata
from dataclasses import dataclass

_LINK = re.compile(r"\S*(?:://|\bwww\.)\S*")
_DOTTED = re.compile(r"(?:([\w.+-]+)@)?([\w-]+(?:\.[\w-]+)+)(/[a-z]{3})?")
_DIGITS = re.compile(r"(?<![a-z\d])\+?\(?\d(?:[ ./()-]{0,2}\d){6,}")
# Coordinates such as a1 or a1-b2, rows or columns on their own, or a run of cells such as bby.
_GRID_CODE = re.compile(r"[a-f1-6-]+|[byrgox]+")
_GRID_WORDS = frozenset({"blue", "red", "green", "top", "left", "right", "bottom", "center"})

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


def find_address(text: str) -> Address | None:
    plain = unicodedata.normalize("NFKC", text).lower().replace("。", ".")
    plain = "".join(c for c in plain if unicodedata.category(c) != "Cf")
    if link := _LINK.search(plain):
        return Address(link[0], "a link")
    for dotted in _DOTTED.finditer(plain):
        mailbox, host, path = dotted.groups()
        if _is_domain(host, is_certain=bool(mailbox or path)):
            kind = "an e-mail address" if mailbox else "a web address (try a space after the dot)"
            return Address(dotted[0], kind)
    for digits in _DIGITS.findall(plain):
        if not _is_cells(digits):
            return Address(digits, "a phone number (try commas between the numbers)")
    return None


def _is_domain(host: str, *, is_certain: bool) -> bool:
    """After an @ or before a path, any suffix will do."""
    labels = host.split(".")
    if all(label in _GRID_WORDS or _GRID_CODE.fullmatch(label) for label in labels):
        return False
    return any(_is_suffix(label) or (is_certain and label.isalpha()) for label in labels[1:])


def _is_suffix(label: str) -> bool:
    is_country = len(label) == 2 and label.isascii() and label.isalpha()
    return (is_country and label not in _NOT_COUNTRIES) or label in _SUFFIXES.split()


def _is_cells(digits: str) -> bool:
    """Cell numbers, row-and-column pairs, the columns of each row, or whole rows in digits."""
    groups = re.split(r"[ ./-]+", digits)
    shapes = (r"[0-9]|[12][0-9]|3[0-6]", r"0|[1-6]{1,2}|1?2?3?4?5?6?", r"[0-4]{5}", r"[0-4]{6}")
    return any(all(re.fullmatch(shape, group) for group in groups) for shape in shapes)
