"""Spotting links and addresses in a description, without tripping on ways to describe a grid."""

import re
import unicodedata
from dataclasses import dataclass

from mnemosaic.rules.mosaic.grid import SYMBOLS, TINTS

_LINK = re.compile(r"\S*(?:://|\bwww\.)\S*")
_EMAIL = re.compile(r"[\w.+-]+@([\w-]+(?:\.[\w-]+)+)")
_DOTTED = re.compile(r"[\w-]+(?:\.[\w-]+)+")
_DIGITS = re.compile(r"(?<![a-z\d])\+?\(?\d(?:[ .()-]{0,2}\d){6,}")

_PLACES = "top bottom left right middle centre center corner row rows column col up down empty"
_GRID_WORDS = {*TINTS.values(), *SYMBOLS.values(), *_PLACES.split()}
# Coordinates such as a1 or a1b2, a row's number, or a run of cells such as bby.
_GRID_CODE = re.compile(r"(?:[a-f]?[1-6])+|[byrgox]+")


@dataclass(frozen=True)
class Address:
    text: str
    kind: str


def find_address(text: str) -> Address | None:
    plain = unicodedata.normalize("NFKC", text).lower()
    plain = "".join(c for c in plain if unicodedata.category(c) != "Cf")
    if link := _LINK.search(plain):
        return Address(link[0], "a link")
    for email in _EMAIL.finditer(plain):
        if _is_domain(email[1]):
            return Address(email[0], "an e-mail address")
    for dotted in _DOTTED.findall(plain):
        if _is_domain(dotted):
            return Address(dotted, "a web address (a space after the dot may help)")
    for digits in _DIGITS.findall(plain):
        if not _is_cells(digits):
            return Address(digits, "a phone number or an address")
    return None


def _is_domain(dotted: str) -> bool:
    labels = dotted.split(".")
    has_suffix = any(len(label) > 1 and label.isalpha() for label in labels[1:])
    return has_suffix and not all(map(_is_about_the_grid, labels))


def _is_about_the_grid(label: str) -> bool:
    return all(part in _GRID_WORDS or _GRID_CODE.fullmatch(part) for part in label.split("-"))


def _is_cells(digits: str) -> bool:
    """Rows and columns such as "11 23 35 42", or whole rows such as "10020 01100"."""
    groups = re.split(r"[ .-]+", digits)
    are_coordinates = all(re.fullmatch(r"[1-6]{1,2}", group) for group in groups)
    are_rows = any(all(re.fullmatch(f"[0-4]{{{n}}}", group) for group in groups) for n in (5, 6))
    return are_coordinates or are_rows
