"""What the mosaic game works out or stored in English reads in every language."""

import gettext
import re

import pytest
from flask import Flask

from mnemosaic import languages
from mnemosaic.languages.language import Language
from mnemosaic.models.chains import Link
from mnemosaic.rules.mosaic import deck
from mnemosaic.rules.mosaic.description import Description, in_words
from mnemosaic.rules.mosaic.drawing import LONGEST_TITLE
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.levels import LEVELS, parse_level
from mnemosaic.rules.mosaic.modes import duel, party
from mnemosaic.web import assets, cells
from mnemosaic.web.initials import INITIALS, initials_style
from tests.kit.languages import PSEUDO

GRID = Grid.parse("b...y/.bo.../...../..yx../.....")


def has_english(text):
    return bool(re.search("[a-z]", text))


def speaking(words):
    language = Language("fr", "fr")
    language.catalogue = gettext.NullTranslations()
    language.catalogue.gettext = lambda message: words.get(message, message)
    return language


def test_the_houses_stored_description_is_worked_out_again_and_a_players_is_left_alone():
    released = {"task_name": "describe", "grid": GRID, "description": "blue:A1,B2 yellow:E1,C4"}
    houses, players = Link(**released).words, Link(**released, player_id=1).words
    assert houses == "blue A1 and B2, yellow E1 and C4, disc B2, cross C4"
    assert not has_english(PSEUDO.text(houses))
    assert PSEUDO.text(players) == released["description"]


def test_every_wording_of_the_houses_names_the_same_cells_in_each_language():
    for picture in deck.PICTURES.values():
        english = in_words(picture.grid)
        other = PSEUDO.text(english)
        assert not has_english(other)
        assert re.findall(r"[A-F]?\d", other) == re.findall(r"[A-F]?\d", english)


def test_a_hidden_text_reads_as_a_message():
    link = Link(task_name="guess", player_id=1, description="(hidden by an admin)", is_hidden=True)
    assert link.words == "(hidden by an admin)"
    assert not has_english(PSEUDO.text(link.words))


def test_ideas_go_through_the_deck_in_the_players_language():
    ideas = [""]
    for _ in deck.PICTURES:
        ideas.append(deck.idea(ideas[-1], 7, PSEUDO.text))
    assert len(set(ideas[1:])) == len(deck.PICTURES)
    assert not has_english("".join(ideas))


@pytest.mark.parametrize("code", languages.NAMES)
def test_a_language_has_titles_that_fit_and_four_initials(code):
    language = languages.get(code)
    assert max(len(language.text(each.title)) for each in deck.PICTURES.values()) <= LONGEST_TITLE
    assert len(set(language.text(INITIALS).split())) == 4


def test_the_names_of_cells_are_kept_apart_by_language():
    english = cells.spoken_cells(GRID)
    with languages.reading(PSEUDO):
        assert not has_english(cells.spoken_cells(GRID) + cells.mark_names())
    assert cells.spoken_cells(GRID) == english
    assert english == "A1, blue. E1, yellow. B2, blue, disc. C4, yellow, cross. "
    assert cells.mark_names() == "empty|blue|yellow|red|green|disc|cross"


@pytest.mark.parametrize(
    ("initials", "drawn"),
    [
        ("B J R V", [r"\42", r"\4a", r"\52", r"\56"]),
        ('" < R V', [r"\22", r"\3c", r"\52", r"\56"]),
        ("B Y R G", []),
        ("A A R V", []),
        ("BJRV", []),
    ],
)
def test_a_language_draws_its_own_initials_if_they_tell_the_tints_apart(initials, drawn):
    with Flask(__name__).app_context(), languages.reading(speaking({"B Y R G": initials})):
        assert re.findall('content:"(.*?)"', initials_style()) == drawn
        assert ("sha256" in assets.sources("css")) == bool(drawn)


@pytest.mark.parametrize("zero", [0x660, 0x6F0, 0x966])
def test_digits_of_other_scripts_are_read_as_ascii_ones_are(zero):
    def typed(text):
        return text.translate({ord("0") + digit: zero + digit for digit in range(10)})

    assert "phone number" in Description(typed("call 0791 876 5432")).objection
    for text in ("blue 1 2 3 14 25 36", "11 23 34 45 56", "10203 04010", "a1.b2.de"):
        assert Description(typed(text)).objection == Description(text).objection
    assert parse_level(typed("2")) is LEVELS[2]
    assert (duel.parse_stake(typed("25")), party.parse_length(typed("6"))) == (25, 6)
