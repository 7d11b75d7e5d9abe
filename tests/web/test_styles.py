"""The style sheets, as Chrome 73 and iOS 12.2 read them."""

import re

from rcssmin import cssmin

from mnemosaic.web.assets import STATIC

KNOWN_TO_ALL = {
    *(":root", ":empty", ":not", ":target", "::before", "::after", "::placeholder"),
    *(":hover", ":active", ":focus", ":focus-within", ":checked", ":disabled"),
    *(":first-child", ":last-child", ":only-child", ":nth-child", ":nth-last-child"),
    *(":first-of-type", ":last-of-type", ":nth-of-type"),
}
_LONG_NOT = re.compile(r":not\((?![.#:]?[\w-]+\)|\[[^\]]*\]\))")
"""They take one simple selector in :not(), and no more."""


def novelties(selector):
    found = set(re.findall(r"::?[\w-]+", re.sub(r"\[[^\]]*\]", "", selector))) - KNOWN_TO_ALL
    return frozenset(found | set(_LONG_NOT.findall(selector)))


def fragile_lists(css):
    """A browser drops a whole list for one selector that it does not know."""
    lists = re.findall(r"(?<![^{}])([^{}@]+)\{", cssmin(css))
    return [each for each in lists if len(set(map(novelties, re.split(r",(?![^(]*\))", each)))) > 1]


def test_no_selector_is_lost_with_a_newer_one_in_its_list():
    assert [
        each for path in STATIC.rglob("*.css") for each in fragile_lists(path.read_text())
    ] == []


def test_a_fragile_list_is_told_from_a_sound_one():
    fragile = ["a:focus,b:focus-visible", "a,b:not(.c,.d)", "a::-moz-x,a::-webkit-x"]
    sound = ["a:focus-visible,b:focus-visible", "a,b:not(.c):not([d])"]
    rules = "".join(f"{each} {{ top: 0 }}" for each in fragile + sound)
    assert fragile_lists(f"@media print {{ {rules} }}") == fragile
