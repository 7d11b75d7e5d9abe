from random import Random

import pytest

from mnemosaic.rules.codes import draw_code, parse_code
from mnemosaic.rules.refusal import Refused


@pytest.mark.parametrize(
    "typed",
    [
        "KWTPZH",
        " kwt pzh\n",
        "KWT-PZH",
        "kwt–pzh.",
        "KWT\u00a0PZH\u200b",
        "ＫＷＴＰＺＨ",
        "https://example.org/games/c/KWTPZH",
        "Come and play! example.org/r/kwtpzh/?from=chat",
        "(https://example.org//R//KWT\u200bPZH)。",
        "https://example.org/r/KWTPZH%E2%80%8B",
        "https://example.org/r/KWT\nPZH",
        "https://example.org/r/KWTPZH?ref=/r/gaming",
        "https://chat.example/out?u=https%3A%2F%2Fexample.org%2Fm%2FKWTPZH&h=1",
        "KWT%20PZH",
        "KWTPZH\u3164",
    ],
)
def test_a_code_is_read_as_people_type_and_paste_it(typed):
    assert parse_code(typed) == "KWTPZH"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("  ", "Type the 6-letter code"),
        ("KWTPZ", "this one has 5"),
        ("KWTPZ0", "only letters"),
        ("KWTPZO", "I or O"),
        ("https://example.org/gallery", "holds no code"),
    ],
)
def test_a_malformed_code_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refused, match=cause):
        parse_code(typed)


def test_every_drawn_code_can_be_read_back():
    rng = Random(9)
    assert all(parse_code(code.lower()) == code for code in (draw_code(rng) for _ in range(500)))
