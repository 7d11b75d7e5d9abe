import pytest

from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.soul import guided


def test_a_valid_call_takes_its_runes_off_the_board():
    lesson = guided.judge("a1 b2")
    assert (lesson.verdict, lesson.used, lesson.is_finished) == ("valid", ("A1", "B2"), False)
    assert [cell.rune is None for cell in guided.rows(lesson.used)[0]] == [True, False, False]


def test_a_failure_is_explained_in_words():
    lesson = guided.judge("b1 a3")
    assert (lesson.verdict, lesson.used) == ("invalid", ())
    assert lesson.explanation.startswith("It fails criterion 3: Exactly 1 rune is blue.")


def test_a_used_rune_is_pointed_out():
    lesson = guided.judge("c3 a1", used=["A1", "B2", "nonsense"])
    assert (lesson.verdict, lesson.used) == ("used", ("A1", "B2"))
    assert lesson.explanation.startswith("A1 is already used.")


def test_three_sets_finish_the_round():
    lesson = guided.judge("c2 b1", guided.judge("a1 c3").used)
    assert not lesson.is_finished
    assert guided.judge("b3 a2", lesson.used).is_finished


def test_a_call_off_the_board_is_refused():
    with pytest.raises(Refused, match="off the board"):
        guided.judge("d4")
