import pytest

from mnemosaic.rules.refusal import Refused
from mnemosaic.rules.soul import GAME
from tests.rules.soul.table import FIRST_ROWS, SECOND_ROWS, Table


@pytest.fixture
def played():
    table = Table()
    table.at(65).call(0, "A1 C2").at(70).call(1, "B1 A3")
    table.at(96).call(0, "A1 A2").at(99).call(0, "B3 C1")
    table.at(410).call(1, "B2 B3").at(441).call(1, "A1 A3 C1")
    return table.finish().state


def call(seat, at_ms, cells, verdict, failed=()):
    made = {"seat": seat, "at_ms": at_ms, "cells": cells.split()}
    return made | {"verdict": verdict, "failed": list(failed)}


def test_the_transcript_tells_the_worked_example(played):
    transcript = GAME.transcript(played)
    first, second = transcript["rounds"]
    assert (transcript["game"], transcript["lockout_ms"]) == ("soul", 30_000)
    assert first["criteria"] == {
        "1": "A set has 2 runes.",
        "2": "No two runes have the same shape.",
        "3": "At least 1 rune is red.",
    }
    assert first["calls"] == [
        call(0, 65_000, "A1 C2", "valid"),
        call(1, 70_000, "B1 A3", "invalid", [3]),
        call(0, 96_000, "A1 A2", "used"),
        call(0, 99_000, "B3 C1", "valid"),
    ]
    assert second["criteria"] == {
        "1": "A set has 3 runes.",
        "3": "At least 1 rune is red.",
        "4": "No two runes share a side.",
    }
    assert second["calls"] == [
        call(1, 410_000, "B2 B3", "invalid", [1, 3, 4]),
        call(1, 441_000, "A1 A3 C1", "valid"),
    ]
    assert [first["board"], second["board"]] == [FIRST_ROWS, SECOND_ROWS]
    assert transcript["scores"] == [2, -1]


def test_the_three_changes_are_on_show_for_45_seconds():
    view = Table().at(360).view()
    assert [(change.id, change.text) for change in view.changes] == [
        (1, "Its number goes up by 1."),
        (2, "It no longer applies."),
        (4, "No two runes share a side."),
    ]
    assert view.ends_at == 405_000


def test_the_review_gives_each_rounds_criteria_and_why_each_call_failed(played):
    first, second = GAME.review(played).rounds
    assert [each.id for each in second.criteria] == [1, 3, 4]
    reasons = [[criterion.text for criterion in each.failed] for each in first.calls]
    assert reasons == [[], ["At least 1 rune is red."], [], []]


def test_the_review_shows_the_sets_that_were_missed_on_the_whole_board(played):
    first = GAME.review(played).rounds[0]
    assert first.missed == (("B1", "C3"), ("A2", "C3"))
    assert [(str(cell.rune), cell.taken_by) for cell in first.rows[0][:2]] == [
        ("grey red circle", 0),
        ("white blue square", None),
    ]


@pytest.mark.parametrize("reveal", [GAME.review, GAME.transcript])
def test_nothing_is_laid_open_before_the_end(reveal):
    with pytest.raises(Refused, match="secret"):
        reveal(Table().at(410).state)
