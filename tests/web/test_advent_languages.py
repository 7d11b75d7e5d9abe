"""Advent of Language is played with English words, whatever language is being read."""

import pytest
from bs4 import BeautifulSoup

from tests.kit.languages import PSEUDO, also_reading
from tests.kit.matches import Table
from tests.rules.advent import table as by_hand

pytestmark = pytest.mark.parametrize("database", ["sqlite"])


def test_it_says_so_before_anyone_joins(site):
    for url in (Table(site, "advent").url, "/matches/new", "/rules/advent"):
        assert "English words" in site.guest().visits(url).text, url


def test_words_and_tiles_are_marked_as_english_for_other_readers_only(site):
    table = Table(site, "advent").launch()
    table.rig(by_hand.Table.spelling().state)
    table.look()
    with also_reading(site.app, PSEUDO) as others:
        page = table.host.presses("Add", word="tree", forA="on")
    other = BeautifulSoup(others[page.response.get_data()][PSEUDO], "lxml")
    marked = other.select("[lang=en][dir=ltr]")
    assert {"TREE", "✓ APPLE", "✗ AMPLE"} <= {tag.text for tag in marked}
    assert {"input", "button"} <= {tag.name for tag in marked}
    assert page.soup.select("main [lang], main [dir=ltr]") == []
