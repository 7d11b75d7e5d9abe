from random import Random

import pytest

from mnemosaic.rules.mosaic import deck
from mnemosaic.rules.mosaic.drawing import Drawing, Title
from mnemosaic.rules.mosaic.grid import Grid
from mnemosaic.rules.mosaic.house import house_copy
from mnemosaic.rules.mosaic.levels import LEVELS
from mnemosaic.rules.mosaic.tasks import DRAWING
from mnemosaic.rules.mosaic.variants import VARIANTS

LEVEL = LEVELS[3]
THREE, FOUR = (Grid.parse(row + "/......" * 5) for row in ("bbb...", "bbbgx.."))


def test_draw_is_a_drawing_in_120_seconds_then_copies_then_a_guess_in_45():
    for length in range(3, 9):
        first, *copies, last = (VARIANTS["draw"].task(n + 1, length) for n in range(length))
        assert (first.name, first.input_time.seconds, first.is_scored) == ("draw", 120, False)
        assert {task.name for task in copies} == {"copy"}
        assert (last.name, last.input_time.seconds, last.is_scored) == ("guess", 45, False)


@pytest.mark.parametrize(
    ("grid", "title", "cause"),
    [
        (THREE, "A cat", "needs 4 cells, and yours has 3"),
        (FOUR, " \u00a0\u3164", "a title"),
        (FOUR, "x" * 41, "41 characters"),
        (FOUR, "see example.com", "not allowed"),
        (FOUR, f" {'x' * 40} ", None),
        (FOUR, "a " * 20, None),
    ],
)
def test_a_drawing_needs_4_cells_and_a_title_of_up_to_40_characters(grid, title, cause):
    objection = Drawing(grid, Title(title)).objection
    assert cause in objection if cause else objection is None


def test_at_the_deadline_only_too_few_cells_lose_a_drawing():
    assert Drawing(THREE, Title("A cat")).at_the_deadline().is_blank
    assert Drawing(FOUR, Title("  ")).at_the_deadline() == Drawing(FOUR, Title(""))
    assert Drawing(FOUR, Title("cat " * 11)).at_the_deadline().title.text == ("cat " * 10).strip()


def test_at_the_deadline_one_long_word_is_cut_and_an_address_is_dropped():
    assert [Title(t).at_the_deadline().text for t in ("x" * 41, "example.com")] == ["x" * 40, ""]


def test_any_title_survives_the_form_and_the_store():
    rng = Random(1)
    for _ in range(200):
        title = "".join(rng.choices("a/ \n\r.é猫<", k=rng.randrange(12)))
        form = {"grid": str(FOUR).replace("/", "/\r\n") + "\n", "title": title}
        drawing = DRAWING.read_form(form, LEVEL)
        assert drawing == Drawing(FOUR, Title(title)) == DRAWING.read(str(drawing), LEVEL)
        assert DRAWING.read_form(DRAWING.as_form(drawing), LEVEL) == drawing


def test_the_deck_has_60_different_pictures_that_a_player_could_have_sent():
    pictures = deck.PICTURES.values()
    assert len({each.grid for each in pictures}) == len(deck.IDS) == len(pictures) >= 60
    for each in pictures:
        assert Drawing(LEVEL.check(each.grid), Title(each.title)).objection is None


def test_the_house_knows_a_picture_of_the_deck_and_mostly_a_copy_of_one():
    rng, pictures = Random(1), deck.PICTURES.values()
    assert all(deck.nearest(each.grid) is each for each in pictures)
    assert sum(deck.nearest(house_copy(p.grid, LEVEL, rng)) is p for p in pictures) > 80


def test_ideas_go_through_the_whole_deck():
    ideas = [deck.idea("my own", 7)]
    while len(ideas) < len(deck.IDS):
        ideas.append(deck.idea(ideas[-1], 7))
    assert set(ideas) == set(deck.IDS)
