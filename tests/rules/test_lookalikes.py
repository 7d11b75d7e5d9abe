import sys

import pytest
import regex

from mnemosaic.rules.lobby import distinct_name
from mnemosaic.rules.lookalikes import legible


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Sam", "S\u200bam"),
        ("Sam", "Sam\u3164"),
        ("Sam", "S\u0430m"),
        ("Sam", "ＳＡＭ"),
        ("Sam", "𝐒𝐚𝐦"),
        ("Sam", "Sarn"),
        ("Ian", "lan"),
        ("Ian", "ian"),
        ("BOB", "\u0412\u041e\u0412"),
        ("Bob", "B0b"),
        ("Jo Ann", "Jo\u2800Ann"),
        ("Zoë", "Zo\u0451"),
        ("力", "カ"),
        ("❤", "❤\ufe0f"),
    ],
)
def test_a_name_that_looks_like_another_is_numbered(first, second):
    assert distinct_name(second, [first]) == f"{second} 2"
    assert distinct_name(first, [second]) == f"{first} 2"


def test_names_that_a_reader_tells_apart_are_left_alone():
    names = ["Lia", "Ila", "Zoe", "Zoë", "Саша", "Sasha", "猫", "犬", "👍", "👍🏽", "Al", "Ai"]
    assert [distinct_name(name, set(names) - {name}) for name in names] == names


def test_a_look_alike_cannot_take_a_numbered_name_either():
    assert distinct_name("Sam", ["Sam", "S\u0430m 2", "Sam \u0417"]) == "Sam 4"


def test_every_character_that_unicode_says_to_ignore_is_invisible():
    everything = "".join(map(chr, range(sys.maxunicode + 1)))
    assert legible("".join(regex.findall(r"\p{Default_Ignorable_Code_Point}", everything))) == ""
