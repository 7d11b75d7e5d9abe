"""What a match stored in English reads in the reader's language."""

import pytest
from bs4 import BeautifulSoup
from sqlalchemy import update

from mnemosaic.models.matches import Contender
from tests.kit.languages import PSEUDO, also_reading
from tests.kit.matches import Table

pytestmark = pytest.mark.parametrize("database", ["sqlite"])


def test_a_title_that_the_release_stored_is_translated_and_still_marks_the_winner(site):
    table = Table(site).launch()
    table.run_out(seconds=3600)
    stored = {"titles": ["Death Match winner", "Long forgotten"], "score": -2.5}
    site.change(update(Contender).where(Contender.number == 0).values(stored))
    with also_reading(site.app, PSEUDO) as others:
        page = table.host.visits(table.url)
    other = BeautifulSoup(others[page.response.get_data()][PSEUDO], "lxml")
    titles, score = other.select(".yours small, .yours data")
    assert page.soup.h1.text.strip() == "You win"
    assert titles.text == f"{PSEUDO.phrase('Death Match winner')}, Long forgotten"
    assert (score.text, score["value"]) == ("-2,5", "-2.5")
