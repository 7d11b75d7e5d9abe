"""What holds for every screen of the tours, which are walked once for all of it.

A browser that translates a page must leave names, codes, coordinates and tiles as they are.
"""

import re

import pytest

from mnemosaic.models.players import Player
from tests.kit.tours import TOURS

CAPITALS = r"\b(?!UTC|GIF|TV)[A-Z]{2,}\b|\b[A-F][1-6]\b|^[A-Z]$|(?<=[a-z:] )[B-HJ-Z]\b"
"""A code, a spelled word, a cell or a tile."""
SENTENCES = (
    "title, script, textarea, .prose, .editor .field, .refusal, .flash, "
    ".objectives .key ~ span, .offers label > span, .feed .rule"
)
"""Rule books, and sentences that reach a template whole, so that no part can be marked."""


@pytest.fixture
def database():
    """What a page says does not depend on it."""
    return "sqlite"


def translated(page):
    """The texts that a translator would change."""
    kept = {id(tag) for tag in page.soup.select(f"[translate=no], {SENTENCES}")}
    texts = page.soup.body.strings
    return [text.strip() for text in texts if not any(id(tag) in kept for tag in text.parents)]


def framing_faults(page):
    """The footer is on every page but those of play and the TV. A clock has no announcement."""
    is_exempt = page.soup.select("#page:not(.site):not(.tv), .tv #panel") or page.url.startswith(
        "/turns/"
    )
    links = [url.partition("?")[0] for url in page.values("href", of="footer/a")]
    if page.soup.select("#page") and links != (
        [] if is_exempt else ["/about", "/privacy", "/terms", "/language"]
    ):
        yield f"{page.url}: the footer"
    pickers = page.soup.select("a[href^='/language']")
    if page.soup.select("#page:not(.turn)") and len(pickers) != 1:
        yield f"{page.url}: {len(pickers)} pickers"
    if page.soup.select("#announcement") and page.soup.select("[role=timer], [data-ready], .turn"):
        yield f"{page.url}: an announcement beside a clock"


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_no_name_code_coordinate_or_tile_is_open_to_translation(site, tour):
    faults = set()
    site.chooses(announcement="Back soon.")
    for screen in tour(site):
        page = screen[0] if isinstance(screen, tuple) else screen
        faults.update(framing_faults(page))
        if page.status == 404:  # Its sentence, too, comes whole.
            continue
        names = {name for each in site.rows(Player) for name in (each.nickname, each.login) if name}
        fixed = re.compile("|".join([CAPITALS, *(rf"\b{re.escape(name)}\b" for name in names)]))
        faults |= {f"{page.url}: {text}" for text in translated(page) if fixed.search(text)}
        if page.soup.select(":is(.columns, .rows):not([translate=no])"):
            faults.add(f"{page.url}: a board's coordinates")
    assert not faults, "\n".join(sorted(faults))
