import re
from random import Random

import pytest

from mnemosaic.rules.mosaic.description import Description, describe
from mnemosaic.rules.mosaic.grid import SYMBOLS, TINTS, Grid
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.rules.mosaic.originals import draw_original
from mnemosaic.rules.mosaic.tasks import COPY
from tests.kit.grids import random_grid


def objection(typed):
    return Description.parse(typed).objection


def test_a_word_is_a_run_between_white_space_of_any_kind():
    description = Description.parse(" blue:A1,B2\r\nred\u00a0row\u3000two\t")
    assert (len(description.words), description.text) == (4, "blue:A1,B2 red row two")


def test_12_words_and_120_characters_are_the_most():
    assert objection("a " * 12) is objection("a" * 120) is None
    assert objection("a " * 13) == "That is 13 words, and you may use 12."
    assert objection("a" * 121) == "That is 121 characters, and you may use 120."
    assert "400 characters" in objection("\u200da" * 200)
    assert Description("\u3164 \u200b").is_blank
    assert "far more" in objection("a" * 5000)


@pytest.mark.parametrize("character", ["e\u0301", "कि", "👍🏽", "👩\u200d🚀", "青"])
def test_characters_count_as_a_reader_counts_them(character):
    assert Description.parse(character * 120).characters == 120


@pytest.mark.parametrize(
    "typed",
    [
        "A1.B2",
        "row 2,3,4",
        "blue 1 7 13 19 25",
        "rows 123 245 135 24 0",
        "1.abc 2.de AB.CD",
        "bleu A1.jaune B2 square.yellow",
        "左上は青.右下は黄",
        "blue A1.B2.C3, yellow a4-c4.d5",
        "rows 1 2 3 4 5 6 1 2",
        "11 23 35 42 55",
        "10020 01100 00012",
        "b...y/.bo.../bb.yy/..yx../.....",
        "top.left blue.red e.g. an L...then dots",
        "blue@A1 red@C3.D4",
        "左上角是蓝色。右下角是黄色",
        "blue.yellow.red",
        "top.left.blue",
        "Yellow.Green corners.red diagonal.blue middle.top",
        "blue.in.the.corner red.at.top A1.to.A3 yellow.is.one",
        "row1.blue 2nd.red top-left.green L.blue 3x.red",
        "squiggle.blue.yellow.red",
        "blue.yellow/red.green",
        "bleu.en.haut",
        "左上。AB是蓝色。red在下",
    ],
)
def test_ways_to_describe_a_grid_are_welcome(typed):
    assert objection(typed) is None


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("see https://example.org/a", "a link"),
        ("WWW.example", "a link"),
        ("go to example.org!", "a web address"),
        ("example．ninja", "a web address"),
        ("exam\u200bple.\u200bcom", "a web address"),
        ("t.me/someone", "a web address"),
        ("spam。com", "a web address"),
        ("example.rare/page", "a web address"),
        ("555/123/4567", "a phone number"),
        ("пример.рф", "a web address"),
        ("casino.red", "a web address"),
        ("my.casino.top", "a web address"),
        ("blue.yellow.com", "a web address"),
        ("blue.io", "a web address"),
        ("example.co.in", "a web address"),
        ("example.com.blue", "a web address"),
        ("请看example.com谢谢", "a web address"),
        ("例子.com", "a web address"),
        ("www.blue.red", "a link"),
        ("jo@blue.red", "an e-mail address"),
        ("电话13812345678", "a phone number"),
        ("jo@example.org", "an e-mail address"),
        ("call +1 (555) 010-0199", "a phone number"),
        ("06 12 34 56 78", "a phone number"),
        ("555-1234", "a phone number"),
        ("192.168.10.20", "a phone number"),
    ],
)
def test_links_and_addresses_are_refused_by_name(typed, kind):
    assert f"looks like {kind}" in objection(typed)


def test_at_the_deadline_as_much_of_a_draft_is_kept_as_is_allowed():
    assert Description("a " * 20).at_the_deadline().words == ["a"] * 12
    assert Description("blue A1 example.org red").at_the_deadline().text == "blue A1 red"
    assert Description("example.org").at_the_deadline().is_blank


def test_whatever_is_typed_can_be_read_and_cut_to_an_allowed_text():
    rng = Random(10)
    pieces = [*"ab1 .@/:-\n\0\u202e\u200d\u0301é青👍", "com", "A1", "www", "555"]
    for _ in range(500):
        description = Description.parse("".join(rng.choices(pieces, k=rng.randrange(200))))
        assert Description.parse(str(description)) == description
        assert description.at_the_deadline().objection is None
        assert not {"\0", "\u202e", "\n"} & set(description.text)


@pytest.mark.parametrize("phrase", ["左上角是蓝色", "ひだりうえは", "มุมบนซ้ายสีฟ้า"])
def test_without_spaces_only_the_120_characters_bind(phrase):
    long = Description(phrase * 25)
    kept = long.at_the_deadline()
    assert "characters, and you may use 120" in long.objection
    assert (kept.characters, kept.objection) == (120, None)
    assert long.text.startswith(kept.text)
    assert Description(f"{phrase}example.org{phrase}").at_the_deadline().text == phrase * 2


def test_at_the_deadline_a_long_list_is_cut_at_a_comma():
    assert Description("A1," * 50).at_the_deadline().text == "A1," * 40


@pytest.mark.parametrize(
    ("grid", "text"),
    [
        ("b..../b..../b.y../b..y./b....", "blue down column A, yellow C3 and D4"),
        ("yyyyy/...../.bbb./...../b....", "blue B3 to D3 and A5, yellow across row 1"),
        ("b..../.bo.../..y../...../.....", "blue A1 and B2, yellow C3, disc B2"),
        ("b.b.b/y.y.y/b.b../y..../.....", "blue A1 C1 E1 A3 C3, yellow A2 C2 E2 A4"),
        (
            "bbb.b/y.y.y/b.b.r/y.r.r/r....",
            "blue A1-C1,E1,A3,C3; yellow A2,C2,E2,A4; red E3,C4,E4,A5",
        ),
    ],
)
def test_the_house_describes_as_a_person_would_where_it_can(grid, text):
    assert describe(Grid.parse(grid)).text == text


def claims(text, size):
    """Each mark and place that a reader takes from the text."""
    marks = {name: mark for mark, name in (TINTS | SYMBOLS).items()}
    text = re.sub(r"down column (\w)", rf"\g<1>1-\g<1>{size}", text.replace(" to ", "-"))
    text = re.sub(r"across row (\d)", rf"A\1-{'ABCDEF'[size - 1]}\1", text)
    said = set()
    for word in re.findall(r"[\w-]+", text.replace(" and ", " ")):
        if word in marks:
            mark = marks[word]
        else:
            columns, rows = (
                range(ord(word[0]), ord(word[-2]) + 1),
                range(int(word[1]), int(word[-1]) + 1),
            )
            said |= {(mark, f"{chr(column)}{row}") for column in columns for row in rows}
    return said


def facts(grid):
    return {(mark, grid.coordinate(spot)) for spot in grid.filled for mark in grid.cells[spot]}


def test_the_houses_text_is_always_true_and_within_the_limits():
    rng = Random(11)
    for grid in (random_grid(rng) for _ in range(200)):
        description = describe(grid)
        assert description.objection is None
        assert description.is_blank == grid.is_blank
        assert claims(description.text, grid.size) <= facts(grid)


@pytest.mark.parametrize("level", LEVELS.values())
def test_the_house_tells_the_whole_of_an_original(level):
    rng = Random(13)
    for grid in (draw_original(level, COPY, rng) for _ in range(200)):
        assert claims(describe(grid).text, grid.size) == facts(grid)
