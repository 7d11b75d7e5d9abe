"""What a player must remember is a whole message, and in English it is what it always was."""

import json
import re
from pathlib import Path

import pytest

from mnemosaic.rules.messages import Message
from mnemosaic.rules.soul import guided
from mnemosaic.rules.soul.changes import changes_between
from mnemosaic.rules.soul.criteria import members, variations
from mnemosaic.rules.soul.families import FAMILIES
from mnemosaic.rules.soul.runes import RUNES
from mnemosaic.rules.soul.spirits import SPIRITS
from tests.kit.languages import PSEUDO

CRITERIA = [criterion for family in FAMILIES for criterion in members(family, 1)]
CHANGES = [
    *changes_between((CRITERIA[0],), ()),
    *(changes_between((old,), (new,))[0] for old in CRITERIA for new in variations(old)),
]
RELEASED = json.loads(Path(__file__).with_name("released_words.json").read_text())
"""The English of the first release."""


def test_every_criterion_and_change_reads_in_english_as_it_did_in_the_release():
    assert {"{} {} {}".format(*e.meaning).strip(): e.text for e in CRITERIA} == RELEASED["criteria"]
    assert {e.subject or str(e.step): e.text for e in CHANGES} == RELEASED["changes"]


def test_every_criterion_change_rune_and_spirit_is_one_message_with_no_word_put_into_it():
    texts = [each.text for each in CRITERIA + CHANGES] + [each.title for each in SPIRITS.values()]
    for text in texts + [rune.name for rune in RUNES] + [rune.letter for rune in RUNES]:
        assert isinstance(text, Message)
        assert all(type(value) is int for value in text.parts[1].values())
        assert not re.search("[A-Za-z]", PSEUDO.text(text))


def test_a_rune_is_named_and_lettered_as_it_looks():
    for rune in RUNES:
        assert rune.name == f"{rune.colour} {rune.shape} on {rune.background}"
        assert rune.letter == rune.colour[0].upper()


def test_the_guided_round_gives_all_its_reasons_in_the_readers_language():
    lesson = guided.judge("b1 c1 b2")
    assert len(lesson.failed) == 3
    assert not re.search("[A-Za-z]", PSEUDO.text(lesson.explanation))


@pytest.mark.parametrize("typed", ["a\u0661، c\u0663", "A\u06f1C\u06f3", "a\u0967、c\u0969"])
def test_a_row_may_be_typed_in_arabic_indic_or_devanagari_digits(typed):
    assert guided.BOARD.parse_cells(typed) == ("A1", "C3")
