import pytest

from mnemosaic.rules.chat import parse_line
from mnemosaic.rules.refusal import Refused


def test_a_line_folds_its_white_space_and_may_be_in_any_script():
    assert parse_line(" line \n\t 1 ") == "line 1"
    assert [parse_line(text) for text in ("x" * 160, "🐈\u200d⬛ שלום")] == [
        "x" * 160,
        "🐈\u200d⬛ שלום",
    ]


@pytest.mark.parametrize("text", [" ", "x" * 161, "a\0", "a\x1b", "a\u202eb", "\u2066a", "\ud800"])
def test_a_line_that_is_empty_long_or_has_control_characters_is_refused(text):
    with pytest.raises(Refused):
        parse_line(text)
